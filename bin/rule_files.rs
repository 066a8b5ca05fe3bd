//! What the subcommands that write rules have in common.

use anyhow::{Result, bail};
use hallpass::model::AbsPath;
use hallpass::policy::Trust;
use hallpass::script::syntax_error;
use hallpass::world::{lock_folder, read_text, write_atomically};

use crate::places::Places;

/// What to do with rules that a subcommand has made.
#[derive(clap::Args)]
pub struct Destination {
    /// Add them to your rules; without this they are only printed
    #[arg(long)]
    apply: bool,
    /// Add them to the project's rules in place of your own
    #[arg(long, requires = "apply")]
    project: bool,
}

impl Destination {
    /// Calls [`rewrite`] if the user asked for that.
    pub fn add(
        &self,
        file: RuleFile,
        places: &Places,
        change: impl FnOnce(String) -> String,
    ) -> Result<Option<AbsPath>> {
        self.apply.then(|| rewrite(file, self.project, places, |text| Ok(change(text)))).transpose()
    }
}

/// A rule that subcommands add lines to.
#[derive(Clone, Copy)]
pub struct RuleFile {
    pub name: &'static str,
    pub summary: &'static str,
}

impl RuleFile {
    pub fn header(self) -> String {
        format!("//! {}: {} Edit it as you like.\n", self.name, self.summary)
    }
}

/// Makes a change to the policy. If it is the project's and was trusted as it stood, it stays so.
pub fn keeping_trust<T>(in_project: bool, places: &Places, change: impl FnOnce() -> Result<T>) -> Result<T> {
    let was_trusted = in_project && places.judge_here()?.trust() == Trust::Trusted;
    let outcome = change()?;
    if was_trusted {
        crate::trust::pin(&places.judge_here()?, places)?;
    } else if in_project {
        anstream::eprintln!("Until `hallpass trust`, the project's rules can only tighten.");
    }
    Ok(outcome)
}

/// Rewrites a rule under a lock, unless it would then not compile. Gives its path.
pub fn rewrite(
    file: RuleFile,
    in_project: bool,
    places: &Places,
    change: impl FnOnce(String) -> Result<String>,
) -> Result<AbsPath> {
    let folder = places.policy_folder(in_project)?.join("rules");
    keeping_trust(in_project, places, || {
        let (_lock, path) = (lock_folder(&folder)?, folder.join(&format!("{}.rhai", file.name)));
        let mut text = read_text(&path, 1 << 20)?.unwrap_or_else(|| file.header());
        text.extend((!text.is_empty() && !text.ends_with('\n')).then_some('\n'));
        let text = change(text)?;
        if let Some(error) = syntax_error(&text) {
            bail!("{path} would not compile ({error}), so nothing was changed; edit it yourself");
        }
        write_atomically(&path, &text, 0o644)?;
        Ok(path)
    })
}
