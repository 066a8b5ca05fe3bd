//! Facts about files. Paths start from a program's folder, or for a rule from the project.

use std::time::UNIX_EPOCH;

use rhai::{Dynamic, INT};

use super::{Api, Audience, Role, Run, Text, array, path_text};
use crate::model::{AbsPath, Target, is_known};
use crate::world::{FileKind, Machine, Place, Repo, Stat, World, now};

const MAX_FILE: u64 = 256 << 10;
const MAX_LISTED: usize = 1000;

/// The path that a script means, if it is known.
fn find<'a, R: Run>(run: &'a mut R, path: &str, opens: bool) -> Option<(&'a World, Target)> {
    run.asks_about(path, opens);
    let (world, cwd) = Some(run.surroundings()).filter(|_| is_known(path))?;
    Some(match path.strip_prefix("~/").filter(|_| R::ROLE == Role::Rule) {
        Some(in_home) => (world, Target::new(world, world.home.as_ref(), in_home, true)),
        None => (world, Target::new(world, cwd, path, true)),
    })
}

fn stat(run: &mut impl Run, path: &str) -> Option<Stat> {
    let (world, target) = find(run, path, false)?;
    world.machine.files.stat(&target.real?)
}

/// A path whose content the script may see: no secret, and for a rule nothing outside the project.
fn open<'a, R: Run>(run: &'a mut R, path: &str) -> Option<(&'a World, AbsPath)> {
    let (world, target) = find(run, path, true)?;
    let permitted = !target.is_secret(world) && (R::ROLE == Role::Program || target.place(world) == Place::Project);
    Some((world, target.real.filter(|_| permitted)?))
}

pub(crate) fn file_text(run: &mut impl Run, path: &str) -> Option<String> {
    let (world, file) = open(run, path)?;
    let text = world.machine.files.text(&file, MAX_FILE).filter(|text| is_known(text));
    text.map(|text| text.trim_start_matches('\u{feff}').to_owned())
}

/// A fact about the repository around the script's folder, or `""`.
fn of_repo(run: &impl Run, fact: impl FnOnce(&Repo, &Machine) -> Option<String>) -> String {
    let (world, cwd) = run.surroundings();
    cwd.and_then(|cwd| fact(&Repo::around(&world.machine, cwd)?, &world.machine)).unwrap_or_default()
}

fn nearest(run: &mut impl Run, name: &str) -> Option<String> {
    run.asks_about(name, false);
    let (world, cwd) = Some(run.surroundings()).filter(|_| is_known(name))?;
    let exists = |path: &AbsPath| world.machine.exists(path);
    cwd?.ancestors().map(|folder| folder.join(name)).find(exists).map(|path| path.to_string())
}

fn parsed(value: Option<Dynamic>) -> Dynamic {
    value.unwrap_or(Dynamic::UNIT)
}

fn seconds_now() -> i64 {
    now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}

#[rustfmt::skip]
pub(crate) fn define_files<R: Run>(api: &mut Api<R>) {
    api.section("Files", Audience::Both);
    define! { api, "exists(path) -> bool",
        "Whether there is such a file or folder. In a rule, paths start from the project or `~/`.",
        with |run, path: Text| stat(&mut *run, &path).is_some() }
    define! { api, "is_dir(path) -> bool",
        "Whether it is a folder.",
        with |run, path: Text| stat(&mut *run, &path).is_some_and(|stat| stat.kind == FileKind::Dir) }
    define! { api, "age(path) -> int",
        "Seconds since it last changed, or -1 if it does not exist.",
        with |run, path: Text| stat(&mut *run, &path).map_or(-1, |stat| (seconds_now() - stat.modified.0).max(0) as INT) }
    define! { api, "nearest(name) -> string",
        "The closest such path in this folder or above, or `\"\"`.",
        with |run, name: Text| nearest(&mut *run, &name).unwrap_or_default() }
    define! { api, "files_in(folder) -> array",
        "The paths of its first 1,000 files, sorted.",
        with |run, folder: Text| {
            let entries = open(&mut *run, &folder).map(|(world, path)| world.machine.files.list(&path, MAX_LISTED));
            let files = entries.iter().flatten().filter(|entry| entry.kind == FileKind::File);
            let folder = folder.trim_end_matches('/');
            let mut paths: Vec<String> = files.map(|entry| format!("{folder}/{}", entry.name)).collect();
            paths.sort();
            array(paths)
        } }
    define! { api, "text_file(path) -> ?",
        "A file's text, or `()` if it is missing, secret or over 256 KiB. Rules read only the project's.",
        with |run, path: Text| parsed(file_text(&mut *run, &path).map(Dynamic::from)) }
    define! { api, "json_file(path) -> ?",
        "The same, parsed as JSON.",
        with |run, path: Text| {
            parsed(file_text(&mut *run, &path).and_then(|text| serde_json::from_str(&text).ok()).map(from_json))
        } }
    define! { api, "toml_file(path) -> ?",
        "The same, parsed as TOML.",
        with |run, path: Text| parsed(file_text(&mut *run, &path).and_then(|text| toml::from_str(&text).ok()).map(from_json)) }
    define! { api, "home() -> string",
        "The user's home, or `\"\"`.",
        with |run| path_text(run.surroundings().0.home.as_ref()) }
    define! { api, "repo_root() -> string",
        "The top of the work tree, or `\"\"`.",
        with |run| of_repo(&*run, |repo, _| Some(repo.root.to_string())) }
    define! { api, "current_branch() -> string",
        "The branch that is checked out, or `\"\"`.",
        with |run| of_repo(&*run, Repo::current_branch) }
    define! { api, "default_branch() -> string",
        "The default branch of `origin`, or `\"\"`.",
        with |run| of_repo(&*run, Repo::default_branch) }
    define! { api, "before(time) -> bool",
        "Whether it is not yet this time, given as `2030-01-31T18:00:00Z`.",
        |time: Text| {
            now() < humantime::parse_rfc3339_weak(&time).map_err(|error| format!("{time:?}: {error}"))?
        } }
}

/// Scripts have no fractions, so those become text.
pub(crate) fn from_json(value: serde_json::Value) -> Dynamic {
    use serde_json::Value;
    match value {
        Value::Null => Dynamic::UNIT,
        Value::Bool(truth) => truth.into(),
        Value::Number(number) => number.as_i64().map_or_else(|| number.to_string().into(), Dynamic::from),
        Value::String(text) => text.into(),
        Value::Array(items) => Dynamic::from_array(items.into_iter().map(from_json).collect()),
        Value::Object(fields) => {
            Dynamic::from_map(fields.into_iter().map(|(key, value)| (key.into(), from_json(value))).collect())
        }
    }
}
