//! What a program script can say that a command does.

use rhai::{Array, Dynamic, Map};

use crate::code::{inspect_awk, inspect_sed};
use crate::model::EffectKind::{Change, Delete, Fetch, Hazard, Inspect, Install, Interpret, List, Load, Query, Read};
use crate::model::{Effect, EffectKind, Filter, Hole, Taint, among, is_known};
use crate::programs::ProgramRun;
use crate::script::{Api, Audience, Outcome, Running, Text, strings};
use crate::shell::{Output, Start};

fn filter(fields: Map) -> Outcome<Filter> {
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
            _ => return Err(format!("a filter has no field {key}").into()),
        }
    }
    if !filter.only.iter().all(|glob| is_known(glob)) {
        filter.only.clear();
    }
    Ok(filter)
}

impl ProgramRun {
    fn touch_all(&mut self, kind: EffectKind, paths: Dynamic, tree: Option<Filter>) -> Outcome<()> {
        let tree = tree.map(std::rc::Rc::new);
        strings(paths)?.iter().for_each(|path| self.touch(kind, path, tree.clone()));
        Ok(())
    }

    fn write_folders_in(&mut self, names: &str) {
        for (name, folder) in self.invocation.env.clone().iter().filter_map(|entry| entry.split_once('=')) {
            if among(names, name) {
                self.touch(EffectKind::Write, folder, Some(Default::default()));
                self.found.accepted_env.extend([" ", name]);
            }
        }
    }

    fn command(&mut self, words: Array, env: Array, many: Option<String>) -> Outcome<()> {
        let (words, env) = (strings(words.into())?, strings(env.into())?);
        if !words.is_empty() {
            self.start(Start::Command { words, env, many });
        }
        Ok(())
    }
}

impl Running {
    fn shell_file(&mut self, path: &str, args: Vec<String>) -> Outcome<()> {
        let text = self.text(path);
        let run = self.program.as_mut().ok_or("this function is for program scripts, not rules")?;
        run.execute(path);
        run.body(text, [vec![path.to_owned()], args].concat());
        Ok(())
    }
}

