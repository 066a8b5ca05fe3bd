//! What the machine says about the path that an effect touches.

use super::{FileKind, IndexEntry, Place, Repo, World, names};
use crate::model::{AbsPath, Access, Filter, Operation, Target, WriteMode, fold_case, strip_folder, wildcard};

impl Target {
    /// `text` as seen from `cwd`. Deleting a link does not `follow` it.
    pub(crate) fn new(world: &World, cwd: Option<&AbsPath>, text: &str, follow: bool) -> Self {
        let root = AbsPath::root();
        let Some(from) = (if text.starts_with('/') { Some(&root) } else { cwd }) else { return Self::default() };
        Self { named: Some(from.join(text)), real: world.machine.resolve(from, text, follow), ..Self::default() }
    }

    pub(crate) fn spellings(&self) -> impl Iterator<Item = &AbsPath> {
        self.real.iter().chain(self.named.iter().filter(|named| Some(*named) != self.real.as_ref()))
    }

    /// Where it lies.
    pub fn place(&self, world: &World) -> Place {
        self.real.as_ref().map_or(Place::Unknown, |path| world.place(path))
    }

    /// Whether it names a credential.
    pub fn is_secret(&self, world: &World) -> bool {
        self.spellings().any(|path| world.is_secret(path))
    }

    /// Whether its last components are one of the blank-separated `names`, in any case. `x/` means anything in `x`.
    pub(crate) fn is_named(&self, world: &World, names: &str) -> bool {
        let names = fold_case(names);
        // The project itself may lie in a folder of such a name, as an agent's work trees do.
        let folders_from = |path: &AbsPath| {
            world.project.as_ref().filter(|top| path.within(top)).map_or(0, |top| fold_case(top.as_str()).len())
        };
        self.spellings().map(|path| (fold_case(path.as_str()) + "/", folders_from(path))).any(|(path, start)| {
            names.split_ascii_whitespace().any(|name| match name.ends_with('/') {
                true => path.get(start..).unwrap_or(&path).contains(&format!("/{name}")),
                false => wildcard(&format!("*/{name}/"), &path),
            })
        })
    }

    /// Whether it reaches any depth below the path.
    pub fn is_tree(&self) -> bool {
        self.tree.as_ref().is_some_and(|filter| !filter.shallow)
    }

    /// The folder that is emptied if this tree goes, unless a filter picks from it.
    fn emptied(&self) -> Option<AbsPath> {
        let path = self
            .real
            .as_ref()
            .filter(|_| self.is_tree() && self.tree.as_ref().is_some_and(|filter| filter.picks_all()))?;
        if self.sweeps { path.parent() } else { Some(path.clone()) }
    }

    /// Whether all of `folder` goes with it.
    pub(crate) fn holds(&self, folder: &AbsPath) -> bool {
        self.emptied().is_some_and(|path| folder.within_any_case(&path))
    }

    /// Whether it is the root, a folder directly in it, or a system folder's child.
    pub(crate) fn is_system_folder(&self, world: &World) -> bool {
        self.emptied().is_some_and(|path| match path.as_str().matches('/').count() {
            1 => !matches!(world.place(&path), Place::Project | Place::Temp),
            2 => world.place(&path) == Place::System || path.as_str().starts_with("/var/l"),
            _ => false,
        })
    }

    /// Whether changing it would change hallpass or its hook wiring.
    pub(crate) fn is_guarded(&self, world: &World) -> bool {
        self.spellings().any(|path| world.is_guarded(path))
    }

    /// Whether it is a folder that a guarded file lies in, or would.
    pub(crate) fn holds_guarded(&self, world: &World) -> bool {
        let holds = |path: &AbsPath, own: &AbsPath| {
            let picked =
                self.tree.as_ref().is_none_or(|filter| filter.may_pick(own.name()) || own.name() == "hallpass");
            picked && own.within_any_case(path) && world.machine.exists(own)
        };
        self.spellings().any(|path| {
            names::wiring_in(&fold_case(path.name())).next().is_some()
                || world.moved.iter().any(|folder| fold_case(folder.path.as_str()) == fold_case(path.as_str()))
                || world.guarded().iter().any(|own| holds(path, own))
        })
    }

