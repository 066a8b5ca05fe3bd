//! `hallpass manifest`.

mod build;
mod in_force;
mod show;

use std::process::ExitCode;

use anyhow::Result;

use crate::places::Places;

pub use show::source_texts;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write DIR/blueprint-manifest.json from the shell blocks in DIR's Markdown
    Build(build::Arguments),
    /// Put a manifest in force
    Add(in_force::Add),
    /// List the manifests in force here
    List(in_force::List),
    /// Pair each digest of a manifest with its source text
    Show(show::Arguments),
    /// Take a manifest out of force
    Remove(in_force::Remove),
}

pub fn run(command: Command, places: &Places) -> Result<ExitCode> {
    match command {
        Command::Build(arguments) => build::run(arguments, places),
        Command::Add(arguments) => in_force::add(arguments, places),
        Command::List(arguments) => in_force::list(arguments, places),
        Command::Show(arguments) => show::run(arguments, places),
        Command::Remove(arguments) => in_force::remove(arguments, places),
    }
}
