//! From words, which may have holes, to the paths that they name.

use std::cell::RefCell;
use std::rc::Rc;

use crate::model::{AbsPath, Access, Filter, Hole, Taint, Target, any_from, holes, is_known};
use crate::world::{FileKind, Place, World};

const MAX_SENTINEL: u64 = 4096;

/// Paths below `root`, printed as seen from `cwd`.
#[derive(PartialEq, Eq)]
struct Tree {
    root: String,
    cwd: Option<AbsPath>,
    filter: Rc<Filter>,
}

const MAX_NAMES: usize = 1000;

/// Turns one call's words into paths. It remembers what each of the call's holes stands for.
pub(crate) struct PathResolver {
    pub world: Rc<World>,
    trees: RefCell<Vec<Tree>>,
    /// For some of `trees`, whether a link among its paths leads to a folder elsewhere.
    ways_out: RefCell<rustc_hash::FxHashMap<u32, bool>>,
    /// Words that came from `folder/*`.
    pub(super) swept: RefCell<rustc_hash::FxHashSet<String>>,
    /// Words spelled as a sentinel's path.
    pub(super) sentinels: RefCell<Vec<String>>,
}

impl PathResolver {
    pub fn new(world: Rc<World>) -> Self {
        Self {
            world,
            trees: RefCell::default(),
            ways_out: RefCell::default(),
            swept: RefCell::default(),
            sentinels: RefCell::default(),
        }
    }

    /// A word for paths below `root`.
    pub fn any_path(&self, cwd: Option<&AbsPath>, root: &str, filter: Filter) -> String {
        if !is_known(root) || root.starts_with('-') {
            return Hole::Any.word();
        }
        let tree = Tree { root: root.to_owned(), cwd: cwd.cloned(), filter: Rc::new(filter) };
        let mut trees = self.trees.borrow_mut();
        let index = trees.iter().position(|seen| *seen == tree).unwrap_or(trees.len());
        if index == trees.len() {
            trees.push(tree);
        }
        Hole::Within(index as u32).word()
    }

    /// Whether `word` may start with `letter`, as far as the folder of the found path that it starts with tells.
    pub fn may_start_with(&self, word: &str, letter: char) -> bool {
        let Some(Hole::Within(index)) = word.chars().next().and_then(Hole::of) else { return true };
        let trees = self.trees.borrow();
        let Some(Tree { root, cwd: Some(cwd), .. }) = trees.get(index as usize) else { return true };
        // Some programs leave out a leading `./`, and some print whole paths.
        let printed = root.split('/').find(|name| !matches!(*name, "" | "."));
        matches!(letter, '.' | '/')
            || printed.map_or_else(
                || {
                    let names = self.world.machine.files.list(&cwd.join(root), MAX_NAMES);
                    names.len() >= MAX_NAMES || names.iter().any(|entry| entry.name.starts_with(letter))
                },
                |name| name.starts_with(letter),
            )
    }

    /// One item of `output`, split at line ends or NULs: a path if it lists plainly named ones, else anything.
    pub fn item_of(&self, output: &str, nul: bool) -> String {
        let item = output.trim_end_matches('\n');
        let plain = |tree: &Tree| {
            let root = Target::new(&self.world, tree.cwd.as_ref(), &tree.root, true).real;
            let prefixed = nul && !tree.filter.tracked && tree.root.starts_with(['.', '/']);
            tree.filter.nul == nul
                && (nul || !tree.root.contains(|c: char| c.is_whitespace() || "*?[\\'\"".contains(c)))
                && root.is_some_and(|root| prefixed || !tree.filter.may_print_odd_name(&self.world, &root))
        };
        match Hole::alone(item) {
            Some(Hole::Within(index)) if self.trees.borrow().get(index as usize).is_some_and(plain) => item.to_owned(),
            Some(Hole::Token | Hole::Name) if !nul => item.to_owned(),
            _ => any_from(output),
        }
    }

