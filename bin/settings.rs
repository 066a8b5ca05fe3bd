//! What the subcommands that edit an agent's settings have in common.

use std::rc::Rc;

use anyhow::Result;
use hallpass::model::Host;
use hallpass::settings::{Editor, Locator, Saved, Scope, SettingsFile};
use hallpass::world::{Machine, World};

use crate::Usage;
use crate::places::{Places, folder_or_current};
use crate::screen::{DIM, print_diff, say, styled};

/// Which settings file to edit.
#[derive(clap::Args)]
pub struct Target {
    /// The agent
    #[arg(long, value_enum, default_value_t)]
    pub host: Host,
    /// This project's settings, not the user's
    #[arg(long)]
    project: bool,
    /// Claude Code's managed settings, for every user of the machine (needs root)
    #[arg(long, conflicts_with = "project")]
    managed: bool,
}

impl Target {
    pub fn file(&self, places: &Places) -> Result<SettingsFile> {
        let scope = match self {
            Self { managed: true, .. } => Scope::Managed,
            Self { project: true, .. } => Scope::Project,
            _ => Scope::User,
        };
        let file = locator(places)?.file(self.host, scope);
        Ok(file.ok_or_else(|| Usage("--managed is for Claude Code only".to_owned()))?)
    }
}

#[derive(clap::Args)]
pub struct Mode {
    /// Show the change as a diff, and write nothing
    #[arg(long)]
    pub dry_run: bool,
}

impl Mode {
    pub fn open(&self, file: &SettingsFile, places: &Places) -> Result<Editor> {
        let open = if self.dry_run { Editor::preview } else { Editor::open };
        Ok(open(file, &places.state()?)?)
    }

    /// Saves the edit and says `done`, or shows it. False if there was nothing to change.
    pub fn finish(&self, editor: Editor, file: &SettingsFile, done: &str) -> Result<bool> {
        if self.dry_run {
            let change = editor.change();
            say!("--- {0}\n+++ {0}", file.path);
            print_diff(change.before.as_deref().unwrap_or(""), change.after.as_deref().unwrap_or(""))?;
            return Ok(change.before != change.after);
        }
        let Saved::Changed(backup) = editor.save()? else { return Ok(false) };
        say!("{done} {}.", file.path);
        if let Some(backup) = backup {
            say!("{}", styled(DIM, format_args!("Backup: {backup}")));
        }
        Ok(true)
    }
}

/// The settings that an agent started in the current folder would read.
pub fn locator(places: &Places) -> Result<Locator> {
    let (machine, here) = (Rc::new(Machine::current(places.folders())), folder_or_current(None)?);
    // With --home, the environment describes somebody else's folders.
    let env = if places.home.is_some() { Default::default() } else { machine.env.clone() };
    let has_own_settings = std::path::Path::new(".claude").is_dir();
    let project = World::new(machine, Some(&here)).project.filter(|_| !has_own_settings).unwrap_or(here);
    Ok(Locator { home: places.home()?, project, env })
}
