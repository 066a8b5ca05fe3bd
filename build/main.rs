//! Embeds the shipped policy, with an index so that a call reads only the scripts it needs.

#[allow(dead_code, reason = "the engine uses the rest")]
#[path = "../engine/policy/header.rs"]
mod header;
mod link;
mod pack;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use sha2::{Digest, Sha256};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Each script's name and source, in the order of the names.
fn scripts(folder: &str) -> Outcome<BTreeMap<String, String>> {
    let mut scripts = BTreeMap::new();
    for entry in fs::read_dir(format!("policies/{folder}"))? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".rhai") {
            scripts.insert(name.to_owned(), fs::read_to_string(entry.path())?);
        }
    }
    Ok(scripts)
}

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=policies");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    link::for_quick_start(&out)?;
    let (mut code, mut text) = (String::new(), String::new());
    for folder in ["rules", "examples", "programs"] {
        writeln!(code, "pub(super) static {}: &[Embedded] = &[", folder.to_uppercase())?;
        // A script's source, strings and code lie together, so that using it touches few pages.
        for (name, source) in scripts(folder)? {
            let (start, head) = (text.len(), header::head(&source).len());
            text += &source;
            let packed = pack::pack(&source, &mut text);
            let (source, packed_at) = (start..start + source.len(), text.len()..text.len() + packed.len());
            text += &packed;
            writeln!(code, "Embedded {{ name: {name:?}, source: {source:?}, code: {packed_at:?}, head: {head} }},")?;
        }
        writeln!(code, "];")?;
    }
    let mut served = BTreeMap::new();
    for (index, (name, source)) in scripts("programs")?.iter().enumerate() {
        for program in header::programs(name, source) {
            if served.insert(program.to_owned(), index).is_some() {
                return Err(format!("two scripts describe {program}; one is {name}").into());
            }
        }
    }
    let (patterns, names): (Vec<_>, Vec<_>) = served.into_iter().partition(|(name, _)| name.contains('*'));
    writeln!(code, "static NAMES: &[(&str, usize)] = &{names:?};\nstatic PATTERNS: &[(&str, usize)] = &{patterns:?};")?;
    writeln!(code, "pub(super) const DIGEST: &str = {:?};", hex::encode(Sha256::digest(&text)))?;
    fs::write(out.join("shipped.txt"), text)?;
    Ok(fs::write(out.join("shipped.rs"), code)?)
}
