//! Matches a command against the manifests in force.

use std::fs::File;
use std::os::unix::fs::FileExt;

use once_cell::unsync::OnceCell;
use rustix::fs::OFlags;

use super::{Entry, EntryKind, Manifest, logical_commands, normalize};
use crate::model::AbsPath;
use crate::shell::{MAX_COMMAND, Node, parse_commands};
use crate::world::{FileError, open_regular, sha256};

/// How a manifest starts and ends when it is written in the standard form, which is sorted.
const OPENING: &[u8] = b"{\n  \"entries\": {\n    \"";
const CLOSING: &[u8] = b"\n  \"schema\": 1\n}\n";
const BEFORE_DIGEST: &[u8] = b"\n    \"";
const WINDOW: usize = 4096;

enum Opened {
    /// Searched where it lies, so that its size costs next to nothing.
    Sorted(File, u64),
    Parsed(Manifest),
}

/// Manifest files, each opened when it is first needed.
#[derive(Default)]
pub struct Manifests {
    files: Vec<AbsPath>,
    opened: OnceCell<Result<Vec<Opened>, FileError>>,
}

fn window(file: &File, at: u64, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    let length = file.read_at(&mut bytes, at).unwrap_or(0);
    bytes.truncate(length);
    bytes
}

/// `memchr` would take longer to ask the processor what it can do than this takes over a window.
fn after<'a>(bytes: &'a [u8], key: &[u8]) -> Option<&'a [u8]> {
    let at = bytes.windows(key.len()).position(|found| found.first() == key.first() && found == key)?;
    bytes.get(at + key.len()..)
}

impl Opened {
    fn new(path: &AbsPath) -> Result<Self, FileError> {
        let (file, size) = open_regular(path.as_ref(), OFlags::RDONLY).map_err(|error| FileError::new(path, error))?;
        let is_sorted = size > WINDOW as u64
            && window(&file, 0, OPENING.len()) == OPENING
            && window(&file, size - CLOSING.len() as u64, CLOSING.len()) == CLOSING;
        if is_sorted { Ok(Self::Sorted(file, size)) } else { Manifest::read(path).map(Self::Parsed) }
    }

    fn find(&self, digest: &str) -> Option<Entry> {
        let (file, mut low, mut high) = match self {
            Self::Parsed(manifest) => return manifest.entries.get(digest).cloned(),
            Self::Sorted(file, size) => (file, 0, *size),
        };
        while high - low > WINDOW as u64 {
            let middle = low.midpoint(high);
            let bytes = window(file, middle, WINDOW / 2);
            let next = after(&bytes, BEFORE_DIGEST).and_then(|rest| rest.get(..digest.len()));
            if next.is_some_and(|next| next <= digest.as_bytes()) { low = middle } else { high = middle }
        }
        let bytes = window(file, low, 2 * WINDOW);
        let key = format!("\n    \"{digest}\": ");
        serde_json::Deserializer::from_slice(after(&bytes, key.as_bytes())?).into_iter().next()?.ok()
    }
}

impl Manifests {
    pub(crate) fn new(files: Vec<AbsPath>) -> Self {
        Self { files, opened: OnceCell::new() }
    }

    /// Their files.
    pub fn files(&self) -> &[AbsPath] {
        &self.files
    }

    /// Where the command was written, if it is a block or is made of lines from blocks; otherwise nothing.
    pub fn sources_of(&self, command: &str) -> Result<Vec<String>, FileError> {
        if self.files.is_empty() || command.len() > MAX_COMMAND {
            return Ok(Vec::new());
        }
        let opened =
            self.opened.get_or_init(|| self.files.iter().map(Opened::new).collect()).as_ref().map_err(Clone::clone)?;
        let find = |text: &str| {
            let digest = sha256(text);
            let (manifest, entry) =
                opened.iter().enumerate().find_map(|(index, manifest)| Some((index, manifest.find(&digest)?)))?;
            // An indented line comes from inside an `if` or a loop.
            (entry.kind == EntryKind::Block || !text.starts_with([' ', '\t'])).then_some((manifest, entry.src))
        };
        let normal = normalize(command);
        let mut sources = match find(&normal) {
            Some((_, source)) => vec![source],
            None => by_lines(&normal, find).unwrap_or_default(),
        };
        sources.dedup();
        Ok(if !sources.is_empty() && is_same_program(command, &normal) { sources } else { Vec::new() })
    }
}

/// Whether normalizing removed nothing but comments and blanks that a shell ignores.
pub(super) fn is_same_program(raw: &str, normal: &str) -> bool {
    // The parser and the shells disagree on these.
    let odd = |c: char| (c.is_whitespace() || c.is_control()) && !matches!(c, ' ' | '\t' | '\n');
    let kept = raw.matches(odd).count() == normal.matches(odd).count();
    kept && !normal.is_empty() && parse_commands(raw).is_ok_and(|raw| Ok(raw) == parse_commands(normal))
}

/// The line as a command, if it is a complete one.
pub(super) fn complete(line: &str) -> Option<Node> {
    let mut nodes = parse_commands(line).ok()?;
    nodes.pop().filter(|_| nodes.is_empty())
}

fn by_lines(normal: &str, find: impl Fn(&str) -> Option<(usize, String)>) -> Option<Vec<String>> {
    let lines = logical_commands(normal).filter(|lines| lines.len() > 1)?;
    let found: Vec<(usize, String)> = lines.iter().map(|line| find(line)).collect::<Option<_>>()?;
    let nodes: Vec<Node> = lines.iter().map(|line| complete(line)).collect::<Option<_>>()?;
    // A variable or folder set in one file must not steer a line from another.
    let file =
        |(manifest, source): &(usize, String)| (*manifest, source.rsplit_once(':').map(|(file, _)| file.to_owned()));
    let one_file = found.iter().all(|entry| Some(file(entry)) == found.first().map(file));
    let independent = one_file || !nodes.iter().any(Node::may_change_shell);
    independent.then(|| found.into_iter().map(|(_, source)| source).collect())
}