    /// Whether it lies inside temp, and is not all of it.
    pub(crate) fn is_temp_file(&self, world: &World) -> bool {
        let picked = self.tree.as_ref().is_some_and(|filter| !filter.picks_all());
        let whole = |path: &AbsPath| world.is_temp_root(path);
        self.place(world) == Place::Temp && (picked || !self.real.iter().chain(&self.emptied()).any(whole))
    }

    /// Whether it has a well-known name, or lies in a folder that has, with no tracked file in it.
    pub(crate) fn is_build_output(&self, world: &World) -> bool {
        let Some((path, project)) = self.real.as_ref().zip(world.project.as_ref()) else { return false };
        let mut inside =
            path.ancestors().take_while(|folder| folder.below(project).is_some_and(|rest| !rest.is_empty()));
        let tracks_none = |folder: &AbsPath, picks: &dyn Fn(&str) -> bool| {
            tracked_below(world, folder).is_some_and(|files| !files.iter().any(|file| picks(&file.path)))
        };
        let by_filter = self.tree.as_ref().is_some_and(|filter| {
            !filter.only.is_empty()
                && path.within(project)
                && filter.only.iter().all(|glob| names::is_build_output(glob))
                && tracks_none(path, &|file| file.split('/').any(|name| filter.may_pick(name)))
        });
        by_filter || inside.any(|folder| names::is_build_output(folder.name()) && tracks_none(&folder, &|_| true))
    }

    /// What `access` does to it, given whether it is there.
    pub(crate) fn accessed(self, world: &World, access: Access) -> Operation {
        let is_new = || self.real.as_ref().is_some_and(|path| !world.machine.exists(path));
        match access {
            Access::List => Operation::List(self),
            Access::Read => Operation::Read(self, None),
            Access::Write | Access::Edit if is_new() => Operation::Write(self, WriteMode::Create),
            Access::Write => Operation::Write(self, WriteMode::Replace),
            Access::Edit => Operation::Write(self, WriteMode::Edit),
            Access::Delete => Operation::Delete(self),
            Access::Load => Operation::Load(self),
        }
    }

    /// Whether git's index has it, or a file below it.
    pub(crate) fn is_tracked(&self, world: &World) -> bool {
        self.real.as_ref().and_then(|path| tracked_below(world, path)).is_some_and(|files| !files.is_empty())
    }

    /// Whether git holds the file's present content.
    pub(crate) fn is_recoverable(&self, world: &World) -> bool {
        let Some(path) = &self.real else { return false };
        let stat = world.machine.files.stat(path).filter(|stat| stat.kind == FileKind::File);
        let unchanged = |file: &IndexEntry| {
            file.staged.zip(stat).is_some_and(|((size, (seconds, nanos)), stat)| {
                u64::from(size) == stat.size && seconds == stat.modified.0 && (nanos == 0 || nanos == stat.modified.1)
            })
        };
        tracked_below(world, path).is_some_and(|files| files.iter().any(unchanged))
    }
}

impl Filter {
    fn picks_all(&self) -> bool {
        self.only.is_empty() || self.only.iter().any(|glob| glob.chars().all(|c| "*?.".contains(c)))
    }

    pub(super) fn may_pick(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|glob| names::glob_may_match(glob, name))
    }
}

/// The index entries at or below `path`, named relative to it. `None` if the index cannot be read.
pub(super) fn tracked_below(world: &World, path: &AbsPath) -> Option<Vec<IndexEntry>> {
    let Some(repo) = Repo::around(&world.machine, path) else { return Some(Vec::new()) };
    let index = world.machine.files.index(&repo.git_dir.join("index"))?;
    let folder = path.below(&repo.root)?;
    let first = index.partition_point(|entry| entry.path.as_str() < folder);
    let near = index.iter().skip(first).take_while(|entry| entry.path.starts_with(folder));
    let relative = |entry: &IndexEntry| {
        let rest = if folder.is_empty() { &entry.path } else { strip_folder(&entry.path, folder)? };
        Some(IndexEntry { path: rest.to_owned(), ..*entry })
    };
    Some(near.filter_map(relative).collect())
}
