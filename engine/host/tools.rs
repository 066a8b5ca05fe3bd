//! Each host's tools, under Claude Code's names.

use serde_json::value::RawValue;

use super::fields::Fields;
use super::{Profile, patch};
use crate::model::{AbsPath, Access, Action, Call, FileUse, Host};

const PATHS: [&str; 7] = ["file_path", "filePath", "path", "paths", "dir_path", "target_file", "include"];
const FOLDERS: [&str; 4] = ["dir_path", "working_directory", "workdir", "cwd"];

/// Claude Code's name for a tool. A host can be told apart wrongly, so all but the default one know each other's names.
pub(super) fn common_name(host: Host, name: &str) -> &str {
    let others = Profile::all().filter(|_| host != Host::default());
    let mut tools = [host.profile()].into_iter().chain(others).flat_map(|profile| profile.tools);
    tools.find(|(own, _)| *own == name).map_or(name, |(_, common)| common)
}

/// The call of `tool`, which its host calls `name`, made in the folder `cwd`. It takes every host's names for the fields.
pub(super) fn read_any_tool(tool: &str, name: &str, input: &RawValue, cwd: Option<&str>) -> Call {
    let folder = cwd.and_then(AbsPath::new);
    // Copilot and Cursor may send the input as JSON inside a string.
    let text = serde_json::from_str::<String>(input.get()).ok();
    let input = text.as_deref().and_then(|text| serde_json::from_str(text).ok()).unwrap_or(input);
    let mut call = Call { tool: tool.to_owned(), input: Some(input.to_owned()), cwd: folder, ..Call::default() };
    let fields = Fields::of(input).unwrap_or_default();
    let patch_text = || fields.text(&["command", "input", "patch"]).or(text.clone());
    call.action = match tool {
        // These hosts give PowerShell the same name as bash. A Windows path is the only sign of it.
        "Bash" if cwd.is_some_and(|cwd| cwd.contains(":\\") || cwd.contains(":/") && !cwd.starts_with('/')) => {
            call.tool = "PowerShell".to_owned();
            Action::Other
        }
        "Bash" => shell(&fields, &mut call),
        "Edit" if name == "apply_patch" || !fields.has(&PATHS) => {
            patch::action(&patch_text().unwrap_or_default(), None)
        }
        "Edit" if fields.text(&["command"]).as_deref() == Some("view") => files(Access::Read, &fields),
        "Write" | "Edit" | "MultiEdit" => files(Access::Edit, &fields),
        "Delete" => files(Access::Delete, &fields),
        "Grep" | "Glob" if !fields.has(&PATHS) => Action::Files(Vec::new()),
        "Read" | "Grep" => files(Access::Read, &fields),
        "Glob" => files(Access::List, &fields),
        _ => Action::Other,
    };
    call
}

fn shell(input: &Fields, call: &mut Call) -> Action {
    let Some(command) = input.text(&["command"]) else {
        return Action::Unreadable("no command text".to_owned());
    };
    if input.has(&FOLDERS) {
        let Some(folder) = input.text(&FOLDERS) else {
            return Action::Unreadable("a folder that is not text".to_owned());
        };
        call.cwd = AbsPath::new(&folder).or_else(|| Some(call.cwd.as_ref()?.join(&folder)));
    }
    call.background = input.is_true(&["is_background", "detach"]) || input.text(&["mode"]).as_deref() == Some("async");
    call.unsandboxed = input.is_true(&["requestSandboxBypass"]) || input.has(&["additional_permissions"]);
    Action::Shell(command)
}

fn files(access: Access, input: &Fields) -> Action {
    let named = |key: &&str| input.text(&[key]).map(|path| vec![path]).or_else(|| input.get(&[key]));
    let files: Vec<FileUse> = PATHS.iter().filter_map(named).flatten().map(|path| FileUse { access, path }).collect();
    if files.is_empty() { Action::Unreadable("no path".to_owned()) } else { Action::Files(files) }
}
