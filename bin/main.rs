//! The `hallpass` command: arguments and printing only.

mod audit;
mod completions;
mod doctor;
#[cfg(test)]
mod drift;
mod hook;
mod init;
mod man;
mod manifest;
mod patterns;
mod permissions;
mod places;
mod policy;
mod rule_files;
mod screen;
mod settings;
mod trust;
mod uninstall;
mod watchdog;

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use hallpass::model::Verdict;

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
enum Command {
    /// Judge the payload on standard input; agents call this
    Hook(hook::Arguments),
    /// Register the hook with an agent
    Init(init::Arguments),
    /// Take out of an agent's settings what hallpass added
    Uninstall(uninstall::Arguments),
    /// Check that the hook really runs, and say how to fix what is wrong
    Doctor(doctor::Arguments),
    /// Let agents build, test and edit in a project without a prompt
    Trust(trust::Arguments),
    /// Take that back
    Untrust(trust::Untrust),
    /// Allow the commands that fit a pattern
    Allow(patterns::Arguments),
    /// Always prompt for the commands that fit a pattern
    Ask(patterns::Arguments),
    /// Refuse the commands that fit a pattern
    Deny(patterns::Arguments),
    /// Test, check, write and tune rules
    #[command(subcommand)]
    Policy(policy::Command),
    /// Build and manage blueprint manifests
    #[command(subcommand)]
    Manifest(manifest::Command),
    /// Merge lists of allow and deny rules into Claude Code's own settings
    Permissions(permissions::Arguments),
    /// Print a completion script for a shell
    Completions(completions::Arguments),
    /// Print the manual page
    Man(man::Arguments),
    /// Check, read and prune the audit log
    #[command(subcommand)]
    Audit(audit::Command),
}

/// A file or folder that the user named is not there. It ends in exit status 2, as a bad option does.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// Refuses a second word where one quoted command is wanted, more helpfully than clap would.
fn unquoted_word(_word: &str) -> Result<String, &'static str> {
    Err("quote the whole command as one argument, as in 'git status'")
}

fn run(Cli { command, places }: Cli) -> Result<ExitCode> {
    match command {
        Command::Audit(command) => audit::run(command, &places),
        Command::Hook(arguments) => hook::run(arguments, &places),
        Command::Trust(arguments) => trust::run(arguments, &places),
        Command::Untrust(arguments) => trust::untrust(arguments, &places),
        Command::Allow(arguments) => patterns::run(Verdict::Allow, arguments, &places),
        Command::Ask(arguments) => patterns::run(Verdict::Ask, arguments, &places),
        Command::Deny(arguments) => patterns::run(Verdict::Deny, arguments, &places),
        Command::Policy(command) => policy::run(command, &places),
        Command::Manifest(command) => manifest::run(command, &places),
        Command::Init(arguments) => init::run(arguments, &places),
        Command::Uninstall(arguments) => uninstall::run(arguments, &places),
        Command::Doctor(arguments) => doctor::run(arguments, &places),
        Command::Permissions(arguments) => permissions::run(arguments, &places),
        Command::Completions(arguments) => completions::run(arguments),
        Command::Man(arguments) => man::run(arguments),
    }
}

fn status(outcome: Result<ExitCode>) -> ExitCode {
    outcome.unwrap_or_else(|error| {
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        anstream::eprintln!("{} {error:#}", styled(BAD, "error:"));
        ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
    })
}

fn main() -> ExitCode {
    // The hook as `init` registers it skips clap, which would build every subcommand on each call.
    status(
        hook::plain_arguments().map_or_else(|| run(Cli::parse()), |(arguments, places)| hook::run(arguments, &places)),
    )
}
