//! The inputs of the tools that are judged by their effects.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Access, Action, Call, FileUse};

#[derive(Deserialize)]
struct Input {
    command: Option<String>,
    file_path: Option<String>,
    notebook_path: Option<String>,
    path: Option<String>,
    run_in_background: Option<serde_json::Value>,
    #[serde(rename = "dangerouslyDisableSandbox")]
    disable_sandbox: Option<serde_json::Value>,
}

pub(crate) fn read_input(call: &mut Call, input: &RawValue) {
    let access = match call.tool.as_str() {
        "Bash" | "Monitor" => None,
        "Write" | "Edit" | "MultiEdit" | "NotebookEdit" => Some(Access::Edit),
        "Read" | "Grep" => Some(Access::Read),
        "Glob" => Some(Access::List),
        _ => return,
    };
    let input: Input = match serde_json::from_str(input.get()) {
        Ok(input) => input,
        // The parser's own message would quote the value.
        Err(error) => return call.action = Action::Unreadable(format!("a bad value at column {}", error.column())),
    };
    let is_set = |flag: Option<serde_json::Value>| flag.is_some_and(|value| value != false && value != "false");
    call.background = is_set(input.run_in_background) || call.tool == "Monitor";
    call.unsandboxed = is_set(input.disable_sandbox);
    call.action = match access {
        None => input.command.map_or(Action::Other, Action::Shell),
        Some(access) => {
            let paths = [input.file_path, input.notebook_path, input.path].into_iter().flatten();
            Action::Files(paths.map(|path| FileUse { access, path }).collect())
        }
    };
}
