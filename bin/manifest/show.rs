//! `hallpass manifest show`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use hallpass::blueprint::{self, Entry, Manifest, sources_of_manifest};
use hallpass::model::{AbsPath, shown};
use hallpass::policy::Judge;
use serde_json::json;

use super::in_force::{manifest_at, named};
use crate::places::Places;
use crate::screen::{BOLD, DIM, print_json, say, styled};

#[derive(clap::Args)]
pub struct Arguments {
    /// A manifest's file, or the name of one in force [default: all in force]
    name: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Each digest and entry, with its text if the sources are at hand and still hold it.
pub fn source_texts(file: &AbsPath, judge: &Judge) -> Result<Vec<(String, Entry, Option<String>)>> {
    let root = sources_of_manifest(file).or_else(|| file.parent()).unwrap_or_else(AbsPath::root);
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

pub fn run(Arguments { name, json }: Arguments, places: &Places) -> Result<ExitCode> {
    let judge = places.judge_here()?;
    let files = match name {
        Some(name) => named(&name, &judge)
            .or_else(|error| manifest_at(Path::new(&name)).map(|file| vec![file]).map_err(|_| error))?,
        None => judge.manifests().files().to_vec(),
    };
    let rows = files.iter().map(|file| source_texts(file, &judge)).collect::<Result<Vec<_>>>()?.concat();
    if json {
        let row = |(digest, entry, text): &(String, Entry, Option<String>)| json!({"digest": digest, "kind": entry.kind, "src": entry.src, "text": text});
        print_json(json!({"entries": rows.iter().map(row).collect::<Vec<_>>()}))?;
    }
    for (digest, entry, text) in rows.iter().filter(|_| !json) {
        say!("{} {} {}", styled(BOLD, shown(&entry.src)), entry.kind, styled(DIM, shown(digest)));
        for line in text.as_deref().unwrap_or("(its source is not at hand, or has changed)").lines() {
            say!("    {}", shown(line));
        }
    }
    Ok(ExitCode::SUCCESS)
}
