//! The option parser, as rules and program scripts see it.

use std::rc::Rc;

use rhai::{AST, ASTNode, Array, Expr};

use crate::model::{Layer, among};
use crate::programs::{Options, misspelt_kind, spelled_options};
use crate::script::{Api, Audience, Outcome, Run, Script, Text, array, as_call, did_you_mean, each_node, strings};

/// The functions whose text asks about an option, and so does not declare it.
const ASKING: &str = "has value values among contains starts_with opaque == !=";

/// A script that may want to know what the parser finds.
pub(crate) trait ParsesOptions: Run {
    fn parsed(&mut self, _words: &[String], _options: &Options) {}

    /// The script has asked for an option's value.
    fn took(&mut self, _value: &str) {}
}

/// Parsed arguments, with the spec that they were parsed by.
#[derive(Clone)]
pub(crate) struct Args {
    options: Rc<Options>,
    spec: Text,
}

impl Args {
    pub fn parse(words: &[String], spec: Text, leading: bool, run: &mut impl ParsesOptions) -> Outcome<Self> {
        // The tests lint the shipped scripts, so no call has to.
        if let Some((kind, fix)) = (run.script().layer != Layer::Shipped).then(|| misspelt_kind(&spec)).flatten() {
            return Err(format!("`{kind}` is not a kind of value; {fix}").into());
        }
        let options = Options::parse(&spec, words, leading);
        run.parsed(words, &options);
        Ok(Self { options: Rc::new(options), spec })
    }

    /// A misspelt option would never be found, which reads as harmless.
    fn checked(&self, names: &str, script: &Script) -> Outcome<&Options> {
        let in_spec = |name: &str| spelled_options(&self.spec).any(|own| own == name);
        let ast = script.compiled().filter(|_| script.layer != Layer::Shipped);
        for (name, ast) in names.split_ascii_whitespace().filter_map(|name| Some((name, ast?))) {
            if let Some(fix) = (!in_spec(name)).then(|| undeclared_option(ast, name)).flatten() {
                return Err(format!("no spec has the option `{name}`; {fix}").into());
            }
        }
        Ok(&self.options)
    }
}

/// The fix, if none of the script's specs has this option. A script may choose among several as it runs.
pub(crate) fn undeclared_option(ast: &AST, name: &str) -> Option<String> {
    let mut declared = Vec::new();
    each_node(ast, |around, node| {
        let is_asked = || around.last().and_then(as_call).is_some_and(|(call, _)| among(ASKING, &call.name));
        if let ASTNode::Expr(Expr::StringConstant(text, _)) = node
            && !is_asked()
        {
            declared.extend(spelled_options(text).map(str::to_owned));
        }
    });
    let fix = || did_you_mean(name, declared.iter().map(String::as_str)).unwrap_or("add it to the spec".to_owned());
    (!declared.iter().any(|own| own == name)).then(fix)
}

#[rustfmt::skip]
pub(crate) fn define_options<R: ParsesOptions>(api: &mut Api<R>) {
    api.section("Options", Audience::Both);
    define! { api, "words.options(spec) -> Args",
        "Parses these words. In a program script, an unknown option makes the part opaque.",
        with |run, words: Array, spec: Text| Args::parse(&strings(words)?, spec, false, &mut *run)? }
    define! { api, "words.leading(spec) -> Args",
        "The same, up to the first operand.",
        with |run, words: Array, spec: Text| Args::parse(&strings(words)?, spec, true, &mut *run)? }
    define! { api, "args.operands -> array",
        "The words that are not options or their values.",
        |args: &mut Args| array(&args.options.operands) }
    define! { api, "args.first -> string",
        "The first operand, or `\"\"`.",
        |args: &mut Args| args.options.operands.first().cloned().unwrap_or_default() }
    define! { api, "args.rest -> array",
        "The operands after the first.",
        |args: &mut Args| array(args.options.operands.iter().skip(1)) }
    define! { api, "args.before_dashes -> array",
        "The operands before `--`.",
        |args: &mut Args| array(args.options.operands.iter().take(args.options.before_dashes)) }
    define! { api, "args.after_dashes -> array",
        "The operands after `--`.",
        |args: &mut Args| array(args.options.operands.iter().skip(args.options.before_dashes)) }
    define! { api, "args.understood -> bool",
        "Whether every option was in the spec.",
        |args: &mut Args| args.options.problem.is_none() }
    define! { api, "args.has(names) -> bool",
        "Whether any of these options was given, by any spelling. A name that no spec has is an error.",
        with |run, args: &mut Args, names: Text| args.checked(&names, run.script())?.has(&names) }
    define! { api, "args.value(names) -> string",
        "Their last value, or `\"\"`.",
        with |run, args: &mut Args, names: Text| {
            let value = args.checked(&names, run.script())?.values(&names).last().cloned().unwrap_or_default();
            run.took(&value);
            value
        } }
    define! { api, "args.values(names) -> array",
        "All of their values.",
        with |run, args: &mut Args, names: Text| {
            array(args.checked(&names, run.script())?.values(&names).inspect(|value| run.took(value)))
        } }
}
