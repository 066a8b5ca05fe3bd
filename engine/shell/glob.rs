//! Expands a glob against the files that are there, as the shell will.

use wildmatch::WildMatch;

use super::fields::{Count, Field};
use super::state::State;
use super::walker::{Io, Walker};
use crate::model::{AbsPath, Access, EffectKind, Filter, Hole, is_known};
use crate::shell::syntax::Parsed;
use crate::world::{FileKind, Place};

const MAX_MATCHES: usize = 1000;
const MAX_LISTED: usize = 20_000;

/// One component of a glob, widened to `*` and `?` alone.
struct Component {
    text: String,
    is_glob: bool,
    /// It matches exactly what the shell's would.
    exact: bool,
}

impl Component {
    /// Each character comes with whether it is unquoted.
    fn new(chars: &[(char, bool)]) -> Self {
        let opens = chars.iter().position(|c| *c == ('[', true));
        let class = opens.zip(chars.iter().rposition(|(c, _)| *c == ']')).filter(|(open, close)| open + 1 < *close);
        let is_glob = class.is_some() || chars.iter().any(|(c, bare)| *bare && matches!(c, '*' | '?'));
        let kept = chars.iter().enumerate().filter_map(|(at, (c, _))| match class {
            Some((open, close)) if (open..=close).contains(&at) => (at == open).then_some('*'),
            _ => Some(*c),
        });
        let quoted_wildcard = chars.iter().any(|(c, bare)| !bare && matches!(c, '*' | '?'));
        let text: String = kept.collect();
        Self { exact: !is_glob || !(class.is_some() || quoted_wildcard || text.contains('\\')), text, is_glob }
    }
}

