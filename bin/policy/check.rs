//! `hallpass policy check`.

use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anyhow::Result;
use hallpass::check::check_scripts;
use hallpass::model::{Layer, shown};
use hallpass::script::{Problem, Script};
use serde_json::json;

use crate::places::Places;
use crate::screen::{counted, print_json, say};

#[derive(clap::Args)]
pub struct Arguments {
    /// Check only the scripts with these names [default: all]
    names: Vec<String>,
    /// Leave out the shipped scripts
    #[arg(long)]
    own: bool,
    /// Exit 1 for a warning too
    #[arg(long)]
    strict: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { names, own, strict, json }: Arguments, places: &Places) -> Result<ExitCode> {
    let is_named =
        |script: &Script| names.is_empty() || names.iter().any(|name| name.trim_end_matches(".rhai") == script.name);
    let checked =
        check_scripts(&places.judge_here()?, &|script| is_named(script) && !(own && script.layer == Layer::Shipped));
    if checked.scripts == 0 && !names.is_empty() {
        return Err(crate::Usage(format!(
            "no script is named {}; `hallpass policy list` names them",
            names.join(" or ")
        ))
        .into());
    }
    let errors = checked.problems.iter().filter(|problem| problem.is_error()).count();
    let warnings = checked.problems.len() - errors;
    let fails = errors > 0 || (strict && warnings > 0);
    if json {
        let (scripts, examples, problems) = (checked.scripts, checked.examples, checked.problems);
        print_json(json!({"ok": !fails, "scripts": scripts, "examples": examples, "problems": problems}))?;
    } else {
        for problem in &checked.problems {
            say!("{}\n", render(problem));
        }
        let (scripts, examples) = (counted(checked.scripts, "script"), counted(checked.examples, "example"));
        say!("{scripts}, {examples}: {}, {}.", counted(errors, "error"), counted(warnings, "warning"));
    }
    Ok(ExitCode::from(u8::from(fails)))
}

fn render(problem: &Problem) -> String {
    let level = if problem.is_error() { Level::ERROR } else { Level::WARNING };
    let (text, file) = (&*problem.text, shown(&problem.file));
    let mut group = match problem.line {
        0 => Group::with_title(level.primary_title(shown(&problem.to_string()))),
        line => {
            let byte = |column: usize| text.char_indices().nth(column).map_or(text.len(), |(at, _)| at);
            let start = problem.column.saturating_sub(1);
            let word = text.chars().skip(start).take_while(|c| c.is_alphanumeric() || *c == '_').count().max(1);
            let width = match (problem.column, problem.width) {
                (0, _) => text.len(),
                (_, 0) => word,
                (_, width) => width,
            };
            let blame = AnnotationKind::Primary.span(byte(start)..byte(start + width));
            level
                .primary_title(&problem.message)
                .element(Snippet::source(text).line_start(line).path(&file).annotation(blame))
        }
    };
    if let Some(help) = &problem.help {
        group = group.element(Level::HELP.message(help));
    }
    Renderer::styled().term_width(200).render(&[group])
}
