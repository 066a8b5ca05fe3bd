//! `hallpass manifest add`, `list`, `show` and `remove`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use hallpass::blueprint::{self, Entry, MANIFEST_NAME, Manifest, sources_file};
use hallpass::paths::{AbsPath, make_private_folder, read_text, sha256, write_atomically};
use hallpass::policy::Judge;
use hallpass::shell::shown;
use serde_json::json;

use crate::Usage;
use crate::places::{Places, folder_or_current};
use crate::screen::{BOLD, DIM, print_json, say, styled};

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
pub struct Show {
    /// A manifest's file, or the name of one in force [default: all in force]
    name: Option<String>,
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

fn manifest_at(path: &Path) -> Result<AbsPath> {
    let file = if path.is_dir() { path.join(MANIFEST_NAME) } else { path.to_owned() };
    let real = file.canonicalize().map_err(|error| Usage(format!("{}: {error}", file.display())))?;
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
    make_private_folder(&folder)?;
    write_atomically(&kept, &text, 0o600)?;
    write_atomically(sources_file(&kept), &format!("{root}\n"), 0o600)?;
    for old in judge
        .manifests()
        .files()
        .iter()
        .filter(|old| old.parent().as_ref() == Some(&folder) && name_of(old) == name && **old != kept)
    {
        delete(old)?;
        say!("It replaces an earlier {name}.");
    }
    let scope = judge
        .world()
        .trust_root()
        .filter(|_| project.is_some())
        .map_or("every project".to_owned(), |top| shown(top.as_str()));
    say!(
        "{name}: {} blueprints are in force in {scope}. Review them with `hallpass manifest show {name}`.",
        manifest.entries.len()
    );
    Ok(ExitCode::SUCCESS)
}

pub fn list(List { json }: List, places: &Places) -> Result<ExitCode> {
    let (judge, everywhere) = (places.judge_here()?, places.config()?.join("manifests"));
    let mut rows = Vec::new();
    for file in judge.manifests().files() {
        let Manifest { entries, plugin, .. } = Manifest::read(file)?;
        let scope = if file.parent().as_ref() == Some(&everywhere) { "every project" } else { "this project" };
        rows.push(json!({"name": name_of(file), "plugin": plugin, "entries": entries.len(), "scope": scope, "file": file.as_str()}));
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
        print_json(&rows)?;
    } else if rows.is_empty() {
        say!("No manifest is in force here.");
    }
    Ok(ExitCode::SUCCESS)
}

fn named(name: &str, judge: &Judge) -> Result<Vec<AbsPath>> {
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

/// Each digest and entry, with its text if the sources are at hand and still hold it.
pub fn source_texts(file: &AbsPath, judge: &Judge) -> Result<Vec<(String, Entry, Option<String>)>> {
    let noted = read_text(sources_file(file), 4096)?.and_then(|text| AbsPath::new(text.trim_end()));
    let root = noted.or_else(|| file.parent()).unwrap_or_else(AbsPath::root);
    let mut texts = blueprint::texts(&root);
    if let Some(project) = judge.world().project.as_ref().filter(|project| file.within(project)) {
        texts.extend(blueprint::texts(project));
    }
    let with_text = |(digest, entry): (String, Entry)| (digest.clone(), entry, texts.remove(&digest));
    let mut rows: Vec<_> = Manifest::read(file)?.entries.into_iter().map(with_text).collect();
    rows.sort_by_cached_key(|(_, entry, _)| {
        let (name, line) = entry.src.rsplit_once(':').unwrap_or((&entry.src, ""));
        (name.to_owned(), line.parse().unwrap_or(0usize), entry.kind as u8)
    });
    Ok(rows)
}

pub fn show(Show { name, json }: Show, places: &Places) -> Result<ExitCode> {
    let judge = places.judge_here()?;
    let files = match name {
        Some(name) => named(&name, &judge)
            .or_else(|error| manifest_at(Path::new(&name)).map(|file| vec![file]).map_err(|_| error))?,
        None => judge.manifests().files().to_vec(),
    };
    let rows = files.iter().map(|file| source_texts(file, &judge)).collect::<Result<Vec<_>>>()?.concat();
    if json {
        let row = |(digest, entry, text): &(String, Entry, Option<String>)| json!({"digest": digest, "kind": entry.kind, "src": entry.src, "text": text});
        print_json(&rows.iter().map(row).collect::<Vec<_>>())?;
    }
    for (digest, entry, text) in rows.iter().filter(|_| !json) {
        say!("{} {} {}", styled(BOLD, shown(&entry.src)), entry.kind, styled(DIM, shown(digest)));
        for line in text.as_deref().unwrap_or("(its source is not at hand, or has changed)").lines() {
            say!("    {}", shown(line));
        }
    }
    Ok(ExitCode::SUCCESS)
}
