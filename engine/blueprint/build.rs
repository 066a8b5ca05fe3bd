//! Builds a manifest from a folder of Markdown.

use std::collections::BTreeMap;

use serde::Serialize;
use walkdir::WalkDir;

use super::lookup::{complete, is_same_program};
use super::{Entry, EntryKind, Fence, Manifest, fences, logical_commands, normalize};
use crate::model::AbsPath;
use crate::shell::parse_commands;
use crate::world::{FileError, read_regular, read_text, sha256};

/// What `manifest build` names its file.
pub const MANIFEST_NAME: &str = "blueprint-manifest.json";
const OPTED_OUT: &str = "it is marked no-blueprint";
const MAX_SOURCE: u64 = 10 << 20;

/// Says why a text must never be allowed by a blueprint.
type Danger<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A block or file that was left out.
#[derive(Debug, Serialize)]
pub struct Dropped {
    /// The file, and for a block its line.
    pub src: String,
    /// Why.
    pub why: String,
}

/// A manifest and what went into it.
pub struct Built {
    /// The manifest.
    pub manifest: Manifest,
    /// What was left out.
    pub dropped: Vec<Dropped>,
}

/// Builds the manifest of the Markdown in `root`'s `skills`, `agents` and `rules` folders and its `CLAUDE.md`.
pub fn build(root: &AbsPath, danger: Danger<'_>) -> Result<Built, FileError> {
    let about = root.join(".claude-plugin/plugin.json");
    let parse =
        |text: String| serde_json::from_str::<serde_json::Value>(&text).map_err(|error| FileError::new(&about, error));
    let about = read_text(&about, MAX_SOURCE)?.map(parse).transpose()?.unwrap_or_default();
    let version = about.get("version").and_then(|version| version.as_str()).unwrap_or("unknown");
    let mut built = Built { manifest: Manifest::new(format!("{}@{version}", root.name())), dropped: Vec::new() };
    for name in source_names(root) {
        match fences_in(&root.join(&name)) {
            Ok(fences) => {
                for fence in fences {
                    let src = format!("{name}:{}", fence.line);
                    built.add(&fence, &src, danger).unwrap_or_else(|why| built.dropped.push(Dropped { src, why }));
                }
            }
            Err(why) => built.dropped.push(Dropped { src: name, why }),
        }
    }
    Ok(built)
}

/// The text behind every digest that any writer could take from the Markdown in `root`.
pub fn texts(root: &AbsPath) -> BTreeMap<String, String> {
    let mut texts = BTreeMap::new();
    for fence in source_names(root).iter().filter_map(|name| fences_in(&root.join(name)).ok()).flatten() {
        let normal = normalize(&fence.text);
        let lines = logical_commands(&normal).unwrap_or_default();
        texts.extend(lines.into_iter().chain([normal.as_str()]).map(|text| (sha256(text), text.to_owned())));
    }
    texts
}

fn fences_in(file: &AbsPath) -> Result<Vec<Fence>, String> {
    let bytes = read_regular(file.as_ref(), MAX_SOURCE).map_err(|error| error.to_string())?;
    if bytes.contains(&0) { Err("it is not UTF-8".to_owned()) } else { Ok(fences(&String::from_utf8_lossy(&bytes))) }
}

fn source_names(root: &AbsPath) -> Vec<String> {
    let walk = |folder: &str| WalkDir::new(root.join(folder)).follow_root_links(false).into_iter().flatten();
    let files = ["skills", "agents", "rules", "CLAUDE.md"]
        .into_iter()
        .flat_map(walk)
        .filter(|entry| !entry.file_type().is_dir());
    let relative =
        |entry: walkdir::DirEntry| Some(entry.path().strip_prefix(root).ok()?.to_string_lossy().into_owned());
    let mut names: Vec<String> =
        files.filter_map(relative).filter(|name| name.to_ascii_lowercase().ends_with(".md")).collect();
    names.sort();
    names
}

impl Built {
    fn add(&mut self, fence: &Fence, src: &str, danger: Danger<'_>) -> Result<(), String> {
        let normal = normalize(&fence.text);
        if normal.is_empty() {
            return Ok(());
        } else if fence.opted_out {
            return Err(OPTED_OUT.to_owned());
        }
        // A block with placeholders does not parse. Its digest stays, as other writers have it, but matches no call.
        let parsed = parse_commands(&normal).ok();
        if parse_commands(&fence.text).is_ok() && !is_same_program(&fence.text, &normal) {
            return Err("its digest would ignore text that the shell does not, such as a # in a heredoc".to_owned());
        } else if let Some(why) = parsed.as_ref().and_then(|_| danger(&normal)) {
            return Err(format!("it {why}"));
        }
        self.record(&normal, EntryKind::Block, src);
        let mut pending = String::new();
        for line in logical_commands(&normal).filter(|lines| lines.len() > 1 && parsed.is_some()).unwrap_or_default() {
            let stands_alone = pending.is_empty();
            pending.extend([line, "\n"]);
            let Some(node) = complete(&pending) else { continue };
            pending.clear();
            if stands_alone && !line.starts_with([' ', '\t']) {
                self.record(line, EntryKind::Command, src);
            }
            // The lines after a guard or a `cd` mean something else without it.
            if node.may_run("exit return cd pushd set") {
                break;
            }
        }
        Ok(())
    }

    fn record(&mut self, text: &str, kind: EntryKind, src: &str) {
        self.manifest.entries.entry(sha256(text)).or_insert_with(|| Entry { kind, src: src.to_owned() });
    }
}

/// The file beside a manifest in force that names the folder it was built from.
pub fn sources_file(manifest: &AbsPath) -> String {
    format!("{manifest}.sources")
}

/// The folder that a manifest in force was built from, if that is known.
pub fn sources_of_manifest(manifest: &AbsPath) -> Option<AbsPath> {
    AbsPath::new(read_text(sources_file(manifest), 4096).ok()??.trim_end())
}

/// Says so if a manifest in force holds blocks that its sources no longer do, or lacks some that they do.
pub fn staleness(file: &AbsPath, danger: Danger<'_>) -> Option<String> {
    let root = sources_of_manifest(file)?;
    let (held, built) = (Manifest::read(file).ok()?, build(&root, danger).ok()?);
    let is_block = |(_, entry): &(&String, &Entry)| entry.kind == EntryKind::Block;
    let was_dropped =
        |entry: &Entry| built.dropped.iter().any(|dropped| dropped.src == entry.src && dropped.why != OPTED_OUT);
    let gone = held
        .entries
        .iter()
        .filter(is_block)
        .any(|(digest, entry)| !built.manifest.entries.contains_key(digest) && !was_dropped(entry));
    let new = built.manifest.entries.iter().filter(is_block).any(|(digest, _)| !held.entries.contains_key(digest));
    (gone || new).then(|| format!("the manifest {} no longer matches its sources in {root}", held.plugin))
}
