//! `hallpass man`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::CommandFactory;

#[derive(clap::Args)]
pub struct Arguments {
    /// Write a page for every subcommand into this folder, instead of printing the main one
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

pub fn run(Arguments { folder }: Arguments) -> Result<ExitCode> {
    let command = crate::Cli::command();
    match folder {
        None => clap_mangen::Man::new(command).render(&mut std::io::stdout())?,
        Some(folder) => std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(command, &folder))
            .with_context(|| format!("cannot write to {}", folder.display()))?,
    }
    Ok(ExitCode::SUCCESS)
}
