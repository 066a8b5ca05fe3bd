//! `hallpass manifest build`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::{Result, bail};
use hallpass::blueprint::{self, Dropped, EntryKind, MANIFEST_NAME, MAX_MANIFEST};
use hallpass::model::shown;
use hallpass::policy::Policy;
use hallpass::world::{Machine, read_text, write_atomically};

use crate::places::{Places, folder_or_current};
use crate::screen::{WARNING, counted, say, styled};

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder with skills/, agents/, rules/ or CLAUDE.md
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write nothing, and exit 1 if the manifest is out of date
    #[arg(long)]
    check: bool,
}

pub fn run(Arguments { folder, check }: Arguments, places: &Places) -> Result<ExitCode> {
    let root = folder_or_current(Some(&folder)).map_err(|error| crate::Usage(format!("{error:#}")))?;
    // The shipped policy alone, so that every machine builds the same bytes.
    let judge = Policy::shipped().judge(Rc::new(Machine::current(places.folders())), None);
    let built = blueprint::build(&root, &|block| judge.blueprint_danger(block))?;
    for Dropped { src, why } in &built.dropped {
        say!("{} {}: {}", styled(WARNING, "dropped"), shown(src), shown(why));
    }
    let (file, text) = (root.join(MANIFEST_NAME), built.manifest.to_text());
    let is_current = read_text(&file, MAX_MANIFEST).ok().flatten().is_some_and(|old| old.replace("\r\n", "\n") == text);
    if check && !is_current {
        bail!(
            "{file} is missing or out of date; run `hallpass manifest build {}`",
            shell_words::quote(&folder.to_string_lossy())
        );
    } else if !is_current {
        write_atomically(&file, &text, 0o644)?;
    }
    let blocks = built.manifest.entries.values().filter(|entry| entry.kind == EntryKind::Block).count();
    let lines = built.manifest.entries.len() - blocks;
    let (blocks, lines) = (counted(blocks, "block"), counted(lines, "line"));
    say!("{}: {blocks} and {lines} kept, {} dropped.", shown(file.as_str()), built.dropped.len());
    if built.manifest.entries.is_empty() && built.dropped.is_empty() {
        say!("No shell block was found in skills/, agents/, rules/ or CLAUDE.md.");
    }
    Ok(ExitCode::SUCCESS)
}
