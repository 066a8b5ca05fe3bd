//! A rule's view of the call as a whole.

use super::part::parts;
use crate::host::Profile;
use crate::rules::{CallFacts, RuleRun};
use crate::script::{Api, Audience, Text, from_json, label, path_text};
use std::rc::Rc;

use rhai::{Dynamic, Map};

#[derive(Clone)]
pub(crate) struct RequestView(pub Rc<CallFacts>);

#[rustfmt::skip]
pub(super) fn define(api: &mut Api<RuleRun>) {
    api.section("The request", Audience::Rules);
    define! { api, "request.event -> string",
        "`before-tool`, `after-tool`, `prompt`, `subagent-start`, `stop`, `pre-compact`, `session-start`, \
         `session-end` or `doctor`.",
        |request: &mut RequestView| label(request.0.call.event) }
    define! { api, "request.host -> string",
        "`claude`, `codex`, `gemini`, `cursor` or `copilot`.",
        |request: &mut RequestView| label(request.0.call.host) }
    define! { api, "request.may_leave_sandbox -> bool",
        "Whether an allow may let the call out of the host's sandbox, because the host does not say why it asks.",
        |request: &mut RequestView| request.0.call.host.profile().honours.allow_may_leave_sandbox }
    define! { api, "request.mode -> string",
        "The host's permission mode, or `\"\"`.",
        |request: &mut RequestView| request.0.call.mode.clone() }
    define! { api, "request.tool -> string",
        "The tool, by Claude Code's name.",
        |request: &mut RequestView| request.0.call.tool.clone() }
    define! { api, "request.input -> map",
        "The tool's input.",
        |request: &mut RequestView| {
            let value = request.0.call.input.as_ref().and_then(|input| serde_json::from_str(input.get()).ok());
            value.map(from_json).and_then(Dynamic::try_cast::<Map>).unwrap_or_default()
        } }
    define! { api, "request.command -> string",
        "The whole shell text, or `\"\"`. Judge parts, not this.",
        |request: &mut RequestView| Text::from(request.0.call.command().unwrap_or_default()) }
    define! { api, "request.prompt -> string",
        "The user's prompt; at the start or end of a session, the host's word for why.",
        |request: &mut RequestView| request.0.call.text.clone() }
    define! { api, "request.parts -> array",
        "Every part of the call.",
        |request: &mut RequestView| parts(&request.0, 0..request.0.whole()) }
    define! { api, "request.succeeded -> bool",
        "After a tool: whether the host reports success.",
        |request: &mut RequestView| request.0.call.succeeded == Some(true) }
    define! { api, "request.failed -> bool",
        "After a tool: whether it reports failure. Some hosts report neither.",
        |request: &mut RequestView| request.0.call.succeeded == Some(false) }
    define! { api, "request.background -> bool",
        "Whether the command goes on after the tool returns.",
        |request: &mut RequestView| request.0.call.background }
    define! { api, "request.cwd -> string",
        "The folder that the call starts in.",
        |request: &mut RequestView| path_text(request.0.call.cwd.as_ref()) }
    define! { api, "request.project -> string",
        "The project's folder, or `\"\"`.",
        |request: &mut RequestView| path_text(request.0.world.project.as_ref()) }
    define! { api, "request.home -> string",
        "The user's home, or `\"\"`.",
        |request: &mut RequestView| path_text(request.0.world.home.as_ref()) }
    define! { api, "request.trusted -> bool",
        "Whether the user trusts the project.",
        |request: &mut RequestView| request.0.trusted }
    define! { api, "agent_folders() -> string",
        "The folders that agents take settings, commands, plugins and hooks from, as names for `is_named`.",
        || crate::world::agent_folders() }
    define! { api, "agent_instructions() -> string",
        "The same for the files that they take instructions from.",
        || Profile::all().map(|profile| [profile.files.instructions, " "].concat()).collect::<String>() }
}
