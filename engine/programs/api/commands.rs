//! What a program script can say about the commands that a command starts, and about what it prints.

use std::rc::Rc;

use rhai::{Array, Map};

use super::effects::filter;
use crate::model::{Access, Hole, among};
use crate::programs::ProgramRun;
use crate::script::{Api, Audience, Outcome, Text, file_text, strings};
use crate::shell::{Output, Start};

impl ProgramRun {
    fn command(&mut self, words: Array, env: Array, many: Option<String>) -> Outcome<()> {
        let (words, env) = (strings(words)?, strings(env)?);
        self.usage.spoke();
        if !words.is_empty() {
            self.start(Start::Command { words, env, many });
        }
        Ok(())
    }

    fn shell(&mut self, text: Text, arguments: Vec<String>) {
        self.start(Start::Shell { text: text.into(), arguments, body_of: None });
    }

    fn shell_file(&mut self, path: &str, args: Vec<String>) {
        let text = file_text(self, path);
        args.iter().for_each(|word| self.usage.used(word));
        self.execute(path, text.map(|text| (text, [vec![path.to_owned()], args].concat())));
    }

    fn write_folders_in(&mut self, names: &str) {
        for (name, folder) in self.invocation.env.clone().iter().filter_map(|entry| entry.split_once('=')) {
            if among(names, name) {
                self.touch(Access::Write, folder, Some(Rc::default()));
                self.found.accepted_env.extend([" ", name]);
            }
        }
    }
}

#[rustfmt::skip]
pub(super) fn define(api: &mut Api<ProgramRun>) {
    api.section("Other commands", Audience::Programs);
    define! { api, "runs(words)",
        "Starts a command, which becomes a part.",
        with |run, words: Array| run.command(words, Array::new(), None)? }
    define! { api, "runs(words, env)",
        "The same, with assignments such as `A=1`.",
        with |run, words: Array, env: Array| run.command(words, env, None)? }
    define! { api, "runs_batch(words, item)",
        "Starts a command in which `item` stands for any number of words.",
        with |run, words: Array, item: Text| run.command(words, Array::new(), Some(item.into()))? }
    define! { api, "runs_shell(text)",
        "Runs shell text, which becomes parts.",
        with |run, text: Text| run.shell(text, Vec::new()) }
    define! { api, "runs_shell(text, args)",
        "The same, with `$0` and the arguments after it.",
        with |run, text: Text, args: Array| run.shell(text, strings(args)?) }
    define! { api, "runs_shell_file(path)",
        "Runs a shell script, whose body becomes parts.",
        with |run, path: Text| run.shell_file(&path, Vec::new()) }
    define! { api, "runs_shell_file(path, args)",
        "The same, with arguments.",
        with |run, path: Text, args: Array| run.shell_file(&path, strings(args)?) }
    define! { api, "delegate(name, words)",
        "When this script ends, runs the script for `name` on the same part with these arguments.",
        with |run, name: Text, words: Array| run.delegate(&name, strings(words)?, false) }
    define! { api, "also(name, words)",
        "The same if there is such a script, and otherwise nothing.",
        with |run, name: Text, words: Array| run.delegate(&name, strings(words)?, true) }
    define! { api, "chdir(path)",
        "Moves the folder that later paths, tasks and commands start from.",
        with |run, path: Text| {
            run.usage.used_as_path(&path);
            run.turn.cwd = Some(run.target(Access::List, &path, None)).filter(|target| target.tree.is_none()).and_then(|target| target.real);
        } }
    define! { api, "accepts_env(patterns)",
        "Declares these assignments harmless, as in `GOOS CGO_* PAGER=cat`. `␣` stands for a blank in a value.",
        with |run, patterns: Text| run.found.accepted_env.extend([" ", &patterns]) }
    define! { api, "writes_env(names)",
        "Declares that these variables name a cache or output folder, which it writes below if the call sets them.",
        with |run, names: Text| run.write_folders_in(&names) }

    api.section("Output", Audience::Programs);
    define! { api, "prints(word)",
        "Its whole output is this line.",
        with |run, word: Text| {
            run.usage.used(&word);
            run.found.output = Output::Text(format!("{word}\n"));
        } }
    define! { api, "prints_file(path)",
        "Its output is that file.",
        with |run, path: Text| run.found.output = Output::File(run.target(Access::Read, &path, None)) }
    define! { api, "prints_input()",
        "Its output is its input.",
        with |run| run.found.output = Output::Input }
    define! { api, "prints_some_lines()",
        "Its output is some of its input's lines, unchanged.",
        with |run| run.found.output = Output::SomeLines }
    define! { api, "prints_child()",
        "The one command that it starts has its input, output and exit status.",
        with |run| run.found.output = Output::Child }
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
        with |run, root: Text, fields: Map| {
            run.invocation.resolver.any_path(run.turn.cwd.as_ref(), &root, filter(fields)?)
        } }
    define! { api, "input_item(nul) -> string",
        "Stands for one item of its input, split at line ends or at NULs.",
        with |run, nul: bool| run.invocation.resolver.item_of(&run.invocation.input, nul) }
}
