//! The `hallpass` command: arguments and printing only.

mod places;
mod screen;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::places::Places;
use crate::screen::{BAD, styled};

/// A permission policy engine for coding agents
#[derive(Parser)]
#[command(name = "hallpass", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    places: Places,
}

#[derive(Subcommand)]
enum Command {}

/// A file or folder that the user named is not there. It ends in exit status 2, as a bad option does.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

fn run(Cli { command, places }: Cli) -> Result<ExitCode> {
    match command {}
}

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        anstream::eprintln!("{} {error:#}", styled(BAD, "error:"));
        ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
    })
}
