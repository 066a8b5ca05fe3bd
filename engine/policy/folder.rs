//! A policy folder on disk: the organisation's, the user's or a project's.

use std::fs;
use std::io::ErrorKind;
use std::rc::Rc;

use sha2::{Digest, Sha256};

use crate::model::{AbsPath, Layer};
use crate::script::{Problem, Role, Script, misread_header};
use crate::world::{FileError, read_text};

const MAX_SCRIPT: u64 = 1 << 20;
const MAX_FILES: usize = 10_000;

#[derive(Default)]
pub(crate) struct Folder {
    pub rules: Vec<Rc<Script>>,
    pub programs: Vec<Rc<Script>>,
    pub manifests: Vec<AbsPath>,
    /// Every name directly in it, so that files that are not there cost no system call.
    pub names: Vec<String>,
    /// The links among its files and folders. Changing what one leads to changes the policy.
    pub links: Vec<AbsPath>,
    /// Files and headers that could not be read. Nobody knows which calls they would have seen.
    pub problems: Vec<Problem>,
    /// Of the scripts' names and sources.
    pub digest: Sha256,
}

impl Folder {
    pub fn read(path: Option<&AbsPath>, layer: Layer) -> Self {
        let mut folder = Self::default();
        let Some(path) = path else { return folder };
        folder.names = folder.list(path);
        let mut scripts = |role: Role| {
            folder.spellings(path, role.into()).iter().flat_map(|path| folder.scripts(path, role, layer)).collect()
        };
        (folder.rules, folder.programs) = (scripts(Role::Rule), scripts(Role::Program));
        for manifests in folder.spellings(path, "manifests") {
            let found = folder.manifests_in(&manifests);
            folder.manifests.extend(found);
        }
        folder
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|found| found.eq_ignore_ascii_case(name))
    }

    /// The entries of this folder, which is at `path`, that have this name in any case. One in lower case is the last.
    pub fn spellings(&self, path: &AbsPath, name: &str) -> Vec<AbsPath> {
        self.names.iter().filter(|found| found.eq_ignore_ascii_case(name)).map(|found| path.join(found)).collect()
    }

    /// What was read from a file of this folder. If that failed, the problem is kept.
    pub fn or_default<T: Default>(&mut self, read: Option<Result<T, Problem>>) -> T {
        read.and_then(|read| read.map_err(|problem| self.problems.push(problem)).ok()).unwrap_or_default()
    }

    pub fn manifests_in(&mut self, path: &AbsPath) -> Vec<AbsPath> {
        self.list(path).iter().filter(|name| stem(name, ".json").is_some()).map(|name| path.join(name)).collect()
    }

    fn list(&mut self, path: &AbsPath) -> Vec<String> {
        let mut name = |entry: fs::DirEntry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            self.links.extend(entry.file_type().is_ok_and(|kind| kind.is_symlink()).then(|| path.join(&name)));
            name
        };
        let listed = fs::read_dir(path)
            .and_then(|entries| entries.take(MAX_FILES + 1).map(|entry| entry.map(&mut name)).collect());
        let mut names: Vec<String> = listed.unwrap_or_else(|error| {
            self.problems.extend(match error.kind() {
                ErrorKind::NotFound => dangling_link(path),
                _ => Some(FileError::new(path, error).into()),
            });
            Vec::new()
        });
        if names.len() > MAX_FILES {
            self.problems
                .push(Problem::new(path.as_str(), format!("it holds more than the limit of {MAX_FILES} files")));
            names.clear();
        }
        names.sort_unstable();
        names
    }

    fn scripts(&mut self, path: &AbsPath, role: Role, layer: Layer) -> Vec<Rc<Script>> {
        let mut scripts = Vec::new();
        for file_name in self.list(path) {
            let Some(name) = stem(&file_name, ".rhai") else { continue };
            let file = [path.as_str(), "/", &file_name].concat();
            match read_text(&file, MAX_SCRIPT) {
                Ok(Some(source)) => {
                    // The lengths keep one file's end from passing for the next one's name.
                    for text in [role.into(), name, &source] {
                        self.digest.update((text.len() as u64).to_le_bytes());
                        self.digest.update(text);
                    }
                    let source =
                        if source.contains('\r') { source.replace("\r\n", "\n").replace('\r', "\n") } else { source };
                    let script = Script::new(name, role, layer, file, source);
                    self.problems.extend(misread_header(&script));
                    scripts.push(Rc::new(script));
                }
                Ok(None) => {
                    self.problems.push(Problem::new(&file, "it is a link to nothing, or its name is not UTF-8"))
                }
                Err(error) => self.problems.push(error.into()),
            }
        }
        scripts
    }
}

/// Blames the link that keeps `path` from existing, if there is one. Whatever it led to is missing from the policy.
pub(super) fn dangling_link(path: &AbsPath) -> Option<Problem> {
    let (nearest, found) = path.ancestors().find_map(|step| Some((step.clone(), fs::symlink_metadata(step).ok()?)))?;
    let dangles = found.is_symlink() && fs::metadata(&nearest).is_err();
    dangles.then(|| Problem::new(nearest.as_str(), "it is a link to nothing"))
}

/// The name without `ending`, in any case. Editors and macOS leave hidden files beside the real ones.
fn stem<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, found) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    (found.eq_ignore_ascii_case(ending) && !name.starts_with('.')).then_some(stem)
}
