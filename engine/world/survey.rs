//! Capped walks that find out what a program would meet below a folder.

use super::target::tracked_below;
use super::{FileKind, World, names};
use crate::model::{AbsPath, Filter, Target, wildcard};

const MAX_ENTRIES: usize = 20_000;
const MAX_ENTRIES_OF_CALL: usize = 3 * MAX_ENTRIES;

struct Found<'a> {
    path: &'a AbsPath,
    kind: FileKind,
    /// The filter's name globs let it through.
    picked: bool,
}

impl Target {
    /// Whether reading the tree would open a secret or follow a link out of its place. True when in doubt.
    pub(crate) fn may_reach_secret(&self, world: &World) -> bool {
        let Some((root, filter)) = self.real.as_ref().zip(self.tree.as_deref()) else { return false };
        let source_only = !filter.only.is_empty() && filter.only.iter().all(|glob| names::rules_out_secrets(glob));
        if (source_only || !filter.hidden || filter.tracked) && !filter.links && world.secrets.is_empty() {
            return false;
        }
        any_below(world, root, filter, &|found| match found.kind {
            FileKind::Link => filter.links && link_is_unsafe(world, root, found),
            FileKind::Dir => names::is_secret_folder(found.path.name()),
            FileKind::File | FileKind::Special => found.picked && world.is_secret(found.path),
        })
    }

    /// Whether changing the tree could touch a repository, a secret, a guarded file or a link. True when in doubt.
    pub(crate) fn may_reach_protected(&self, world: &World, also: &str) -> bool {
        let Some((root, filter)) = self.real.as_ref().zip(self.tree.as_deref()) else { return false };
        any_below(world, root, filter, &|found| {
            let target = Target { real: Some(found.path.clone()), ..Target::default() };
            let protected = || target.is_named(world, also) || target.is_secret(world) || target.is_guarded(world);
            found.picked && ((found.kind == FileKind::Link && !filter.files) || protected())
        })
    }
}

impl Filter {
    /// Whether it could pick a link to a folder in another place. True when in doubt.
    pub(crate) fn may_pick_way_out(&self, world: &World, root: &AbsPath) -> bool {
        let leads_out = |link: &AbsPath| {
            let real = world.machine.real(link);
            world.machine.kind(&real) == Some(FileKind::Dir) && world.place(&real) != world.place(root)
        };
        any_below(world, root, self, &|found| found.picked && found.kind == FileKind::Link && leads_out(found.path))
    }

    /// Whether a printed name could be split, globbed or taken for an option. True when in doubt.
    pub(crate) fn may_print_odd_name(&self, world: &World, root: &AbsPath) -> bool {
        let odd = |c: char| c.is_whitespace() || c.is_control() || "*?\\'\"".contains(c);
        any_below(world, root, self, &|found| {
            let name = found.path.below(root).unwrap_or_default();
            found.picked && (name.starts_with('-') || (!self.nul && name.contains(odd)))
        })
    }
}

fn link_is_unsafe(world: &World, root: &AbsPath, link: &Found<'_>) -> bool {
    let target = Target::new(world, None, link.path.as_str(), true);
    match target.real.as_ref().map(|real| (real, world.machine.kind(real))) {
        // The walk covers a linked folder only if it lies in the tree anyway.
        Some((real, Some(FileKind::Dir))) => !real.within(root) || target.is_secret(world),
        _ => link.picked && (target.is_secret(world) || target.place(world) != world.place(root)),
    }
}

fn any_below(world: &World, root: &AbsPath, filter: &Filter, test: &dyn Fn(&Found<'_>) -> bool) -> bool {
    // A call that ran out of time would lose the objections that it has earned.
    let is_spent = || world.surveyed.replace(world.surveyed.get() + 1) >= MAX_ENTRIES_OF_CALL;
    let check = |path: &AbsPath, kind| is_spent() || test(&Found { path, kind, picked: filter.may_pick(path.name()) });
    if is_spent() {
        return true;
    }
    if filter.tracked {
        let kind = |link: bool| if link { FileKind::Link } else { FileKind::File };
        return tracked_below(world, root).is_none_or(|files| {
            files.len() > MAX_ENTRIES || files.iter().any(|file| check(&root.join(&file.path), kind(file.link)))
        });
    }
    let mut budget = MAX_ENTRIES;
    let mut folders = std::collections::VecDeque::from([root.clone()]);
    while let Some(folder) = folders.pop_front() {
        for entry in world.machine.files.list(&folder, budget + 1) {
            let Some(left) = budget.checked_sub(1) else { return true };
            budget = left;
            let skips = |glob: &String| match glob.strip_suffix('/') {
                Some(glob) => entry.kind == FileKind::Dir && wildcard(glob, &entry.name),
                None => entry.kind == FileKind::File && wildcard(glob, &entry.name),
            };
            let skipped = filter.skip.iter().any(skips);
            if skipped || (!filter.hidden && entry.name.starts_with('.')) {
                if is_spent() {
                    return true;
                }
                continue;
            }
            let path = folder.join(&entry.name);
            if entry.name.contains(char::REPLACEMENT_CHARACTER) || check(&path, entry.kind) {
                return true;
            }
            if entry.kind == FileKind::Dir && !filter.shallow && !path.as_str().ends_with("/.git/objects") {
                folders.push_back(path);
            }
        }
    }
    false
}