#[rustfmt::skip]
pub(crate) fn define_effects(api: &mut Api) {
    api.section("Effects", Audience::Programs);
    define! { api, "lists(paths)",
        "Sees names or metadata, at any depth. Each of these takes a word or an array.",
        in program |run, paths: Dynamic| run.touch_all(List, paths, None)? }
    define! { api, "reads(paths)",
        "Reads a file; `-` is standard input.",
        in program |run, paths: Dynamic| run.touch_all(Read, paths, None)? }
    define! { api, "reads_tree(paths)",
        "Reads a file, or all below a folder.",
        in program |run, paths: Dynamic| run.touch_all(Read, paths, Some(Filter::default()))? }
    define! { api, "reads_tree(paths, filter)",
        "Reads the files below a folder that a filter lets through.",
        in program |run, paths: Dynamic, fields: Map| run.touch_all(Read, paths, Some(filter(fields)?))? }
    define! { api, "writes(paths)",
        "Creates or changes a file.",
        in program |run, paths: Dynamic| run.touch_all(EffectKind::Write, paths, None)? }
    define! { api, "writes_tree(paths)",
        "Creates or changes anything below a folder.",
        in program |run, paths: Dynamic| run.touch_all(EffectKind::Write, paths, Some(Filter::default()))? }
    define! { api, "deletes(paths)",
        "Removes a file or an empty folder.",
        in program |run, paths: Dynamic| run.touch_all(Delete, paths, None)? }
    define! { api, "deletes_tree(paths)",
        "Removes a folder with its contents.",
        in program |run, paths: Dynamic| run.touch_all(Delete, paths, Some(Filter::default()))? }
    define! { api, "deletes_tree(paths, filter)",
        "Removes what a filter picks below a folder.",
        in program |run, paths: Dynamic, fields: Map| run.touch_all(Delete, paths, Some(filter(fields)?))? }
    define! { api, "loads(paths)",
        "Runs code or obeys configuration from there.",
        in program |run, paths: Dynamic| run.touch_all(Load, paths, None)? }
    define! { api, "executes(path)",
        "Runs a script or binary.",
        in program |run, path: Text| run.execute(&path) }
    define! { api, "interprets(code)",
        "Runs inline code.",
        in program |run, code: Text| run.add(Effect { taint: Taint::of(&code), ..Effect::named(Interpret, "") }) }
    define! { api, "task(name)",
        "Runs a project task in the current folder.",
        in program |run, name: Text| run.here(EffectKind::Task, &name) }
    define! { api, "task(name, body)",
        "The same, with the task's shell text, which becomes parts.",
        in program |run, name: Text, body: Text| {
            run.here(EffectKind::Task, &name);
            run.body(Some(body.into()), Vec::new());
        } }
    define! { api, "installs()",
        "Installs what the project's lockfile names.",
        in program |run| run.here(Install, "") }
    define! { api, "inspects_repo()",
        "Reads the current folder's repository.",
        in program |run| run.here(Inspect, "") }
    define! { api, "changes_repo()",
        "Changes it and loses no work.",
        in program |run| run.here(Change, "") }
    define! { api, "queries(service)",
        "Only reads from the user's own forge, remote or registry.",
        in program |run, service: Text| run.add(Effect::named(Query, &service)) }
    define! { api, "fetches(urls)",
        "Downloads from a URL or host.",
        in program |run, urls: Dynamic| strings(urls)?.iter().for_each(|url| run.connect(Fetch, url)) }
    define! { api, "sends(urls)",
        "Sends data to a URL or host.",
        in program |run, urls: Dynamic| strings(urls)?.iter().for_each(|url| run.connect(EffectKind::Send, url)) }
    define! { api, "reads_environment()",
        "Prints the environment.",
        in program |run| run.add(Effect::named(EffectKind::Variable, "*")) }
    define! { api, "hazard(id)",
        "Does something known to be dangerous.",
        in program |run, id: Text| run.add(Effect::named(Hazard, &id)) }
    define! { api, "opaque(why)",
        "Does something else. `why` follows the command in a sentence.",
        in program |run, why: Text| run.give_up(&why) }
    define! { api, "inspect_sed(script)",
        "Records what a sed script reads, writes and runs.",
        in program |run, script: Text| run.inspected(inspect_sed(&script)) }
    define! { api, "inspect_awk(program)",
        "The same for awk.",
        in program |run, program: Text| run.inspected(inspect_awk(&program)) }

    api.section("Other commands", Audience::Programs);
    define! { api, "runs(words)",
        "Starts a command, which becomes a part.",
        in program |run, words: Array| run.command(words, Array::new(), None)? }
    define! { api, "runs(words, env)",
        "The same, with assignments such as `A=1`.",
        in program |run, words: Array, env: Array| run.command(words, env, None)? }
    define! { api, "runs_batch(words, item)",
        "Starts a command in which `item` stands for any number of words.",
        in program |run, words: Array, item: Text| run.command(words, Array::new(), Some(item.into()))? }
    define! { api, "runs_shell(text)",
        "Runs shell text, which becomes parts.",
        in program |run, text: Text| run.start(Start::Shell { text: text.into(), arguments: Vec::new(), body: false }) }
    define! { api, "runs_shell(text, args)",
        "The same, with `$0` and the arguments after it.",
        in program |run, text: Text, args: Array| {
            run.start(Start::Shell { text: text.into(), arguments: strings(args.into())?, body: false })
        } }
    define! { api, "runs_shell_file(path)",
        "Runs a shell script, whose body becomes parts.",
        in any |run, path: Text| run.shell_file(&path, Vec::new())? }
    define! { api, "runs_shell_file(path, args)",
        "The same, with arguments.",
        in any |run, path: Text, args: Array| run.shell_file(&path, strings(args.into())?)? }
    define! { api, "delegate(name, words)",
        "When this script ends, runs the script for `name` on the same part with these arguments.",
        in program |run, name: Text, words: Array| run.delegate(&name, strings(words.into())?) }
    define! { api, "also(name, words)",
        "The same if there is such a script, and otherwise nothing.",
        in program |run, name: Text, words: Array| {
            run.delegate(&name, strings(words.into())?);
            run.next.last_mut().into_iter().for_each(|step| step.optional = true);
        } }
    define! { api, "chdir(path)",
        "Moves the folder that later paths, tasks and commands start from.",
        in program |run, path: Text| {
            run.cwd = Some(run.target(List, &path, None)).filter(|target| target.tree.is_none()).and_then(|target| target.real);
        } }
    define! { api, "accepts_env(patterns)",
        "Declares these assignments harmless, as in `GOOS CGO_* PAGER=cat`. `␣` stands for a blank in a value.",
        in program |run, patterns: Text| run.found.accepted_env.extend([" ", &patterns]) }
    define! { api, "writes_env(names)",
        "Declares that these variables name a cache or output folder, which it writes below if the call sets them.",
        in program |run, names: Text| run.write_folders_in(&names) }

    api.section("Output", Audience::Programs);
    define! { api, "prints(word)",
        "Its whole output is this line.",
        in program |run, word: Text| run.found.output = Output::Text(format!("{word}\n")) }
    define! { api, "prints_file(path)",
        "Its output is that file.",
        in program |run, path: Text| run.found.output = Output::File(run.target(Read, &path, None)) }
    define! { api, "prints_input()",
        "Its output is its input.",
        in program |run| run.found.output = Output::Input }
    define! { api, "prints_some_lines()",
        "Its output is some of its input's lines, unchanged.",
        in program |run| run.found.output = Output::SomeLines }
    define! { api, "prints_child()",
        "The one command that it starts has its input, output and exit status.",
        in program |run| run.found.output = Output::Child }
    define! { api, "any_token() -> string",
        "Stands for digits or hex.",
        || Hole::Token.word() }
    define! { api, "any_name() -> string",
        "Stands for one word that is not an option.",
        || Hole::Name.word() }
    define! { api, "any_text() -> string",
        "Stands for any one word.",
        || Hole::Any.word() }
    define! { api, "any_path(root, filter) -> string",
        "Stands for paths below `root`.",
        in program |run, root: Text, fields: Map| {
            run.invocation.resolver.any_path(run.cwd.as_ref(), &root, filter(fields)?)
        } }
    define! { api, "input_item(nul) -> string",
        "Stands for one item of its input, split at line ends or at NULs.",
        in program |run, nul: bool| run.invocation.resolver.item_of(&run.invocation.input, nul) }
}