impl Walker<'_> {
    pub fn glob(&mut self, chars: &[(char, bool)], text: String, state: &State, io: &Io) -> Parsed<Vec<Field>> {
        // zsh lets a class hold a slash.
        let mut classes = chars
            .split(|c| *c == ('[', true))
            .skip(1)
            .filter_map(|rest| rest.get(..rest.iter().position(|(c, _)| *c == ']')?));
        if classes.any(|class| class.iter().any(|(c, _)| *c == '/')) {
            return Ok(vec![(text + Hole::Wild.word().as_str(), Count::One)]);
        }
        let components: Vec<Component> = chars.split(|(c, _)| *c == '/').map(Component::new).collect();
        let Some(first) = components.iter().position(|component| component.is_glob) else {
            // In zsh a bracket that is not closed is an error, unless it stands alone.
            if text != "[" {
                self.may_abort(state, io);
            }
            return Ok(vec![(text, Count::One)]);
        };
        let (fixed, open) = components.split_at(first);
        let prefix: String = fixed.iter().map(|component| format!("{}/", component.text)).collect();
        let root = if prefix.is_empty() { "." } else { &prefix };
        let listing = self.effect_on(Access::List, root, state);
        let place = listing.target(EffectKind::List).map(|target| target.place(&self.resolver.world));
        let folder = listing.target(EffectKind::List).and_then(|target| target.real.clone());
        if place != Some(Place::Project) {
            self.add_shell(&text, listing, io);
        }
        let climbs =
            open.iter().any(|component| component.text == ".." || component.text == ".*" || component.text == ".?");
        let Some(folder) = folder else { return Ok(vec![(Hole::Wild.word(), Count::One)]) };
        let (matches, complete) = self.matches(&folder, open)?;
        let mut words: Vec<String> = matches.iter().map(|rest| format!("{prefix}{rest}")).collect();
        if words.iter().any(|word| !is_known(word) || word.contains(char::REPLACEMENT_CHARACTER)) {
            return Ok(vec![(Hole::Wild.word(), Count::One)]);
        }
        for rest in matches.iter().filter(|_| open.len() > 1) {
            let seen = self.effect_on(Access::List, &format!("{prefix}{rest}/.."), state);
            if seen.target(EffectKind::List).map(|target| target.place(&self.resolver.world)) != place {
                self.add_shell(&text, seen, io);
            }
        }
        // zsh reads `**/` as any depth, and files that the call makes are not on disk yet.
        let recursive = open.len() > 1 && open.iter().any(|component| component.text.starts_with("**"));
        // bash merges the slashes in `*//a`.
        let doubles_slash = open.iter().rev().skip(1).any(|component| component.text.is_empty());
        let matches_as_shell =
            open.iter().all(|component| component.exact) && !doubles_slash && self.can_climb(root, state);
        let widened = !words.is_empty() && !matches_as_shell;
        let exact = complete && !recursive && !widened && !self.changed_files;
        // In zsh a glob with no match is an error.
        if words.is_empty() || !exact {
            self.may_abort(state, io);
        }
        if words.is_empty() || widened {
            words.push(text.clone());
        }
        if open.iter().all(|component| matches!(component.text.as_str(), "*" | ".*" | "")) {
            self.resolver.swept.borrow_mut().extend(words.iter().cloned());
        }
        // Any depth includes none.
        let at_top = if recursive { self.resolver.world.machine.files.list(&folder, MAX_LISTED) } else { Vec::new() };
        let lists_option = words.iter().chain(at_top.iter().map(|entry| &entry.name)).any(|word| word.starts_with('-'));
        let mut fields: Vec<Field> = words.into_iter().map(|word| (word, Count::One)).collect();
        let further = Count::BesideOrInstead(fields.len());
        // An old bash matches `..` with `.*`.
        if climbs || (!exact && (text.starts_with('-') || (prefix.is_empty() && (!complete || lists_option)))) {
            let attached =
                text.starts_with('-') && text.split(['*', '?', '[']).next().is_some_and(|head| head.contains('='));
            fields.extend((climbs || !attached || widened).then(|| (Hole::Wild.word(), further)));
        } else if !exact {
            let name =
                open.last().map(|component| component.text.clone()).filter(|name| !matches!(name.as_str(), "" | "*"));
            let filter = Filter { only: name.into_iter().collect(), shallow: open.len() == 1, ..Filter::default() };
            fields.push((self.resolver.any_path(self.real_cwd(state).as_ref(), root, filter), further));
        }
        Ok(fields)
    }

    /// The matches below `folder`, and whether they are all of them.
    fn matches(&mut self, folder: &AbsPath, components: &[Component]) -> Parsed<(Vec<String>, bool)> {
        let machine = self.resolver.world.machine.clone();
        let (mut found, mut complete) = (vec![String::new()], true);
        for (index, component) in components.iter().enumerate() {
            let (glob, slash) = (WildMatch::new(&component.text), if index + 1 < components.len() { "/" } else { "" });
            let mut next = Vec::new();
            for above in &found {
                let Some(real) = machine.resolve(folder, above, true) else { continue };
                if machine.kind(&real) != Some(FileKind::Dir) {
                    continue;
                }
                if !component.is_glob {
                    next.extend(
                        machine
                            .exists(&real.join(&component.text))
                            .then(|| format!("{above}{}{slash}", component.text)),
                    );
                    continue;
                }
                let entries = machine.files.list(&real, MAX_LISTED);
                self.spend(entries.len() * 16 + 256)?;
                // Whether `?` takes a whole accented letter depends on the locale.
                complete &= entries.len() < MAX_LISTED
                    && (!component.text.contains('?') || entries.iter().all(|e| e.name.is_ascii()));
                let visible =
                    entries.iter().filter(|entry| !entry.name.starts_with('.') || component.text.starts_with('.'));
                next.extend(
                    visible
                        .filter(|entry| glob.matches(&entry.name))
                        .map(|entry| format!("{above}{}{slash}", entry.name)),
                );
            }
            next.sort();
            complete &= next.len() <= MAX_MATCHES;
            next.truncate(MAX_MATCHES);
            found = next;
        }
        Ok((found, complete))
    }
}
