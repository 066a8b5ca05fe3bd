//! What a program script can say that a command does on this machine.

use std::rc::Rc;

use rhai::{Dynamic, Map};

use crate::code::{Inspection, Unclear, inspect_awk, inspect_sed};
use crate::model::{Access, Filter, Operation, RepoChange, Search, Target, is_known};
use crate::programs::ProgramRun;
use crate::script::{Api, Audience, Outcome, Text, choose_from, named, strings};
use crate::world::FileKind;

pub(super) fn filter(fields: Map) -> Outcome<Filter> {
    let mut filter = Filter::default();
    for (key, value) in fields {
        let flag = || value.as_bool().map_err(|_| format!("a filter's {key} is true or false"));
        match key.as_str() {
            "only" => filter.only = strings(value)?,
            "skip" => filter.skip = strings(value)?,
            "hidden" => filter.hidden = flag()?,
            "tracked" => filter.tracked = flag()?,
            "links" => filter.links = flag()?,
            "files" => filter.files = flag()?,
            "nul" => filter.nul = flag()?,
            _ => {
                let fix = choose_from(&key, &["only", "skip", "hidden", "tracked", "links", "files", "nul"]);
                return Err(format!("a filter has no field {key}; {fix}").into());
            }
        }
    }
    if !filter.only.iter().all(|glob| is_known(glob)) {
        filter.only.clear();
    }
    Ok(filter)
}

impl ProgramRun {
    /// `fields` is the filter of an effect that reaches below its paths.
    fn tree(&mut self, fields: Option<Map>) -> Outcome<Option<Rc<Filter>>> {
        self.usage.spoke();
        let filter = fields.map(filter).transpose()?;
        // A glob that is not known filters nothing out, so the script has not relied on it.
        let globs = filter.iter().flat_map(|filter| &filter.skip);
        globs.filter(|glob| !is_known(glob)).for_each(|glob| self.usage.used(glob));
        Ok(filter.map(Rc::new))
    }

    fn touch_all(&mut self, access: Access, paths: Dynamic, fields: Option<Map>) -> Outcome<()> {
        let tree = self.tree(fields)?;
        strings(paths)?.iter().for_each(|path| self.touch(access, path, tree.clone()));
        Ok(())
    }

    fn change_all(&mut self, paths: Dynamic, fields: Option<Map>, operation: fn(Target) -> Operation) -> Outcome<()> {
        let tree = self.tree(fields)?;
        strings(paths)?.iter().for_each(|path| self.touch_as(Access::Write, path, tree.clone(), operation));
        Ok(())
    }

    fn search(&mut self, paths: Dynamic, patterns: Dynamic, prints_lines: bool, fields: Option<Map>) -> Outcome<()> {
        let (search, tree) = (Search { patterns: strings(patterns)?, prints_lines }, self.tree(fields)?);
        search.patterns.iter().for_each(|pattern| self.usage.used(pattern));
        for path in strings(paths)? {
            self.touch_as(Access::Read, &path, tree.clone(), |target| Operation::Read(target, Some(search.clone())));
        }
        Ok(())
    }

    fn rename(&mut self, old: &str, new: &str) {
        let Some(from) = self.operand(Access::Delete, old, None) else { return };
        // What is not there yet may turn out to be a folder.
        let machine = &self.invocation.resolver.world.machine;
        let is_file = from
            .real
            .as_ref()
            .and_then(|path| machine.kind(&machine.real(path)))
            .is_some_and(|kind| kind != FileKind::Dir);
        let tree = (!is_file || from.tree.is_some()).then(Rc::default);
        self.touch_as(Access::Write, new, tree, |to| Operation::Move { from, to });
    }

    fn inspected(&mut self, text: &str, found: Inspection) {
        self.usage.used(text);
        found.paths.iter().for_each(|(access, path)| self.touch(*access, path, None));
        found.problem.iter().for_each(|problem| self.doubt(&problem.to_string()));
        if found.problem == Some(Unclear::Runs) {
            self.report(Operation::Interpret, text);
        }
        if found.environment {
            self.add(Operation::Variable(None).into());
        }
    }

    fn add_here(&mut self, operation: impl FnOnce(Target) -> Operation) {
        self.add(operation(self.here()).into());
    }
}

pub(super) fn define(api: &mut Api<ProgramRun>) {
    define_paths(api);
    define_others(api);
}

