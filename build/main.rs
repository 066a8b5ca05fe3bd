//! Embeds the shipped policy, with an index so that a call reads only the scripts it needs.

#[allow(dead_code, reason = "the engine uses the rest")]
#[path = "../engine/script/header.rs"]
mod header;
mod link;
mod pack;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::{env, fs};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Each script's path below `policies/`, its name and its source, in the order of the paths.
fn scripts(folder: &str) -> Outcome<Vec<(String, String, String)>> {
    let mut scripts = Vec::new();
    for entry in WalkDir::new(format!("policies/{folder}")).sort_by_file_name() {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".rhai") {
            let file = entry.path().strip_prefix("policies")?.to_string_lossy().into_owned();
            scripts.push((file, name.to_owned(), fs::read_to_string(entry.path())?));
        }
    }
    Ok(scripts)
}

/// The index holds places in one text, because each pointer in it would be relocated on every call.
fn append(text: &mut String, piece: &str) -> Range<usize> {
    text.push_str(piece);
    text.len() - piece.len()..text.len()
}

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=policies");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    link::for_quick_start(&out)?;
    let (mut code, mut text) = (String::new(), String::new());
    for folder in ["rules", "examples", "programs"] {
        writeln!(code, "pub(crate) static {}: &[Embedded] = &[", folder.to_uppercase())?;
        // A script's source, strings and code lie together, so that using it touches few pages.
        for (file, _, source) in scripts(folder)? {
            let (file, head, at) = (append(&mut text, &file), header::head(&source).len(), append(&mut text, &source));
            let packed = pack::pack(&source, &mut text);
            let packed = append(&mut text, &packed);
            writeln!(code, "Embedded {{ file: {file:?}, source: {at:?}, code: {packed:?}, head: {head} }},")?;
        }
        writeln!(code, "];")?;
    }
    let mut served = BTreeMap::new();
    for (index, (_, name, source)) in scripts("programs")?.iter().enumerate() {
        for program in header::programs(name, source) {
            if served.insert(program.to_owned(), index).is_some() {
                return Err(format!("two scripts describe {program}; one is {name}").into());
            }
        }
    }
    let (patterns, names): (Vec<_>, Vec<_>) = served.into_iter().partition(|(name, _)| name.contains('*'));
    for (table, entries) in [("NAMES", names), ("PATTERNS", patterns)] {
        let entries: Vec<_> = entries.iter().map(|(name, index)| (append(&mut text, name), index)).collect();
        writeln!(code, "static {table}: &[(Range<usize>, usize)] = &{entries:?};")?;
    }
    writeln!(code, "pub(crate) const DIGEST: &str = {:?};", hex::encode(Sha256::digest(&text)))?;
    fs::write(out.join("shipped.txt"), text)?;
    Ok(fs::write(out.join("shipped.rs"), code)?)
}
