//! The report: one HTML page with no script and nothing to fetch.

use std::time::SystemTime;

use super::append::timestamp;
use super::prune::DAY;
use super::{Breakdown, Stats, Verified};
use crate::model::Tally;

const STYLE: &str = include_str!("page.css");
const MOST_ROWS: usize = 10;
const MOST_DAYS: u32 = 90;

/// The page for a log's figures and its verification. `source` names the log.
pub fn page(source: &str, stats: &Stats, verified: &Verified) -> String {
    let calls = stats.calls;
    let tiles = [
        (calls.total, "calls judged"),
        (stats.prompts_saved, "prompts saved (max)"),
        (calls.ask, "asked"),
        (calls.deny, "denied"),
        (stats.sessions, "sessions"),
    ]
    .map(|(figure, label)| format!("<p><b>{}</b> {label}</p>", grouped(figure)))
    .concat();
    let legend =
        calls.counts().map(|(verdict, count)| format!("<li><i class={verdict}></i>{verdict} {}", grouped(count)));
    let lists = [
        ("Top rules", &stats.rules),
        ("Denials", &stats.denials),
        ("Projects", &stats.projects),
        ("Tools", &stats.tools),
    ]
    .map(|(title, breakdown)| format!("<section><h2>{title}</h2>{}</section>\n", bars(breakdown)))
    .concat();
    format!(
        "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>hallpass audit report</title>\n<style>\n{STYLE}</style>\n<main>\n\
         <h1>hallpass audit report</h1>\n<p class=note>{source} · made {now:.16} UTC</p>\n{verification}\n\
         <div class=tiles>{tiles}</div>\n\
         <section><h2>Calls by day</h2><ul class=legend>{legend}</ul>{days}</section>\n\
         <div class=lists>\n{lists}</div>\n\
         <p class=note>Prompts saved counts the allows that the agent obeys in place of a prompt; it would have run some \
         of those calls unasked. Pass leaves a call to the agent's own rules. Days are in UTC.</p>\n</main>\n</html>\n",
        source = escape(source),
        now = timestamp(SystemTime::now()).replace('T', " "),
        verification = verification(verified),
        legend = legend.concat(),
        days = columns(&stats.days),
    )
}

fn verification(Verified { files, totals }: &Verified) -> String {
    let (class, title) =
        if totals.failures() == 0 { ("sound", "The log verifies") } else { ("failed", "The log fails verification") };
    let problems = totals.problems.iter().map(|problem| {
        format!("<li><code>{}</code> {}: {}", escape(&problem.place()), problem.class, escape(&problem.message))
    });
    let classes = totals.classes.iter().map(|(class, count)| format!("<li>{} {}", grouped(*count), class.meaning()));
    format!(
        "<section class={class}><h2>{title}</h2><p>Records: {}. Files: {}. Failures: {}. \
         <span class=note>With no anchor, a cut tail or a rewritten file would not show.</span></p><ul>{}</ul>\
         <details><summary>All counts</summary><ul>{}</ul></details></section>",
        grouped(totals.records),
        grouped(*files),
        grouped(totals.failures()),
        problems.collect::<String>(),
        classes.collect::<String>(),
    )
}

/// A column for each of the latest days, quiet ones included.
fn columns(days: &Breakdown) -> String {
    let start_of = |day: &String| humantime::parse_rfc3339(&format!("{day}T00:00:00Z")).ok();
    let (Some(first), Some(last)) = (days.0.keys().find_map(start_of), days.0.keys().rev().find_map(start_of)) else {
        return "<p class=note>None.</p>".to_owned();
    };
    let shown = (0..MOST_DAYS).rev().map(|back| last - DAY * back).filter(|day| *day >= first);
    let shown: Vec<_> = shown
        .map(|day| format!("{:.10}", timestamp(day)))
        .map(|day| (days.0.get(&day).copied().unwrap_or_default(), day))
        .collect();
    let most = shown.iter().map(|(tally, _)| tally.total).max().unwrap_or(0);
    let columns: String = shown.iter().map(|(tally, day)| stack(day, *tally, "height", most)).collect();
    let mut ends: Vec<_> = [shown.first(), shown.last()].into_iter().flatten().map(|(_, day)| day.as_str()).collect();
    ends.dedup();
    format!(
        "<p class=scale>{}</p><div class=days>{columns}</div><p class=axis><span>{}</span></p>",
        grouped(most),
        ends.join("</span><span>")
    )
}

fn bars(breakdown: &Breakdown) -> String {
    let rows = breakdown.top(MOST_ROWS);
    let Some(&(_, Tally { total: most, .. })) = rows.first() else { return "<p class=note>None.</p>".to_owned() };
    let rows = rows.iter().map(|(name, tally)| {
        format!("<tr><th>{}<td>{}<td>{}", escape(name), stack(name, *tally, "width", most), grouped(tally.total))
    });
    format!("<table>{}</table>", rows.collect::<String>())
}

/// One bar, divided by verdict.
fn stack(name: &str, tally: Tally, dimension: &str, most: u64) -> String {
    let present = tally.counts().into_iter().filter(|(_, count)| *count > 0);
    let words: Vec<_> = present.clone().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    let label =
        format!("{}: {}", escape(name), if words.is_empty() { "no calls".to_owned() } else { words.join(", ") });
    let pieces: String =
        present.map(|(verdict, count)| format!("<i class={verdict} style=flex:{count}></i>")).collect();
    let share = 100.0 * tally.total as f64 / most.max(1) as f64;
    format!("<div role=img title=\"{label}\" style={dimension}:{share:.1}%>{pieces}</div>")
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