#[rustfmt::skip]
fn define_paths(api: &mut Api<ProgramRun>) {
    api.section("Effects on files", Audience::Programs);
    define! { api, "lists(paths)",
        "Sees names or metadata, at any depth. Wherever it says `paths`, give a word or an array.",
        with |run, paths: Dynamic| run.touch_all(Access::List, paths, None)? }
    define! { api, "reads(paths)",
        "Reads a file; `-` is standard input.",
        with |run, paths: Dynamic| run.touch_all(Access::Read, paths, None)? }
    define! { api, "reads_tree(paths)",
        "Reads a file, or all below a folder.",
        with |run, paths: Dynamic| run.touch_all(Access::Read, paths, Some(Map::new()))? }
    define! { api, "reads_tree(paths, filter)",
        "Reads the files below a folder that a filter lets through.",
        with |run, paths: Dynamic, fields: Map| run.touch_all(Access::Read, paths, Some(fields))? }
    define! { api, "searches(paths, patterns, prints_lines)",
        "Reads a file to look for patterns. `prints_lines` is false if it prints only names or counts.",
        with |run, paths: Dynamic, patterns: Dynamic, lines: bool| run.search(paths, patterns, lines, None)? }
    define! { api, "searches(paths, patterns, prints_lines, filter)",
        "The same for the files below a folder that a filter lets through.",
        with |run, paths: Dynamic, patterns: Dynamic, lines: bool, fields: Map| run.search(paths, patterns, lines, Some(fields))? }
    define! { api, "writes(paths)",
        "Creates a file, or replaces its content.",
        with |run, paths: Dynamic| run.touch_all(Access::Write, paths, None)? }
    define! { api, "writes_tree(paths)",
        "The same for anything below a folder.",
        with |run, paths: Dynamic| run.touch_all(Access::Write, paths, Some(Map::new()))? }
    define! { api, "edits(paths)",
        "Creates a file, appends to it, or rewrites it from its present content.",
        with |run, paths: Dynamic| run.touch_all(Access::Edit, paths, None)? }
    define! { api, "edits_tree(paths)",
        "The same for anything below a folder.",
        with |run, paths: Dynamic| run.touch_all(Access::Edit, paths, Some(Map::new()))? }
    define! { api, "moves(from, to)",
        "Gives a file or folder a new path.",
        with |run, from: Text, to: Text| run.rename(&from, &to) }
    define! { api, "makes_folder(paths)",
        "Makes a folder.",
        with |run, paths: Dynamic| run.change_all(paths, None, Operation::NewFolder)? }
    define! { api, "changes_mode(paths)",
        "Changes permissions or owners.",
        with |run, paths: Dynamic| run.change_all(paths, None, Operation::ModeChange)? }
    define! { api, "changes_mode_tree(paths)",
        "The same for anything below a folder.",
        with |run, paths: Dynamic| run.change_all(paths, Some(Map::new()), Operation::ModeChange)? }
    define! { api, "deletes(paths)",
        "Removes a file or an empty folder.",
        with |run, paths: Dynamic| run.touch_all(Access::Delete, paths, None)? }
    define! { api, "deletes_tree(paths)",
        "Removes a folder with its contents.",
        with |run, paths: Dynamic| run.touch_all(Access::Delete, paths, Some(Map::new()))? }
    define! { api, "deletes_tree(paths, filter)",
        "Removes what a filter picks below a folder.",
        with |run, paths: Dynamic, fields: Map| run.touch_all(Access::Delete, paths, Some(fields))? }
}

#[rustfmt::skip]
fn define_others(api: &mut Api<ProgramRun>) {
    api.section("Other effects on this machine", Audience::Programs);
    define! { api, "loads(paths)",
        "Runs code or obeys configuration from there.",
        with |run, paths: Dynamic| run.touch_all(Access::Load, paths, None)? }
    define! { api, "executes(path)",
        "Runs a script or binary.",
        with |run, path: Text| run.execute(&path, None) }
    define! { api, "interprets(code)",
        "Runs inline code.",
        with |run, code: Text| run.report(Operation::Interpret, &code) }
    define! { api, "task(name)",
        "Runs a project task in the current folder.",
        with |run, name: Text| run.task(&name, None) }
    define! { api, "task(name, body)",
        "The same, with the task's shell text, which becomes parts.",
        with |run, name: Text, body: Text| run.task(&name, Some(body.into())) }
    define! { api, "installs()",
        "Installs what the project's lockfile names.",
        with |run| run.add_here(Operation::Install) }
    define! { api, "inspects_repo()",
        "Reads the current folder's repository.",
        with |run| run.add_here(Operation::Inspect) }
    define! { api, "changes_repo()",
        "Changes it and loses no work.",
        with |run| run.add_here(|folder| Operation::Change(folder, RepoChange::Other)) }
    define! { api, "changes_repo(action)",
        "The same, where the change is a `commit`, a `reset`, a `switch` of branch or a new `tag`.",
        with |run, action: Text| {
            let change = named(&action, "a change to a repository")?;
            run.add_here(|folder| Operation::Change(folder, change))
        } }
    define! { api, "reads_environment()",
        "Prints the environment.",
        with |run| run.add(Operation::Variable(None).into()) }
    define! { api, "hazard(id)",
        "Does something known to be dangerous. An id that hallpass does not have is an error.",
        with |run, id: Text| run.add(Operation::Hazard(named(&id, "a hazard")?).into()) }
    define! { api, "opaque(why)",
        "Does something that is not understood. `why` follows the command in a sentence.",
        with |run, why: Text| run.doubt(&why) }
    define! { api, "inspect_sed(script)",
        "Records what a sed script reads, writes and runs.",
        with |run, script: Text| run.inspected(&script, inspect_sed(&script)) }
    define! { api, "inspect_awk(program)",
        "The same for awk.",
        with |run, program: Text| run.inspected(&program, inspect_awk(&program)) }
}
