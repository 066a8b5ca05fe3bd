//! Each host's tools, under Claude Code's names.

use serde_json::value::RawValue;

use super::fields::Fields;
use super::patch;
use crate::model::{AbsPath, Action, Call, EffectKind, FileUse, Host};

const PATHS: [&str; 7] = ["file_path", "filePath", "path", "paths", "dir_path", "target_file", "include"];
const FOLDERS: [&str; 4] = ["dir_path", "working_directory", "workdir", "cwd"];

fn common_name(host: Host, name: &str) -> &str {
    match (host, name) {
        (Host::Claude, "Task") => "Agent",
        (Host::Claude, _) => name,
        (_, "run_shell_command" | "Shell" | "bash") => "Bash",
        (_, "powershell") => "PowerShell",
        (_, "write_file" | "create") => "Write",
        (_, "replace" | "edit" | "str_replace_editor" | "apply_patch" | "StrReplace") => "Edit",
        (_, "read_file" | "read_many_files" | "view" | "view_image") => "Read",
        (_, "grep_search" | "search_file_content" | "grep" | "rg") => "Grep",
        (_, "glob" | "list_directory") => "Glob",
        (_, "web_fetch") => "WebFetch",
        (_, "google_web_search" | "web_search") => "WebSearch",
        (_, "activate_skill" | "skill") => "Skill",
        (_, "Task" | "task" | "spawn_agent" | "invoke_agent") => "Agent",
        _ => name,
    }
}

/// The call that `host` describes with its own tool name and input, made in the folder `cwd`.
pub(super) fn read(host: Host, name: &str, input: &RawValue, cwd: Option<&str>) -> Call {
    let (tool, folder) = (common_name(host, name), cwd.and_then(AbsPath::new));
    if host == Host::Claude {
        return Call { cwd: folder, ..Call::tool(tool, input) };
    }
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
        "Bash" => shell(host, &fields, &mut call),
        "Edit" if name == "apply_patch" || !fields.has(&PATHS) => {
            patch::action(&patch_text().unwrap_or_default(), None)
        }
        "Edit" if fields.text(&["command"]).as_deref() == Some("view") => files(EffectKind::Read, &fields),
        "Write" | "Edit" | "MultiEdit" => files(EffectKind::Write, &fields),
        "Delete" => files(EffectKind::Delete, &fields),
        "Grep" | "Glob" if !fields.has(&PATHS) => Action::Files(Vec::new()),
        "Read" | "Grep" => files(EffectKind::Read, &fields),
        "Glob" => files(EffectKind::List, &fields),
        _ => Action::Other,
    };
    call
}

fn shell(host: Host, input: &Fields, call: &mut Call) -> Action {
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
    match (host == Host::Codex).then(|| patch::in_heredoc(&command)).flatten() {
        Some(action) => {
            call.tool = "Edit".to_owned();
            action
        }
        None => Action::Shell(command),
    }
}

fn files(kind: EffectKind, input: &Fields) -> Action {
    let named = |key: &&str| input.text(&[key]).map(|path| vec![path]).or_else(|| input.get(&[key]));
    let files: Vec<FileUse> = PATHS.iter().filter_map(named).flatten().map(|path| FileUse { kind, path }).collect();
    if files.is_empty() { Action::Unreadable("no path".to_owned()) } else { Action::Files(files) }
}
