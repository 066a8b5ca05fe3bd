//! `hallpass policy show`, `new`, `edit`, `diff`, `enable` and `disable`: one script file at a time.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use hallpass::paths::{AbsPath, read_text, write_atomically};
use hallpass::policy::{Judge, Layer, Role, Script, Trust};
use hallpass::shell::shown;

use crate::Usage;
use crate::places::Places;
use crate::screen::{BOLD, DIM, print_diff, say, styled};

#[derive(clap::Args)]
pub struct Named {
    /// A rule, a program script, or a program that one describes
    name: String,
}

#[derive(clap::Args)]
pub struct Placed {
    /// The script's name
    name: String,
    /// Use the project's .hallpass folder in place of your own
    #[arg(long)]
    project: bool,
}

#[derive(clap::Args)]
pub struct New {
    #[command(flatten)]
    placed: Placed,
    /// Start a program script in place of a rule
    #[arg(long)]
    program: bool,
}

#[derive(clap::Args)]
pub struct Diff {
    /// Only this script [default: each one that has a shipped version]
    name: Option<String>,
}

fn own_scripts(judge: &Judge) -> Vec<&Script> {
    let rules = judge.rules().iter().map(|rule| &rule.script).filter(|script| script.layer != Layer::Shipped);
    rules.chain(judge.own_programs()).map(|script| &**script).collect()
}

fn answers_to(script: &Script, name: &str) -> bool {
    script.name == name || (script.role == Role::Program && script.programs().contains(&name))
}

fn shipped(name: &str) -> Result<Script> {
    let mut all: Vec<Script> = Script::examples().into_iter().chain(Script::all_shipped()).collect();
    let by_name = all.iter().position(|script| script.name == name);
    match by_name.or_else(|| all.iter().position(|script| answers_to(script, name))) {
        Some(at) => Ok(all.swap_remove(at)),
        None => {
            Err(Usage(format!("no script is named {}; `hallpass policy list` names the rules", shown(name))).into())
        }
    }
}

fn file_for(Placed { name, project }: &Placed, role: Role, places: &Places) -> Result<AbsPath> {
    if name.is_empty()
        || name.starts_with(['.', '-'])
        || !name.chars().all(|c| c.is_alphanumeric() || "-_.+".contains(c))
    {
        bail!(Usage(format!("a script's name is letters, digits and - _ . +, not {name:?}")));
    }
    Ok(places.policy_folder(*project)?.join(role.into()).join(&format!("{name}.rhai")))
}

fn create(file: &AbsPath, source: &str, in_project: bool, places: &Places) -> Result<()> {
    if Path::new(file.as_str()).exists() {
        bail!("{file} is there already");
    }
    crate::remember::keeping_trust(in_project, places, || Ok(write_atomically(file, source, 0o644)?))?;
    say!("Wrote {}", styled(BOLD, shown(file.as_str())));
    Ok(())
}

pub fn show(Named { name }: Named, places: &Places) -> Result<ExitCode> {
    let (judge, shipped) = (places.judge_here()?.assuming(Trust::Trusted), shipped(&name));
    let script = match own_scripts(&judge).into_iter().find(|script| answers_to(script, &name)) {
        Some(script) => script,
        None => &shipped?,
    };
    anstream::eprintln!("{}", styled(DIM, format!("{} ({})", shown(&script.file), script.layer)));
    for line in script.source.lines() {
        say!("{}", shown(&line.replace('\t', "    ")));
    }
    Ok(ExitCode::SUCCESS)
}

pub fn new(New { placed, program }: New, places: &Places) -> Result<ExitCode> {
    let (role, template) = match program {
        true => (Role::Program, include_str!("program.rhai.in")),
        false => (Role::Rule, include_str!("rule.rhai.in")),
    };
    create(&file_for(&placed, role, places)?, &template.replace("NAME", &placed.name), placed.project, places)?;
    say!("Edit it, then run `hallpass policy check {}`.", placed.name);
    Ok(ExitCode::SUCCESS)
}

