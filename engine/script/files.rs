//! Facts about files. Paths start from a program's folder, or for a rule from the project.

use std::time::SystemTime;

use rhai::{Dynamic, INT};

use super::{Api, Audience, Running, Text, array, path_text};
use crate::model::{AbsPath, Target, is_known};
use crate::world::{FileKind, Place, Repo, Stat, World};

const MAX_FILE: u64 = 256 << 10;
const MAX_LISTED: usize = 1000;

impl Running {
    fn surroundings(&self) -> Option<(&World, Option<&AbsPath>)> {
        let of_program = self.program.as_ref().map(|run| (&*run.invocation.resolver.world, run.cwd.as_ref()));
        of_program.or_else(|| self.rule.as_ref().map(|run| (&*run.facts.world, run.facts.world.project.as_ref())))
    }

    fn find(&self, path: &str) -> Option<(&World, Target)> {
        let (world, cwd) = self.surroundings().filter(|_| is_known(path))?;
        let in_home = path.strip_prefix("~/").filter(|_| self.rule.is_some());
        Some((
            world,
            Target::new(
                world,
                if in_home.is_some() { world.home.as_ref() } else { cwd },
                in_home.unwrap_or(path),
                true,
            ),
        ))
    }

    fn stat(&self, path: &str) -> Option<Stat> {
        let (world, target) = self.find(path)?;
        world.machine.files.stat(&target.real?)
    }

    /// A path whose content the script may see: no secret, and for a rule nothing outside the project.
    fn open(&self, path: &str) -> Option<(&World, AbsPath)> {
        let (world, target) = self.find(path)?;
        let permitted = !target.is_secret(world) && (self.rule.is_none() || target.place(world) == Place::Project);
        Some((world, target.real.filter(|_| permitted)?))
    }

    pub(crate) fn text(&mut self, path: &str) -> Option<String> {
        let (world, file) = self.open(path)?;
        let text = world.machine.files.text(&file, MAX_FILE).filter(|text| is_known(text));
        if let Some(run) = &mut self.program {
            run.found.consulted.push(file);
        }
        text.map(|text| text.trim_start_matches('\u{feff}').to_owned())
    }

    fn repo(&self) -> Option<(&World, Repo)> {
        let (world, cwd) = self.surroundings()?;
        Some((world, Repo::around(&world.machine, cwd?)?))
    }

    fn nearest(&self, name: &str) -> Option<String> {
        let (world, cwd) = self.surroundings().filter(|_| is_known(name))?;
        let exists = |path: &AbsPath| world.machine.exists(path);
        cwd?.ancestors().map(|folder| folder.join(name)).find(exists).map(|path| path.to_string())
    }
}

fn parsed(value: Option<Dynamic>) -> Dynamic {
    value.unwrap_or(Dynamic::UNIT)
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}

#[rustfmt::skip]
pub(crate) fn define_files(api: &mut Api) {
    api.section("Files", Audience::Both);
    define! { api, "exists(path) -> bool",
        "Whether there is such a file or folder. In a rule, paths start from the project or `~/`.",
        in any |run, path: Text| run.stat(&path).is_some() }
    define! { api, "is_dir(path) -> bool",
        "Whether it is a folder.",
        in any |run, path: Text| run.stat(&path).is_some_and(|stat| stat.kind == FileKind::Dir) }
    define! { api, "age(path) -> int",
        "Seconds since it last changed, or -1 if it does not exist.",
        in any |run, path: Text| run.stat(&path).map_or(-1, |stat| (now() - stat.modified.0).max(0) as INT) }
    define! { api, "nearest(name) -> string",
        "The closest such path in this folder or above, or `\"\"`.",
        in any |run, name: Text| run.nearest(&name).unwrap_or_default() }
    define! { api, "files_in(folder) -> array",
        "The paths of its first 1,000 files, sorted.",
        in any |run, folder: Text| {
            let entries = run.open(&folder).map(|(world, path)| world.machine.files.list(&path, MAX_LISTED));
            let files = entries.iter().flatten().filter(|entry| entry.kind == FileKind::File);
            let folder = folder.trim_end_matches('/');
            let mut paths: Vec<String> = files.map(|entry| format!("{folder}/{}", entry.name)).collect();
            paths.sort();
            array(paths)
        } }
    define! { api, "text_file(path) -> ?",
        "A file's text, or `()` if it is missing, secret or over 256 KiB. Rules read only the project's.",
        in any |run, path: Text| parsed(run.text(&path).map(Dynamic::from)) }
    define! { api, "json_file(path) -> ?",
        "The same, parsed as JSON.",
        in any |run, path: Text| {
            parsed(run.text(&path).and_then(|text| serde_json::from_str(&text).ok()).map(from_json))
        } }
    define! { api, "toml_file(path) -> ?",
        "The same, parsed as TOML.",
        in any |run, path: Text| parsed(run.text(&path).and_then(|text| toml::from_str(&text).ok()).map(from_json)) }
    define! { api, "home() -> string",
        "The user's home, or `\"\"`.",
        in any |run| path_text(run.surroundings().and_then(|(world, _)| world.home.as_ref())) }
    define! { api, "repo_root() -> string",
        "The top of the work tree, or `\"\"`.",
        in any |run| run.repo().map(|(_, repo)| repo.root.to_string()).unwrap_or_default() }
    define! { api, "current_branch() -> string",
        "The branch that is checked out, or `\"\"`.",
        in any |run| {
            let head = |(world, repo): (&World, Repo)| {
                Repo::branch(&world.machine, &repo.git_dir.join("HEAD"), "ref: refs/heads/")
            };
            run.repo().and_then(head).unwrap_or_default()
        } }
    define! { api, "default_branch() -> string",
        "The default branch of `origin`, or `\"\"`.",
        in any |run| {
            let head = |(world, repo): (&World, Repo)| {
                let file = repo.common_dir.join("refs/remotes/origin/HEAD");
                Repo::branch(&world.machine, &file, "ref: refs/remotes/origin/")
            };
            run.repo().and_then(head).unwrap_or_default()
        } }
    define! { api, "before(time) -> bool",
        "Whether it is not yet this time, given as `2030-01-31T18:00:00Z`.",
        |time: Text| {
            SystemTime::now() < humantime::parse_rfc3339_weak(&time).map_err(|error| format!("{time:?}: {error}"))?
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
