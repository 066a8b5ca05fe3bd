//! `hallpass init`

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use hallpass::model::{AbsPath, Event, Host};
use hallpass::policy::TrustList;
use hallpass::settings::{Editor, HookCommand, Registration, Saved, Scope};
use strum::IntoEnumIterator;

use crate::places::Places;
use crate::screen::{BOLD, WARNING, say, styled};
use crate::settings::{Mode, Target, locator};

const NEXT: [(&str, &str); 4] = [
    ("hallpass doctor", "check that the hook runs"),
    ("hallpass policy test 'git status'", "see how a command is judged"),
    ("hallpass policy replay", "see what it would have said in past sessions"),
    ("hallpass trust", "in a project of yours: also allow its builds and tests"),
];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    target: Target,
    /// Block a tool call if the hook itself fails or is missing
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    mode: Mode,
}

pub fn run(Arguments { target, strict, mode }: Arguments, places: &Places) -> Result<ExitCode> {
    let file = target.file(places)?;
    let binary = places.folders().binary.context("the path of this program is unknown or not UTF-8")?.to_string();
    let mut command = HookCommand { binary, strict, ..HookCommand::default() };
    let mut needed = needed_events(file.scope, places)?;
    if file.scope == Scope::Managed {
        // One entry serves every user, whatever their folders and rules.
        needed.extend(Event::iter());
    } else {
        (command.home, command.config) = (Some(places.home()?), Some(places.config()?));
        command.state = Some(places.state()?);
    }
    let mut editor = mode.open(&file, places).context("nothing was changed")?;
    editor.register(&command, &needed).context("nothing was changed")?;
    if !mode.finish(editor, &file, "Registered hallpass in")? {
        say!("hallpass is already registered in {}.", file.path);
    }
    if mode.dry_run {
        return Ok(ExitCode::SUCCESS);
    }
    if let Some(step) = file.host.profile().after_registering {
        say!("{} {step}", styled(WARNING, "Note:"));
    }
    say!("\nStart a new session of the agent. Next, try:");
    for (command, purpose) in NEXT {
        say!("  {}  {purpose}", styled(BOLD, format_args!("{command:<33}")));
    }
    Ok(ExitCode::SUCCESS)
}

/// The user's settings serve every project, so they also keep what the trusted ones' rules need.
fn needed_events(scope: Scope, places: &Places) -> Result<BTreeSet<Event>> {
    let mut needed = places.judge_here()?.events();
    if scope == Scope::User {
        let trusted = TrustList::read(&places.config()?).unwrap_or_default().projects;
        let folders = trusted.keys().filter_map(|folder| AbsPath::new(folder));
        needed.extend(folders.flat_map(|folder| places.judge(&folder).events()));
    }
    Ok(needed)
}

/// Brings the user's and the project's registrations in line with the rules. Returns the files that changed.
pub fn refresh_events(places: &Places) -> Result<Vec<PathBuf>> {
    let (locator, config) = (locator(places)?, places.config()?);
    let mut changed = Vec::new();
    for file in Host::iter().flat_map(|host| locator.layers(host)) {
        // A file that does not parse runs no hook, and `doctor` says so.
        let is_ours = |found: Registration| found.command.config.as_ref() == Some(&config);
        if file.scope == Scope::Managed || !Registration::read(&file).is_ok_and(|found| found.is_some_and(is_ours)) {
            continue;
        }
        let mut editor = Editor::open(&file, &places.state()?)?;
        let Some(registration) = editor.registration() else { continue };
        editor.register(&registration.command, &needed_events(file.scope, places)?)?;
        if editor.save()? != Saved::Unchanged {
            changed.push(PathBuf::from(file.path.as_str()));
        }
    }
    Ok(changed)
}