/// A copy that takes the shipped script's place.
fn replacement(script: &Script) -> String {
    let (summary, rest) = script.source.split_once('\n').unwrap_or_default();
    format!("{summary}\n//! replaces: {}\n{rest}", script.name)
}

pub fn edit(placed: Placed, places: &Places) -> Result<ExitCode> {
    let judge = places.judge_here()?.assuming(Trust::Trusted);
    if let Some(script) = own_scripts(&judge).into_iter().find(|script| answers_to(script, &placed.name)) {
        say!("It is at {}", styled(BOLD, shown(&script.file)));
        return Ok(ExitCode::SUCCESS);
    }
    let script = shipped(&placed.name)?;
    if script.file.starts_with("examples/") {
        return enable(placed, places);
    } else if ["self-protect", "hallpass"].contains(&&*script.name) {
        bail!("{} cannot be replaced", script.name);
    }
    let file = file_for(&Placed { name: script.name.to_string(), ..placed }, script.role, places)?;
    create(&file, &replacement(&script), placed.project, places)?;
    say!("It replaces the shipped script from the next call on. Delete it to go back.");
    Ok(ExitCode::SUCCESS)
}

pub fn diff(Diff { name }: Diff, places: &Places) -> Result<ExitCode> {
    let judge = places.judge_here()?.assuming(Trust::Trusted);
    let mut differs = false;
    for script in
        own_scripts(&judge).into_iter().filter(|script| name.as_ref().is_none_or(|name| answers_to(script, name)))
    {
        let replaced =
            script.header("replaces").next().and_then(|name| shipped(name).ok()).map(|shipped| replacement(&shipped));
        let example = Script::examples()
            .into_iter()
            .find(|example| example.name == script.name)
            .map(|example| example.source.into_owned());
        if let Some(original) = replaced.or(example).filter(|original| *original != script.source) {
            say!("{}", styled(BOLD, format!("--- shipped\n+++ {}", shown(&script.file))));
            print_diff(&original, &script.source)?;
            differs = true;
        }
    }
    if !differs {
        say!("Nothing differs from the shipped version.");
    }
    Ok(ExitCode::SUCCESS)
}

/// Where a disabled rule waits, so that its settings are not lost.
fn shelved(file: &AbsPath) -> String {
    format!("{file}.off")
}

pub fn enable(placed: Placed, places: &Places) -> Result<ExitCode> {
    let file = file_for(&placed, Role::Rule, places)?;
    let examples = Script::examples();
    let example = examples.iter().find(|script| script.name == placed.name).map(|script| script.source.to_string());
    if Path::new(file.as_str()).exists() {
        say!("{} is on already.", placed.name);
    } else if let Some(source) = read_text(shelved(&file), 1 << 20)?.or(example) {
        create(&file, &source, placed.project, places)?;
        drop(fs::remove_file(shelved(&file)));
        say!("{} is on. Its settings are at the top of that file.", placed.name);
    } else {
        let names: Vec<&str> = examples.iter().map(|script| &*script.name).collect();
        bail!(Usage(format!("there is no opt-in rule {}; choose from {}", placed.name, names.join(", "))));
    }
    refresh(places)
}

pub fn disable(placed: Placed, places: &Places) -> Result<ExitCode> {
    let file = file_for(&placed, Role::Rule, places)?;
    if Path::new(file.as_str()).exists() {
        crate::remember::keeping_trust(placed.project, places, || Ok(fs::rename(&file, shelved(&file))?))?;
        say!("{} is off. `hallpass policy enable {0}` brings it back with its settings.", placed.name);
    } else {
        say!("{} is not on: there is no {}.", placed.name, shown(file.as_str()));
    }
    refresh(places)
}

fn refresh(places: &Places) -> Result<ExitCode> {
    for file in crate::init::refresh_events(places)? {
        say!("Updated the hook's events in {}", file.display());
    }
    Ok(ExitCode::SUCCESS)
}
