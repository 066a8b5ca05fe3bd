//! A program script's view of its command.

use rhai::Dynamic;

use super::{Args, ParsesOptions};
use crate::programs::{Options, ProgramRun};
use crate::script::{Api, Audience, Text, array, strings};

/// `part` in a program script. What it shows is in the running script's state.
#[derive(Clone, Copy)]
pub(crate) struct CommandView;

impl ParsesOptions for ProgramRun {
    fn parsed(&mut self, words: &[String], options: &Options) {
        self.usage.parsed(words, &options.operands);
        for (access, path) in &options.paths {
            self.usage.took(path);
            self.touch(*access, path, None);
        }
        options.problem.iter().for_each(|problem| self.doubt_arguments(problem));
    }

    fn took(&mut self, value: &str) {
        self.usage.took(value);
    }
}

#[rustfmt::skip]
pub(super) fn define(api: &mut Api<ProgramRun>) {
    api.section("The command in a program script", Audience::Programs);
    define! { api, "part.program -> string",
        "The program's name, without its folder.",
        with |run, _part: &mut CommandView| {
            run.invocation.words.first().and_then(|word| word.rsplit('/').next()).unwrap_or_default().to_owned()
        } }
    define! { api, "part.name -> string",
        "The name that chose this script, such as `git:log`.",
        with |run, _part: &mut CommandView| run.turn.name.clone() }
    define! { api, "part.args -> array",
        "The arguments.",
        with |run, _part: &mut CommandView| array(&*run.turn.args) }
    define! { api, "part.input -> string",
        "Its standard input; `\"\"` when nothing is piped in.",
        with |run, _part: &mut CommandView| Text::from(&*run.invocation.input) }
    define! { api, "part.options(spec) -> Args",
        "Parses the arguments, with options anywhere before `--`.",
        with |run, _part: &mut CommandView, spec: Text| Args::parse(&run.turn.args.clone(), spec, false, &mut *run)? }
    define! { api, "part.leading(spec) -> Args",
        "Parses the options before the first operand.",
        with |run, _part: &mut CommandView, spec: Text| Args::parse(&run.turn.args.clone(), spec, true, &mut *run)? }
    define! { api, "ignores(words)",
        "Says that these arguments make no difference to what the command does. It takes a word or an array.",
        with |run, words: Dynamic| {
            run.usage.spoke();
            strings(words)?.iter().for_each(|word| run.usage.used(word));
        } }
}
