//! A program script's view of its command, and the option parser.

use std::rc::Rc;

use rhai::{Array, Dynamic};

use crate::programs::Options;
use crate::script::{Api, Audience, Running, Text, array, strings};

/// `part` in a program script. What it shows is in the running script's state.
#[derive(Clone, Copy)]
pub(crate) struct Command;

type Args = Rc<Options>;

impl Running {
    /// In a program script, parsing also records what the spec declares.
    pub(crate) fn options(&mut self, spec: &str, words: &[String], leading: bool) -> Args {
        let options = Options::parse(spec, words, leading);
        if let Some(run) = &mut self.program {
            options.paths.iter().for_each(|(kind, path)| run.touch(*kind, path, None));
            options.problem.iter().for_each(|problem| run.give_up(problem));
        }
        Rc::new(options)
    }

    fn own_options(&mut self, spec: &str, leading: bool) -> Args {
        let words = self.program.as_ref().map(|run| run.step.args.clone()).unwrap_or_default();
        self.options(spec, &words, leading)
    }
}

#[rustfmt::skip]
pub(crate) fn define_arguments(api: &mut Api) {
    api.section("The command in a program script", Audience::Programs);
    define! { api, "part.program -> string",
        "The program's name, without its folder.",
        in program |run, _part: &mut Command| {
            run.invocation.words.first().and_then(|word| word.rsplit('/').next()).unwrap_or_default().to_owned()
        } }
    define! { api, "part.name -> string",
        "The name that chose this script, such as `git:log`.",
        in program |run, _part: &mut Command| run.step.name.clone() }
    define! { api, "part.args -> array",
        "The arguments.",
        in program |run, _part: &mut Command| array(&*run.step.args) }
    define! { api, "part.input -> string",
        "Its standard input; `\"\"` when nothing is piped in.",
        in program |run, _part: &mut Command| Text::from(&*run.invocation.input) }
    define! { api, "part.options(spec) -> Args",
        "Parses the arguments, with options anywhere before `--`.",
        in any |run, _part: &mut Command, spec: Text| run.own_options(&spec, false) }
    define! { api, "part.leading(spec) -> Args",
        "Parses the options before the first operand.",
        in any |run, _part: &mut Command, spec: Text| run.own_options(&spec, true) }

    api.section("Options", Audience::Both);
    define! { api, "words.options(spec) -> Args",
        "Parses these words. In a program script, an unknown option makes the part opaque.",
        in any |run, words: Array, spec: Text| run.options(&spec, &strings(Dynamic::from_array(words))?, false) }
    define! { api, "words.leading(spec) -> Args",
        "The same, up to the first operand.",
        in any |run, words: Array, spec: Text| run.options(&spec, &strings(Dynamic::from_array(words))?, true) }
    define! { api, "args.operands -> array",
        "The words that are not options or their values.",
        |args: &mut Args| array(&args.operands) }
    define! { api, "args.first -> string",
        "The first operand, or `\"\"`.",
        |args: &mut Args| args.operands.first().cloned().unwrap_or_default() }
    define! { api, "args.rest -> array",
        "The operands after the first.",
        |args: &mut Args| array(args.operands.iter().skip(1)) }
    define! { api, "args.before_dashes -> array",
        "The operands before `--`.",
        |args: &mut Args| array(args.operands.iter().take(args.before_dashes)) }
    define! { api, "args.after_dashes -> array",
        "The operands after `--`.",
        |args: &mut Args| array(args.operands.iter().skip(args.before_dashes)) }
    define! { api, "args.understood -> bool",
        "Whether every option was in the spec.",
        |args: &mut Args| args.problem.is_none() }
    define! { api, "args.has(names) -> bool",
        "Whether any of these options was given, by any spelling.",
        |args: &mut Args, names: Text| args.has(&names) }
    define! { api, "args.value(names) -> string",
        "Their last value, or `\"\"`.",
        |args: &mut Args, names: Text| args.values(&names).last().cloned().unwrap_or_default() }
    define! { api, "args.values(names) -> array",
        "All of their values.",
        |args: &mut Args, names: Text| array(args.values(&names)) }
}
