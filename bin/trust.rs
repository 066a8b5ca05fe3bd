//! `hallpass trust` and `hallpass untrust`.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use hallpass::model::{AbsPath, Layer, shown};
use hallpass::policy::{Judge, Trust, TrustList};
use serde_json::json;

use crate::places::{Places, folder_or_current, project_of};
use crate::screen::{BOLD, DIM, print_json, say, styled};

const ENABLES: &str = "  - build, test, lint and format tasks, which run the project's code with your rights
  - writes in the project and in temp, and deleting build output
  - local git that loses no work, and installs from a lockfile
  - reading system folders, dependency caches and other trusted projects
  - read-only forge and registry queries, and GETs to this machine";

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of the project [default: the current one]
    folder: Option<PathBuf>,
    /// Do not ask for confirmation
    #[arg(short, long)]
    yes: bool,
    /// List the trusted projects
    #[arg(long, conflicts_with_all = ["folder", "yes"])]
    list: bool,
    /// List them as JSON
    #[arg(long, requires = "list")]
    json: bool,
}

#[derive(clap::Args)]
pub struct Untrust {
    /// A folder of the project, which may be gone [default: the current one]
    folder: Option<PathBuf>,
}

pub fn run(arguments: Arguments, places: &Places) -> Result<ExitCode> {
    if arguments.list {
        return list(arguments.json, places);
    }
    let judge = places.judge(&folder_or_current(arguments.folder.as_ref())?);
    project_of(&judge)?;
    say!(
        "Trusting {} and its work trees lets agents run without a prompt:\n{ENABLES}",
        styled(BOLD, shown(root(&judge)?.as_str()))
    );
    let after = judge.assuming(Trust::Trusted);
    let rules = after.rules().iter().map(|rule| &rule.script);
    let own: Vec<_> = rules.chain(after.own_programs()).filter(|script| script.layer == Layer::Project).collect();
    let manifests = after
        .manifests()
        .files()
        .iter()
        .filter(|file| judge.world().project.as_ref().is_some_and(|top| file.within(top)));
    if judge.pin().is_some() {
        say!("Its own policy will count in full, until it changes:");
    }
    for script in own {
        let replaces: String = script.header("replaces").map(|name| format!(" (replaces {name})")).collect();
        say!("  - {}{}  {}", shown(&script.file), shown(&replaces), styled(DIM, shown(script.summary())));
    }
    for file in manifests {
        say!("  - {}", shown(file.as_str()));
    }
    if !arguments.yes && std::io::stdin().is_terminal() && std::io::stdout().is_terminal() {
        say!("Go ahead? [y/N]");
        if !std::io::stdin().lines().next().transpose()?.is_some_and(|line| line.trim().to_lowercase().starts_with('y'))
        {
            bail!("nothing was trusted");
        }
    }
    pin(&judge, places)?;
    say!("Trusted. `hallpass untrust` takes it back.");
    Ok(ExitCode::SUCCESS)
}

fn root(judge: &Judge) -> Result<AbsPath> {
    judge.world().trust_root().context("this is no project")
}

/// Trusts the project with its policy as `judge` read it.
pub fn pin(judge: &Judge, places: &Places) -> Result<()> {
    let root = root(judge)?.to_string();
    TrustList::update(&places.config()?, |list| list.projects.insert(root, judge.pin().map(str::to_owned)))?;
    Ok(())
}

fn list(as_json: bool, places: &Places) -> Result<ExitCode> {
    let projects = TrustList::read(&places.config()?)?.projects;
    let state = |folder: &String| match AbsPath::new(folder).filter(|path| std::path::Path::new(path.as_str()).exists())
    {
        None => "missing".to_owned(),
        Some(path) => places.judge(&path).trust().to_string(),
    };
    if as_json {
        let rows: Vec<_> = projects.keys().map(|folder| json!({"project": folder, "state": state(folder)})).collect();
        print_json(json!({"projects": rows}))?;
    } else if projects.is_empty() {
        say!("No project is trusted.");
    }
    for folder in projects.keys().filter(|_| !as_json) {
        say!("{:<8} {}", state(folder), shown(folder));
    }
    Ok(ExitCode::SUCCESS)
}

pub fn untrust(Untrust { folder }: Untrust, places: &Places) -> Result<ExitCode> {
    let root = match folder_or_current(folder.as_ref()) {
        Ok(folder) => root(&places.judge(&folder))?,
        Err(error) => folder.and_then(|folder| AbsPath::from_path(&folder)).ok_or(error)?,
    };
    match TrustList::update(&places.config()?, |list| list.projects.remove(root.as_str()))? {
        Some(_) => say!("{} is no longer trusted.", shown(root.as_str())),
        None => say!("{} was not trusted.", shown(root.as_str())),
    }
    Ok(ExitCode::SUCCESS)
}
