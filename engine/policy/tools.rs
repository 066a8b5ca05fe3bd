//! The inputs of the tools that are judged by their effects.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Action, Call, FileUse};
use crate::paths::Target;
use crate::shell::{Effect, EffectKind, Part, PartKind, Scene, Taint};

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

pub(super) fn read_input(call: &mut Call, input: &RawValue) {
    let kind = match call.tool.as_str() {
        "Bash" | "Monitor" => EffectKind::Run,
        "Write" | "Edit" | "MultiEdit" | "NotebookEdit" => EffectKind::Write,
        "Read" | "Grep" => EffectKind::Read,
        "Glob" => EffectKind::List,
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
    call.action = match kind {
        EffectKind::Run => input.command.map_or(Action::Other, Action::Shell),
        _ => {
            let paths = [input.file_path, input.notebook_path, input.path].into_iter().flatten();
            Action::Files(paths.map(|path| FileUse { kind, path }).collect())
        }
    };
}

/// The one part of a call that runs no shell.
pub(super) fn part(call: &Call, uses: &[FileUse], scene: &Scene) -> Part {
    let cwd = call.cwd.as_ref().map(|cwd| scene.world.machine.real(cwd));
    let effect = |FileUse { kind, path }: &FileUse| {
        let in_home =
            path.strip_prefix("~/").zip(scene.world.home.as_ref()).map(|(rest, home)| format!("{home}/{rest}"));
        let target =
            Target::new(&scene.world, cwd.as_ref(), in_home.as_ref().unwrap_or(path), *kind != EffectKind::Delete);
        let taint = if *kind == EffectKind::Read { scene.taint_of(&target) } else { Taint::NONE };
        Effect { taint, ..Effect::on(*kind, target) }
    };
    let effects: Vec<Effect> = uses.iter().map(effect).collect();
    let taint = effects.iter().fold(Taint::NONE, |all, effect| all | effect.taint);
    let words = std::iter::once(&call.tool).chain(uses.iter().map(|used| &used.path)).cloned().collect();
    Part { kind: PartKind::Tool, words, effects, taint, sets_status: true, ..Part::default() }
}
