//! `hallpass manifest add`, `list` and `remove`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use hallpass::blueprint::{MANIFEST_NAME, Manifest, sources_file, sources_of_manifest};
use hallpass::model::{AbsPath, shown};
use hallpass::policy::Judge;
use hallpass::world::{make_private_folder, sha256, write_atomically};
use serde_json::json;

use crate::Usage;
use crate::places::{Places, folder_or_current};
use crate::screen::{DIM, counted, print_json, say, styled};

#[derive(clap::Args)]
pub struct Add {
    /// A blueprint-manifest.json, or the folder that holds one
    file: PathBuf,
    /// Let it count in this project alone
    #[arg(long, value_name = "DIR", num_args = 0..=1, default_missing_value = ".")]
    project: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct List {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Remove {
    /// As `manifest list` shows it
    name: String,
}

/// A manifest in force is kept as `NAME.HASH.json`, so that the log's policy hash follows its content.
fn name_of(file: &AbsPath) -> &str {
    file.name().split('.').next().unwrap_or_default()
}

pub fn manifest_at(path: &Path) -> Result<AbsPath> {
    let file = if path.is_dir() { path.join(MANIFEST_NAME) } else { path.to_owned() };
    let hint = if path.is_dir() { "; `hallpass manifest build` makes it" } else { "" };
    let real = file.canonicalize().map_err(|error| Usage(format!("{}: {error}{hint}", file.display())))?;
    AbsPath::from_path(&real).with_context(|| format!("the name of {} is not UTF-8", real.display()))
}

fn delete(file: &AbsPath) -> Result<()> {
    drop(fs::remove_file(sources_file(file)));
    fs::remove_file(file).with_context(|| format!("cannot remove {file}"))
}

pub fn add(Add { file, project }: Add, places: &Places) -> Result<ExitCode> {
    let (source, config) = (manifest_at(&file)?, places.config()?);
    let manifest = Manifest::read(&source)?;
    let judge = places.judge(&folder_or_current(project.as_ref())?);
    let folder =
        if project.is_some() { judge.own_manifests().context("this is no project")? } else { config.join("manifests") };
    let root = source.parent().unwrap_or_else(AbsPath::root);
    let plugin = manifest.plugin.split('@').next().filter(|name| !name.is_empty()).unwrap_or(root.name());
    let (name, text) = (plugin.replace(|c: char| !c.is_alphanumeric() && c != '_', "-"), manifest.to_text());
    let kept = folder.join(&format!("{name}.{}.json", &sha256(&text)[..12]));
    let is_namesake = |old: &&AbsPath| old.parent().as_ref() == Some(&folder) && name_of(old) == name && **old != kept;
    let earlier: Vec<&AbsPath> = judge.manifests().files().iter().filter(is_namesake).collect();
    let is_another = |other: &AbsPath| *other != root && Path::new(other.as_str()).exists();
    if let Some(other) = earlier.iter().filter_map(|old| sources_of_manifest(old)).find(is_another) {
        bail!(
            "the name {name} is taken by the manifest from {other}; to replace it, run `hallpass manifest remove {name}`"
        );
    }
    make_private_folder(&folder)?;
    write_atomically(&kept, &text, 0o600)?;
    write_atomically(sources_file(&kept), &format!("{root}\n"), 0o600)?;
    for old in earlier {
        delete(old)?;
        say!("It replaces an earlier {name}.");
    }
    let scope = judge
        .world()
        .trust_root()
        .filter(|_| project.is_some())
        .map_or("every project".to_owned(), |top| shown(top.as_str()));
    say!(
        "{name}: {} in force in {scope}. Review with `hallpass manifest show {name}`.",
        counted(manifest.entries.len(), "blueprint")
    );
    Ok(ExitCode::SUCCESS)
}

pub fn list(List { json }: List, places: &Places) -> Result<ExitCode> {
    let (judge, everywhere) = (places.judge_here()?, places.config()?.join("manifests"));
    let mut rows = Vec::new();
    for file in judge.manifests().files() {
        let Manifest { entries, plugin, .. } = Manifest::read(file)?;
        let scope = if file.parent().as_ref() == Some(&everywhere) { "every project" } else { "this project" };
        let (name, path) = (name_of(file), file.as_str());
        rows.push(json!({"name": name, "plugin": plugin, "entries": entries.len(), "scope": scope, "file": path}));
        if !json {
            say!(
                "{:<24} {:>6} blueprints  {scope:<14} {}",
                shown(name_of(file)),
                entries.len(),
                styled(DIM, shown(&plugin))
            );
        }
    }
    if json {
        print_json(json!({"manifests": rows}))?;
    } else if rows.is_empty() {
        say!("No manifest is in force here.");
    }
    Ok(ExitCode::SUCCESS)
}

pub fn named(name: &str, judge: &Judge) -> Result<Vec<AbsPath>> {
    let fits = |file: &&AbsPath| {
        name_of(file) == name
            || Manifest::read(file)
                .is_ok_and(|held| held.plugin == name || held.plugin.starts_with(&format!("{name}@")))
    };
    let files: Vec<AbsPath> = judge.manifests().files().iter().filter(fits).cloned().collect();
    if files.is_empty() {
        Err(Usage(format!("no manifest in force here is named {}", shown(name))).into())
    } else {
        Ok(files)
    }
}

pub fn remove(Remove { name }: Remove, places: &Places) -> Result<ExitCode> {
    let (judge, config) = (places.judge_here()?, places.config()?);
    for file in named(&name, &judge)? {
        anyhow::ensure!(file.within(&config), "{file} is the project's own; delete it there");
        delete(&file)?;
    }
    say!("{} is no longer in force.", shown(&name));
    Ok(ExitCode::SUCCESS)
}
