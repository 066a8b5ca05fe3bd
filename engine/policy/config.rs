//! `config.toml` in a policy folder: the organisation's, the user's or a project's.

use std::fs;

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use serde::Deserialize;

use super::Folder;
use super::folder::dangling_link;
use crate::model::{AbsPath, Layer};
use crate::script::Problem;
use crate::world::read_text;

pub(super) const CONFIG: &str = "config.toml";
const VERSION: u32 = 1;
const MAX_SIZE: u64 = 1 << 20;
/// Compiling globs takes time, which a project must not be able to use up.
const MAX_PROJECT_SIZE: u64 = 8 << 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    version: Option<u32>,
    #[serde(default)]
    readable: Vec<String>,
    #[serde(default)]
    secrets: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Config {
    /// Folders that a trusted project may read.
    pub readable: Vec<AbsPath>,
    pub secrets: Option<GlobSet>,
    pub text: String,
}

impl Config {
    /// The config of `folder`, which is at `path`. If it cannot be read, the folder keeps the problem.
    pub fn of(folder: &mut Folder, path: Option<&AbsPath>, layer: Layer, home: Option<&AbsPath>) -> Self {
        let file = path.and_then(|path| folder.spellings(path, CONFIG).pop());
        folder.or_default(file.map(|file| Self::read(&file, layer, home)))
    }

    pub fn read(file: &AbsPath, layer: Layer, home: Option<&AbsPath>) -> Result<Self, Problem> {
        let limit = if layer == Layer::Project { MAX_PROJECT_SIZE } else { MAX_SIZE };
        let Some(text) = read_text(file, limit)? else { return dangling_link(file).map_or(Ok(Self::default()), Err) };
        let blame = |at: usize, message: String| {
            let line = text.bytes().take(at).filter(|byte| *byte == b'\n').count();
            let source = text.lines().nth(line).unwrap_or_default().into();
            Problem { line: line + 1, text: source, ..Problem::new(file.as_str(), message) }
        };
        let blame_word = |word: &str, message: String| blame(text.find(word).unwrap_or(0), message);
        let written: Written = toml::from_str(&text)
            .map_err(|error| blame(error.span().map_or(0, |span| span.start), error.message().to_owned()))?;
        if written.version.is_some_and(|version| version != VERSION) {
            return Err(blame_word("version", format!("this hallpass reads version {VERSION} of the config")));
        }
        if layer == Layer::Project && !written.readable.is_empty() {
            let message = "a project's config can only tighten; move `readable` to your own config";
            return Err(blame_word("readable", message.to_owned()));
        }
        let folder = |name: &String| {
            let path = name.strip_prefix("~/").map_or_else(|| AbsPath::new(name), |rest| Some(home?.join(rest)));
            path.ok_or_else(|| blame_word(name, format!("the folder {name:?} must start with / or ~/")))
        };
        let mut secrets = GlobSetBuilder::new();
        for name in &written.secrets {
            for glob in anchored(name, home).map_err(|why| blame_word(name, format!("the secret {name:?} {why}")))? {
                for pattern in [format!("{glob}/**"), glob] {
                    let glob = GlobBuilder::new(&pattern).case_insensitive(true).literal_separator(true).build();
                    secrets.add(glob.map_err(|error| blame_word(name, error.kind().to_string()))?);
                }
            }
        }
        let secrets = secrets.build().map_err(|error| blame_word("secrets", error.to_string()))?;
        let readable = written.readable.iter().map(folder).collect::<Result<_, _>>()?;
        Ok(Self { readable, secrets: Some(secrets).filter(|globs| !globs.is_empty()), text })
    }
}

/// The globs over absolute paths that a secret's name stands for, or why no path would match it.
fn anchored(name: &str, home: Option<&AbsPath>) -> Result<Vec<String>, &'static str> {
    let name = name.trim();
    let (root, rest) = match name.strip_prefix("~/") {
        Some(rest) => (Some(home.ok_or("needs a home folder: set HOME")?.clone()), rest),
        None if name.starts_with(['~', '$', '!']) => return Err("must start with /, ~/ or a name"),
        None => (name.starts_with('/').then(AbsPath::root), name),
    };
    let steps: Vec<&str> = rest.split('/').filter(|step| !["", "."].contains(step)).collect();
    if steps.is_empty() || steps.contains(&"..") {
        return Err("must name a file or folder, without `..`");
    }
    let Some(root) = root else { return Ok(vec![format!("**/{}", steps.join("/"))]) };
    let is_literal = |step: &&&str| !step.contains(['*', '?', '[', '{', '\\']);
    let (literal, pattern) = steps.split_at(steps.iter().take_while(is_literal).count());
    let named = root.join(&literal.join("/"));
    // A command may reach the secret by its real path, which has none of the links that the config's has.
    let real = fs::canonicalize(&named).ok().and_then(|real| AbsPath::from_path(&real)).filter(|real| *real != named);
    let glob = |folder: AbsPath| {
        let start = globset::escape(folder.as_str().trim_end_matches('/'));
        pattern.iter().fold(start, |glob, step| glob + "/" + step)
    };
    Ok(real.into_iter().chain([named]).map(glob).collect())
}
