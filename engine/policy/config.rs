//! `config.toml` in the user's config folder.

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use serde::Deserialize;

use super::Problem;
use crate::paths::{AbsPath, read_text};

const VERSION: u32 = 1;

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
pub(super) struct Config {
    /// Folders that a trusted project may read.
    pub readable: Vec<AbsPath>,
    pub secrets: Option<GlobSet>,
    pub text: String,
}

impl Config {
    pub fn read(file: &AbsPath, home: Option<&AbsPath>) -> Result<Self, Problem> {
        let text = read_text(file, 1 << 20)?.unwrap_or_default();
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
        let folder = |name: &String| {
            let path = name.strip_prefix("~/").map_or_else(|| AbsPath::new(name), |rest| Some(home?.join(rest)));
            path.ok_or_else(|| blame_word(name, format!("the folder {name:?} must start with / or ~/")))
        };
        let mut secrets = GlobSetBuilder::new();
        for name in &written.secrets {
            let anchored = match (name.strip_prefix("~/"), home) {
                (Some(rest), Some(home)) => format!("{}/{rest}", globset::escape(home.as_str())),
                _ if name.starts_with('/') => name.clone(),
                _ => format!("**/{name}"),
            };
            for ending in ["", "/**"] {
                let pattern = anchored.trim_end_matches('/').to_owned() + ending;
                let glob = GlobBuilder::new(&pattern).case_insensitive(true).literal_separator(true).build();
                secrets.add(glob.map_err(|error| blame_word(name, error.kind().to_string()))?);
            }
        }
        let secrets = secrets.build().map_err(|error| blame_word("secrets", error.to_string()))?;
        let readable = written.readable.iter().map(folder).collect::<Result<_, _>>()?;
        Ok(Self { readable, secrets: Some(secrets).filter(|globs| !globs.is_empty()), text })
    }
}
