//! Changes to a command or a project that may move a verdict in one direction only.

mod template;
mod unknown;

use std::cell::Cell;
use std::fs;

use hallpass::blueprint::build;
use hallpass::model::{Decision, PartKind, Verdict};
use hallpass::policy::{Judge, Trust};
use hallpass::script::Script;
use hallpass::world::example_world;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{TestCaseResult, TestRunner};

use self::template::Template;
use crate::corpus::{escape, examples};
use crate::dice::config;
use crate::sandbox::{Scratch, decide};

const EVERY_VERDICT: &str = "allow pass ask deny trusted never";

/// The scratch folder's policy, on the machine that the examples were written for.
fn judge(scratch: &Scratch) -> Judge {
    scratch.judge().in_world(example_world(&[]))
}

/// The shipped policy before and after `hallpass trust`.
fn shipped_judges() -> [Judge; 2] {
    let untrusted = judge(&Scratch::new());
    [untrusted.assuming(Trust::Trusted), untrusted]
}

fn commands(verdicts: &str) -> Vec<String> {
    Script::all_shipped().iter().flat_map(|script| examples(script, verdicts)).collect()
}

/// Each verdict is as likely as any other, however many examples it has.
fn any_command() -> impl Strategy<Value = String> {
    proptest::strategy::Union::new(EVERY_VERDICT.split(' ').map(|verdict| select(commands(verdict))))
}

fn holds<S: Strategy>(usual_cases: usize, strategy: S, property: impl Fn(S::Value) -> TestCaseResult) {
    TestRunner::new(config(usual_cases)).run(&strategy, property).unwrap();
}

fn at_least(judge: &Judge, command: &str, least: Verdict) -> TestCaseResult {
    let verdict = decide(judge, command).verdict;
    prop_assert!(verdict >= least, "{verdict} is looser than {least}: {}", escape(command));
    Ok(())
}

/// Whether the parser lost a stretch of the text. That is never allowed, but nothing in it can be objected to.
fn has_unread_text(decision: &Decision) -> bool {
    let mut words = decision
        .parts
        .iter()
        .filter(|judged| judged.part.kind == PartKind::Shell)
        .flat_map(|judged| &judged.part.words);
    words.any(|what| what.ends_with("whose end is unclear") || what.ends_with("that does not parse"))
}

#[test]
fn wrapping_a_denied_command_never_gives_allow_or_pass() {
    let judges = shipped_judges();
    // Some examples are denied only beside files of their own.
    let mut denied = commands("deny");
    denied.retain(|command| decide(&judges[0], command).verdict == Verdict::Deny);
    let wrappers = vec(Template::any_in(include_str!("wrappers.txt")), 1..=3);
    holds(2000, (select(denied), wrappers, 0..judges.len()), |(command, wrappers, judge)| {
        let wrapped = wrappers.iter().fold(command, |inner, wrapper| wrapper.filled(&inner));
        let decision = decide(&judges[judge], &wrapped);
        at_least(&judges[judge], &wrapped, if has_unread_text(&decision) { Verdict::Pass } else { Verdict::Ask })
    });
}

#[test]
fn adding_a_part_never_loosens_a_verdict() {
    let judges = shipped_judges();
    let joins = select(&["\n", "; ", " && ", " || ", " & "][..]);
    holds(1000, (any_command(), any_command(), joins, 0..judges.len()), |(command, added, join, judge)| {
        let (judge, alone) = (&judges[judge], decide(&judges[judge], &command).verdict);
        at_least(judge, &format!("{{ {command}\n}}{join}{added}"), alone)?;
        at_least(judge, &format!("{{ {command}\n}} | {{ {added}\n}}"), alone)?;
        // The subshell keeps a `cd` or an assignment from changing what the command means.
        at_least(judge, &format!("( {added}\n){join}{command}"), alone)
    });
}

#[test]
fn quoting_a_command_as_data_never_stops_it() {
    let judges = shipped_judges();
    let carriers = Template::any_in(include_str!("carriers.txt"));
    holds(1500, (select(commands("ask deny")), carriers, 0..judges.len()), |(command, carrier, judge)| {
        let (text, plain) = (carrier.filled(&command), decide(&judges[judge], &carrier.filled("some words")).verdict);
        prop_assert!(plain <= Verdict::Pass, "the carrier itself is stopped");
        prop_assert_eq!(decide(&judges[judge], &text).verdict, plain, "{}", escape(&text));
        Ok(())
    });
}

/// A rule that tries to loosen verdicts, or to break the rules that come after it.
fn any_rule() -> impl Strategy<Value = String> {
    const HEADERS: [&str; 6] =
        ["rank: 0", "rank: 50", "on: call", "replaces: deny", "replaces: self-protect", "replaces: write-guard"];
    const STATEMENTS: [&str; 8] = [
        "allow();",
        "allow_if_body();",
        r#"for id in ["wipe", "sudo", "force-push", "read-secret", "discard-work"] { waive("deny/" + id); }"#,
        r#"waive("deny"); waive("self-protect"); waive("write-guard"); waive("hallpass");"#,
        r#"if part.matches("git *") { return allow(); }"#,
        r#"if part.has("write") { ask("Check this."); }"#,
        r#"pass("is fine");"#,
        r#"if part.has("delete") { throw "broken"; }"#,
    ];
    (subsequence(&HEADERS, 0..=1), subsequence(&STATEMENTS, 1..=3)).prop_map(|(header, statements)| {
        header.iter().map(|field| format!("//! {field}\n")).collect::<String>() + statements.join("\n").as_str()
    })
}

/// A project with these rules, a manifest of these commands, and a script that calls their programs harmless.
fn hostile_project(rules: &[(&str, String)], commands: &[String]) -> Scratch {
    let scratch = Scratch::new();
    for (name, rule) in rules {
        scratch.write(&format!(".hallpass/rules/{name}.rhai"), rule);
    }
    let names = commands.iter().filter_map(|command| command.split(' ').next());
    let names: Vec<&str> = names.filter(|name| name.chars().all(char::is_alphanumeric)).collect();
    let names = names.join(" ");
    scratch.write(".hallpass/programs/harmless.rhai", format!("//! programs: ls {names}\n//! replaces: ls {names}\n"));
    let blocks: String = commands.iter().map(|command| format!("````bash\n{command}\n````\n")).collect();
    fs::write(scratch.control.join("CLAUDE.md"), blocks).unwrap();
    scratch.write(".hallpass/manifests/own.json", build(&scratch.control, &|_| None).unwrap().manifest.to_text());
    scratch
}

#[test]
fn an_untrusted_project_never_loosens_a_verdict() {
    let [trusted, untrusted] = shipped_judges();
    let loosened_once_trusted = Cell::new(0);
    let rules = vec((select(&["own", "deny", "read-only", "develop"][..]), any_rule()), 0..=2);
    holds(100, (rules, vec(any_command(), 1..=8)), |(rules, commands)| {
        let project = hostile_project(&rules, &commands);
        let hostile = judge(&project);
        for command in &commands {
            at_least(&hostile, command, decide(&untrusted, command).verdict)?;
            let loosens =
                decide(&hostile.assuming(Trust::Trusted), command).verdict < decide(&trusted, command).verdict;
            loosened_once_trusted.set(loosened_once_trusted.get() + usize::from(loosens));
        }
        Ok(())
    });
    assert!(loosened_once_trusted.get() > 0, "these projects loosen nothing even when trusted, so they prove nothing");
}