    /// The path that `word` names for this `access`, which reaches below it if there is a `tree` filter.
    pub fn target(&self, cwd: Option<&AbsPath>, word: &str, access: Access, tree: Option<Rc<Filter>>) -> Target {
        let follow = access != Access::Delete;
        if is_known(word) {
            let sweeps = !follow && self.swept.borrow().contains(word);
            return Target { tree, sweeps, ..Target::new(&self.world, cwd, word, follow) };
        }
        if let Some(Hole::Within(index)) = Hole::alone(word) {
            return self.within(cwd, index, access, tree.as_deref());
        }
        // A run-time number may name anything in the project, but in temp it is the usual way to a fresh name.
        let padded = |name: &str| is_known(name) || name.contains(|c: char| c.is_ascii_alphabetic());
        if holes(word).all(|hole| hole == Hole::Token) && word.split('/').all(padded) {
            let target = Target::new(&self.world, cwd, &word.replace(|c| Hole::of(c).is_some(), "0"), follow);
            if target.is_temp_file(&self.world) {
                return Target { tree, ..target };
            }
        }
        Target { tree, ..Target::default() }
    }

    fn within(&self, cwd: Option<&AbsPath>, index: u32, access: Access, deeper: Option<&Filter>) -> Target {
        let trees = self.trees.borrow();
        let same_folder = |tree: &&Tree| tree.root.starts_with('/') || tree.cwd.as_ref() == cwd;
        let Some(tree) = trees.get(index as usize).filter(same_folder) else { return Target::default() };
        // A path given by name is opened even if it is a link, and all below a folder comes with it.
        let mut filter = Filter { links: tree.filter.links || !tree.filter.files, ..Filter::clone(&tree.filter) };
        if let Some(deeper) = deeper.filter(|deeper| !filter.files && !deeper.files) {
            // What is deleted is still known by the names that were picked.
            let only = if access == Access::Delete { filter.only } else { deeper.only.clone() };
            filter = Filter { only, links: true, ..Filter::default() };
        }
        let root = Target::new(&self.world, cwd, &tree.root, true);
        // The rules look for links in a tree that is read or changed, but not in one that is listed.
        if access == Access::List && filter.links {
            let mut known = self.ways_out.borrow_mut();
            let search = || root.real.as_ref().is_some_and(|root| tree.filter.may_pick_way_out(&self.world, root));
            if *known.entry(index).or_insert_with(search) {
                return Target::default();
            }
        }
        Target { tree: Some(Rc::new(filter)), ..root }
    }

    /// The content of a sentinel: `Some(None)` if it is missing, and `None` if `target` is not a safe one.
    pub(super) fn sentinel(&self, target: &Target) -> Option<Option<String>> {
        let (named, real) = target.named.as_ref().zip(target.real.as_ref())?;
        let machine = &self.world.machine;
        let spelled = self.sentinels.borrow().iter().any(|word| AbsPath::new(word).as_ref() == Some(named));
        let linked = named.ancestors().take_while(|path| !self.world.is_temp_root(&machine.real(path)));
        if !spelled || target.place(&self.world) != Place::Temp || target.is_secret(&self.world) {
            return None;
        }
        if linked.into_iter().any(|path| machine.kind(&path) == Some(FileKind::Link)) {
            return None;
        }
        match machine.files.stat(real) {
            None => Some(None),
            Some(stat) if stat.kind == FileKind::File && stat.private => {
                machine.files.text(real, MAX_SENTINEL).filter(|text| is_known(text) && !text.contains('\0')).map(Some)
            }
            Some(_) => None,
        }
    }

    pub fn taint_of(&self, target: &Target) -> Taint {
        let holds_home = self.world.home.as_ref().is_some_and(|home| target.holds(home));
        if holds_home || target.is_secret(&self.world) { Taint::SECRET } else { Taint::NONE }
    }
}
