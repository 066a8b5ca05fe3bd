//! Turns Claude Code's permission rules into Rhai.

use serde::Serialize;

use super::breadth::try_out;
use super::line::literal;
use super::{Breadth, Line};
use crate::model::{EffectKind, Verdict};
use crate::policy::{Judge, Trust};

/// Why a rule was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case", tag = "kind", content = "why")]
pub enum LeftOut {
    /// It would allow far more than it seems to.
    #[error("unsafe: {0}")]
    Unsafe(&'static str),
    /// hallpass does it already.
    #[error("redundant: {0}")]
    Redundant(&'static str),
    /// It is better left in the host's settings.
    #[error("not translated: {0}")]
    Untranslated(String),
}

/// One of the host's rules and what became of it.
#[derive(Debug)]
pub struct Imported {
    /// The rule, such as `Bash(git log:*)`.
    pub rule: String,
    /// The list that it was on.
    pub verdict: Verdict,
    /// A line of Rhai, or why there is none.
    pub outcome: Result<String, LeftOut>,
}

/// Translates one rule. `judge` tells what is redundant or unsafe.
pub fn import(rule: &str, verdict: Verdict, judge: &Judge) -> Imported {
    let (tool, specifier) =
        rule.trim().strip_suffix(')').and_then(|rule| rule.split_once('(')).unwrap_or((rule.trim(), "*"));
    let objection = |test: String| {
        format!(
            "if {test} {{ {verdict}({}); }}",
            literal(&format!("The user's rule {rule} covers this. Find another way, or ask them."))
        )
    };
    let outcome = match tool {
        "Bash" => command(specifier, verdict, judge),
        _ if verdict == Verdict::Allow => {
            Err(LeftOut::Untranslated("the host's own settings allow other tools".to_owned()))
        }
        _ if specifier == "*" => {
            Ok(objection(format!("request.tool.among({})", literal(&format!("{tool} {tool}__*")))))
        }
        "Read" => path(specifier).map(|test| objection(format!("part.effects_of(\"read\").some(|effect| {test})"))),
        "Edit" | "Write" => {
            path(specifier).map(|test| objection(format!("part.effects_of(\"write delete\").some(|effect| {test})")))
        }
        _ => Err(LeftOut::Untranslated("keep it in the host's settings".to_owned())),
    };
    Imported { rule: rule.to_owned(), verdict, outcome }
}

fn path(specifier: &str) -> Result<String, LeftOut> {
    let glob = specifier.replace("**/", "*").replace("**", "*");
    let with_contents = |glob: &str| literal(&format!("{glob} {glob}/*"));
    if glob.contains(|c: char| c.is_whitespace() || "?[{".contains(c))
        || (glob.starts_with('/') && !glob.starts_with("//"))
    {
        return Err(LeftOut::Untranslated("keep this form of path in the host's settings".to_owned()));
    }
    Ok(match (glob.strip_prefix("./"), glob.strip_prefix("~/"), glob.strip_prefix('/')) {
        (Some(inside), ..) => format!("effect.relative.among({})", with_contents(inside)),
        (_, Some(inside), _) => format!(
            "effect.path.starts_with(request.home) && effect.path.sub_string(request.home.len() + 1).among({})",
            with_contents(inside)
        ),
        (.., Some(absolute)) => format!("effect.path.among({})", with_contents(absolute)),
        _ => format!("effect.path.among({})", with_contents(&format!("*/{glob}"))),
    })
}

fn command(specifier: &str, verdict: Verdict, judge: &Judge) -> Result<String, LeftOut> {
    // For the host, a star at the end of a word also takes any further words.
    let text = match specifier.strip_suffix(":*") {
        Some(prefix) => format!("{prefix} *"),
        None if specifier.ends_with('*') && !specifier.ends_with(" *") && specifier != "*" => format!("{specifier} *"),
        None => specifier.to_owned(),
    };
    let line = Line::new(verdict, &text).map_err(|error| LeftOut::Untranslated(error.to_string()))?;
    let now = try_out(judge, Trust::Untrusted, &line.example());
    if verdict > Verdict::Allow {
        let is_covered = line.pattern.program != "*"
            && now.verdict >= verdict
            && now.parts.iter().any(|judged| judged.part.has(EffectKind::Hazard));
        return if is_covered {
            Err(LeftOut::Redundant("a shipped rule stops it, however it is spelled"))
        } else {
            Ok(line.to_string())
        };
    }
    let is_task = now.parts.iter().any(|judged| judged.part.has(EffectKind::Task));
    let with_file = try_out(judge, Trust::Untrusted, &format!("{} README.md", line.example()));
    let is_bare = line.pattern.args.is_empty();
    match Breadth::of(&line, judge) {
        Breadth::AnyCode => Err(LeftOut::Unsafe("it can run any code")),
        _ if now.verdict > Verdict::Pass => {
            Err(LeftOut::Unsafe("a shipped rule objects to it; `hallpass allow --waive` can lift that"))
        }
        _ if with_file.verdict == Verdict::Allow || (now.verdict == Verdict::Allow && !is_bare) => {
            Err(LeftOut::Redundant("its harmless uses are allowed already"))
        }
        Breadth::WholeProgram if !is_task => {
            Err(LeftOut::Unsafe("it would allow every option and path; `hallpass trust` allows the harmless ones"))
        }
        _ => Ok(line.to_string()),
    }
}
