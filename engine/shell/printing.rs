//! The builtins that only print.

use super::state::{State, is_number};
use crate::model::{Hole, Part, Unseen, any_from, holes, is_known};

pub(super) fn output(name: &str, args: &[String], state: &State, part: &mut Part) -> String {
    let text = match name {
        "echo" => echo(args),
        "printf" => printf(args, part),
        "pwd" => state.cwd.as_ref().filter(|_| args.is_empty()).map(|cwd| format!("{cwd}\n")),
        _ => {
            // `jobs -x` runs a command.
            if name == "jobs" && args.iter().any(|arg| arg != "-l" && arg != "-p") {
                part.doubts.add(Unseen::Shell, "has options that are not understood");
            }
            None
        }
    };
    text.unwrap_or_else(|| any_from(&args.concat()))
}

/// Shells disagree on options and escapes.
fn echo(args: &[String]) -> Option<String> {
    let (args, end) = args.strip_prefix(&["-n".to_owned()]).map_or((args, "\n"), |rest| (rest, ""));
    let plain = !args.first().is_some_and(|first| first.starts_with('-')) && !args.iter().any(|arg| arg.contains('\\'));
    plain.then(|| args.join(" ") + end)
}

fn printf(args: &[String], part: &mut Part) -> Option<String> {
    let (args, ended) = args.strip_prefix(&["--".to_owned()]).map_or((args, false), |rest| (rest, true));
    let (format, values) = args.split_first()?;
    let is_option = !ended && format.starts_with('-') && !format.starts_with("--");
    if is_option || !is_known(format) {
        part.doubts.add(Unseen::Shell, "has a format that could assign a variable");
        return None;
    }
    let plain = format.replace("%%", "");
    let specs = plain.split('%').skip(1);
    let conversions: Vec<char> =
        specs.filter_map(|spec| spec.chars().find(|c| !"-+ #0123456789.'".contains(*c))).collect();
    // `%n` assigns, and zsh evaluates a number's argument as arithmetic.
    let is_numeric = |value: &str| is_number(&value.trim_start_matches('-').replace('.', ""));
    let counted = !values.iter().flat_map(|value| holes(value)).any(|hole| hole == Hole::Wild);
    let safe = |(conversion, value): (&char, &String)| "sbqc".contains(*conversion) || (counted && is_numeric(value));
    if !conversions.iter().all(|c| "sbqcdiuxXofeg".contains(*c)) || !conversions.iter().cycle().zip(values).all(safe) {
        part.doubts.add(Unseen::Shell, "has a format that could assign a variable");
    }
    match (format.as_str(), values) {
        // bash takes it for an option, and prints nothing.
        _ if !ended && format.starts_with('-') => None,
        ("%s", [value]) => Some(value.clone()),
        ("%s\\n" | "%s\n", [_, ..]) => Some(values.join("\n") + "\n"),
        _ => Some(format.replace("\\n", "\n")).filter(|text| !text.contains(['%', '\\'])),
    }
}
