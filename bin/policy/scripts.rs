//! `hallpass policy show`, `new`, `edit` and `diff`: one script file at a time.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use hallpass::model::{AbsPath, Layer, shown};
use hallpass::policy::{Judge, Trust};
use hallpass::script::{Role, Script};
use hallpass::world::write_atomically;

use crate::Usage;
use crate::places::Places;
use crate::rule_files::keeping_trust;
use crate::screen::{BOLD, DIM, print_diff, say, styled};

#[derive(clap::Args)]
pub struct Named {
    /// A rule, a program script, or a program that one describes
    name: String,
}

#[derive(clap::Args)]
pub struct Placed {
    /// The script's name
    pub name: String,
    /// Use the project's .hallpass folder in place of your own
    #[arg(long)]
    pub project: bool,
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
    let mut all: Vec<Script> = Script::opt_in().into_iter().chain(Script::all_shipped()).collect();
    let by_name = all.iter().position(|script| script.name == name);
    match by_name.or_else(|| all.iter().position(|script| answers_to(script, name))) {
        Some(at) => Ok(all.swap_remove(at)),
        None => {
            Err(Usage(format!("no script is named {}; `hallpass policy list` names the rules", shown(name))).into())
        }
    }
}

pub fn is_shipped_rule(name: &str) -> bool {
    Script::all_shipped().iter().any(|script| script.role == Role::Rule && script.name == name)
}

pub fn file_for(Placed { name, project }: &Placed, role: Role, places: &Places) -> Result<AbsPath> {
    if name.is_empty()
        || name.starts_with(['.', '-'])
        || !name.chars().all(|c| c.is_alphanumeric() || "-_.+".contains(c))
    {
        bail!(Usage(format!("a script's name is letters, digits and - _ . +, not {name:?}")));
    }
    Ok(places.policy_folder(*project)?.join(role.into()).join(&format!("{name}.rhai")))
}

pub fn create(file: &AbsPath, source: &str, in_project: bool, places: &Places) -> Result<()> {
    if Path::new(file.as_str()).exists() {
        bail!("{file} is there already");
    }
    keeping_trust(in_project, places, || Ok(write_atomically(file, source, 0o644)?))?;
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
    if is_shipped_rule(&placed.name) {
        bail!(Usage(format!("a shipped rule is named {0}; `hallpass policy edit {0}` copies it out", placed.name)));
    }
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
        return super::switch::enable(placed, places);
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
    if let Some(name) = name.as_ref().filter(|name| !own_scripts(&judge).iter().any(|script| answers_to(script, name)))
    {
        shipped(name)?;
    }
    for script in
        own_scripts(&judge).into_iter().filter(|script| name.as_ref().is_none_or(|name| answers_to(script, name)))
    {
        let replaced =
            script.header("replaces").next().and_then(|name| shipped(name).ok()).map(|shipped| replacement(&shipped));
        let example = Script::opt_in()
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
