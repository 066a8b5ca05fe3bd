//! `hallpass policy`.

mod cases;
mod check;
mod explain;
mod import;
mod list;
mod reference;
mod replay;
mod scripts;
mod suggest;
mod switch;
mod test;

use std::process::ExitCode;

use anyhow::Result;

use crate::places::Places;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Judge a command without running or logging it, and explain the verdict
    Test(test::Arguments),
    /// Compile every script, look for misspelt names and run the examples
    Check(check::Arguments),
    /// Run the policy over your past sessions
    Replay(replay::Arguments),
    /// Turn the prompts that you always approve into narrow rules
    Suggest(suggest::Arguments),
    /// Turn Claude Code permission rules into a rule file
    Import(import::Arguments),
    /// List the rules in force, in the order that they run
    List(list::Arguments),
    /// Print a script
    Show(scripts::Named),
    /// Start a rule or a program script
    New(scripts::New),
    /// Copy a shipped script out for editing
    Edit(scripts::Placed),
    /// Compare your copies with the shipped scripts
    Diff(scripts::Diff),
    /// Turn on an opt-in rule
    Enable(scripts::Placed),
    /// Turn off a rule of your own
    Disable(scripts::Placed),
    /// Print the script API's reference
    Api(reference::Arguments),
    /// Print what each level allows, and the programs that are known
    Programs,
}

pub fn run(command: Command, places: &Places) -> Result<ExitCode> {
    match command {
        Command::Test(arguments) => test::run(arguments, places),
        Command::Check(arguments) => check::run(arguments, places),
        Command::Replay(arguments) => replay::run(arguments, places),
        Command::Suggest(arguments) => suggest::run(arguments, places),
        Command::Import(arguments) => import::run(arguments, places),
        Command::List(arguments) => list::run(arguments, places),
        Command::Show(arguments) => scripts::show(arguments, places),
        Command::New(arguments) => scripts::new(arguments, places),
        Command::Edit(arguments) => scripts::edit(arguments, places),
        Command::Diff(arguments) => scripts::diff(arguments, places),
        Command::Enable(arguments) => switch::enable(arguments, places),
        Command::Disable(arguments) => switch::disable(arguments, places),
        Command::Api(arguments) => reference::api(arguments),
        Command::Programs => reference::programs(),
    }
}
