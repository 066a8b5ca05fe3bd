//! Rhai's errors in the words of a script's author, each with its fix.

use rhai::EvalAltResult;

use super::runtime::{MAX_CALLS, MAX_OPERATIONS, MAX_TIME};
use super::{Function, Problem, Script, standard_names};

const MAX_MESSAGE: usize = 500;

/// The known name that `word` is probably a misspelling of.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored =
        known.into_iter().map(|name| (strsim::damerau_levenshtein(&word.to_lowercase(), &name.to_lowercase()), name));
    scored.min().filter(|(distance, _)| *distance <= (word.len() / 3).clamp(1, 3)).map(|(_, name)| name)
}

pub(crate) fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    closest(word, known).filter(|name| *name != word).map(|name| format!("did you mean `{name}`?"))
}

/// The fix for a name outside a closed set.
pub(crate) fn choose_from(word: &str, known: &[&str]) -> String {
    did_you_mean(word, known.iter().copied()).unwrap_or_else(|| format!("choose from {}", known.join(", ")))
}

/// The ways to write a function.
pub(crate) fn forms_of<'a>(name: &str, api: impl IntoIterator<Item = &'a Function>) -> Option<String> {
    let forms: Vec<&str> = api.into_iter().filter(|function| function.name() == name).map(Function::form).collect();
    (!forms.is_empty()).then(|| format!("write `{}`", forms.join("` or `")))
}

/// What an author calls the type that Rhai names so.
pub(crate) fn plain_type(name: &str) -> &'static str {
    match name.trim() {
        "()" => "nothing",
        "i64" => "a number",
        "bool" => "true or false",
        "char" => "a character",
        "array" => "an array",
        "map" => "a map",
        "Fn" => "a function",
        name if name.contains("string") || name.contains("String") => "text",
        name if name.contains("EffectView") => "an effect",
        name if name.contains("RequestView") => "the request",
        name if name.contains("View") => "a part",
        name if name.contains("Args") => "parsed arguments",
        _ => "this value",
    }
}

/// `code` is the text that was compiled, and `api` gives the functions that this kind of script has.
pub(super) fn problem_of(script: &Script, code: &str, mut error: EvalAltResult, api: fn() -> Vec<Function>) -> Problem {
    while let EvalAltResult::ErrorInFunctionCall(.., inner, _) = error {
        error = *inner;
    }
    let at = error.take_position();
    let limit = |what: String| Problem {
        is_out_of_budget: true,
        ..script.problem(at, format!("it ran past the limit {what}"))
    };
    let (message, help) = match error {
        EvalAltResult::ErrorTooManyOperations(_) => return limit(format!("of {MAX_OPERATIONS} operations")),
        EvalAltResult::ErrorTerminated(..) => return limit(format!("of {MAX_TIME:?}")),
        EvalAltResult::ErrorDataTooLarge(..) => return limit("on the size of a value".to_owned()),
        EvalAltResult::ErrorStackOverflow(_) => return limit(format!("of {MAX_CALLS} nested calls")),
        EvalAltResult::ErrorRuntime(value, _) => (value.to_string(), None),
        EvalAltResult::ErrorFunctionNotFound(signature, _) => no_such_function(script, &signature, &api()),
        EvalAltResult::ErrorDotExpr(..) => {
            let line = code.lines().nth(at.line().unwrap_or(1) - 1).unwrap_or_default();
            let rest = line.chars().skip(at.position().unwrap_or(1) - 1).skip_while(|c| *c == '.');
            no_such_property(&rest.take_while(|c| c.is_alphanumeric() || *c == '_').collect::<String>(), &api())
        }
        EvalAltResult::ErrorVariableNotFound(name, _) => (
            format!("there is no variable `{name}`"),
            Some("declare it with `let`, or pass it to the function as an argument".to_owned()),
        ),
        EvalAltResult::ErrorMismatchDataType(wanted, found, _)
        | EvalAltResult::ErrorMismatchOutputType(wanted, found, _) => (
            format!("expected {}, not {}", plain_type(&wanted), plain_type(&found)),
            (wanted == "bool").then(|| "write a comparison, such as `x != \"\"`".to_owned()),
        ),
        EvalAltResult::ErrorArrayBounds(length, index, _) => (
            format!("there is no item {index} in an array of {length}"),
            Some(format!("write `.at({index})`, which gives \"\" past the end")),
        ),
        EvalAltResult::ErrorIndexingType(..) => {
            ("this value has no such item".to_owned(), Some("index an array by a number, and a map by text".to_owned()))
        }
        EvalAltResult::ErrorFor(_) => {
            ("this value cannot be looped over".to_owned(), Some("loop over an array, such as `part.args`".to_owned()))
        }
        other => (other.to_string(), None),
    };
    Problem { help, ..script.problem(at, message.chars().take(MAX_MESSAGE).collect::<String>()) }
}

/// `signature` is the function's name, then the types that it was given in parentheses.
fn no_such_function(script: &Script, signature: &str, api: &[Function]) -> (String, Option<String>) {
    let (name, types) = signature.split_once(" (").unwrap_or((signature, ")"));
    let types: Vec<&str> = types.strip_suffix(')').unwrap_or(types).split_terminator(", ").map(plain_type).collect();
    let (standard, forms) = (standard_names(), forms_of(name, api));
    if forms.is_none() && name.starts_with(char::is_alphabetic) && !standard.iter().any(|known| known == name) {
        let known = api.iter().map(|function| -> &str { function.name() }).chain(standard.iter().map(String::as_str));
        return (format!("{} have no function `{name}`", <&str>::from(script.role)), did_you_mean(name, known));
    }
    let given = if types.is_empty() { "no value".to_owned() } else { types.join(" and ") };
    let otherwise = || "`print` each value, and look at it with `hallpass policy test`".to_owned();
    (format!("`{name}` cannot be given {given}"), Some(forms.unwrap_or_else(otherwise)))
}

fn no_such_property(name: &str, api: &[Function]) -> (String, Option<String>) {
    let help = forms_of(name, api).or_else(|| did_you_mean(name, api.iter().map(Function::name)));
    let help = help.unwrap_or_else(|| "`hallpass policy api` lists the properties".to_owned());
    (format!("this value has no property `{name}`"), Some(format!("{help}; if the value may be `()`, test that first")))
}
