//! The settings with which a host skips a registered hook, mostly without a word.

use serde_json::Value;

use super::wiring::Wiring;
use super::{Check, Topic};
use crate::model::Host;
use crate::settings::{Locator, Registration, Scope, SettingsFile};
use crate::world::{FileError, read_text};

type Shape = (&'static str, fn(&Value) -> bool, &'static [&'static str]);

/// Claude Code drops a whole file, hooks and all, if one of these has another type.
const CLAUDE_SHAPES: [Shape; 5] = [
    ("an object", Value::is_object, &["/env", "/permissions", "/enabledPlugins", "/statusLine", "/sandbox"]),
    ("an array", Value::is_array, &["/permissions/allow", "/permissions/ask", "/permissions/deny"]),
    ("text", Value::is_string, &["/model", "/outputStyle", "/apiKeyHelper", "/permissions/defaultMode"]),
    ("true or false", Value::is_boolean, &["/disableAllHooks", "/includeCoAuthoredBy"]),
    ("a number", Value::is_number, &["/cleanupPeriodDays"]),
];
const ANY_COMMAND: [&str; 3] = ["Bash", "Bash(*)", "Bash(:*)"];

pub(super) fn examine(wiring: &Wiring, locator: &Locator) -> Vec<Check> {
    match wiring.host {
        Host::Claude => claude(wiring),
        Host::Codex => codex(wiring, locator),
        Host::Gemini => gemini(wiring),
        Host::Copilot => copilot(wiring, locator),
        Host::Cursor => Vec::new(),
    }
}

fn switched_off(file: &SettingsFile, key: &str) -> Check {
    Check::fault(
        Topic::Settings,
        format!("`{key}` in {} keeps the hook from running", file.path),
        "remove that setting",
    )
}

fn claude(wiring: &Wiring) -> Vec<Check> {
    let set_to = |pointer: &str, wanted: bool| Some(wiring.setting(pointer).filter(|(_, it)| **it == wanted)?.0);
    let is_managed = wiring.registrations.iter().any(|registration| registration.file.scope == Scope::Managed);
    let all_off = set_to("/disableAllHooks", true).filter(|file| !is_managed || file.scope == Scope::Managed);
    let managed_only =
        set_to("/allowManagedHooksOnly", true).filter(|file| !is_managed && file.scope == Scope::Managed);
    let plugin = wiring.plugin().filter(|_| wiring.registrations.is_empty());
    let plugin_off = plugin.and_then(|id| set_to(&format!("/enabledPlugins/{id}"), false));
    let switches =
        [(all_off, "disableAllHooks"), (managed_only, "allowManagedHooksOnly"), (plugin_off, "enabledPlugins")];
    let mut checks: Vec<Check> = switches.iter().filter_map(|(file, key)| Some(switched_off((*file)?, key))).collect();

    for (SettingsFile { path, .. }, settings) in &wiring.layers {
        for (kind, fits, pointers) in CLAUDE_SHAPES {
            for pointer in pointers.iter().filter(|pointer| settings.pointer(pointer).is_some_and(|it| !fits(it))) {
                let key = pointer.trim_start_matches('/').replace('/', ".");
                let message = format!("Claude Code ignores all of {path}, since `{key}` is not {kind}");
                checks.push(Check::fault(Topic::Settings, message, "correct or remove that setting"));
            }
        }
        let mut allowed = settings.pointer("/permissions/allow").and_then(Value::as_array).into_iter().flatten();
        checks.extend(allowed.find(|rule| ANY_COMMAND.iter().any(|any| *rule == any)).map(|rule| {
            let message = format!("{rule} in {path} runs every command that hallpass has no opinion on");
            Check::note(Topic::Permissions, message, "remove it from `permissions.allow` to be asked about those")
        }));
    }
    checks
}

fn gemini(wiring: &Wiring) -> Vec<Check> {
    let all_off = wiring.setting("/hooksConfig/enabled").filter(|(_, enabled)| **enabled == false);
    let names_hallpass = |settings: &Value| {
        let mut disabled = settings.pointer("/hooksConfig/disabled").and_then(Value::as_array).into_iter().flatten();
        disabled.any(|name| name == "hallpass")
    };
    let listed = wiring.layers.iter().filter(|(_, settings)| names_hallpass(settings));
    let listed = listed.map(|(file, _)| switched_off(file, "hooksConfig.disabled"));
    all_off.map(|(file, _)| switched_off(file, "hooksConfig.enabled")).into_iter().chain(listed).collect()
}

fn codex(wiring: &Wiring, locator: &Locator) -> Vec<Check> {
    let (mut checks, mut configs) = (Vec::new(), Vec::new());
    for (hooks, _) in &wiring.layers {
        let file = SettingsFile { path: hooks.path.join("../config.toml"), ..hooks.clone() };
        let parse = |text: Option<String>| {
            toml::from_str::<Value>(&text.unwrap_or_default()).map_err(|it| FileError::new(&file.path, it.message()))
        };
        match read_text(&file.path, 16 << 20).and_then(parse) {
            Ok(config) => configs.push((file, config)),
            Err(error) => checks.push(Check::fault(Topic::Settings, error, "correct the file")),
        }
    }
    let feature = configs.iter().rev().find_map(|(file, config)| Some((file, config.pointer("/features/hooks")?)));
    checks.extend(feature.filter(|(_, on)| **on == false).map(|(file, _)| switched_off(file, "features.hooks")));

    let own = locator.user_folder(Host::Codex);
    let states = configs.iter().find(|(file, _)| file.path.within(&own)).and_then(|it| it.1.pointer("/hooks/state"));
    for Registration { file, events, .. } in &wiring.registrations {
        // Codex keys its record by the file's real path, the event in snake case and the entry's position.
        let paths = [file.path.to_string(), real(file)];
        let is_trusted = |event: &str, (group, index): (usize, usize)| {
            let mut keys = paths.iter().map(|path| format!("{path}:{}:{group}:{index}", heck::AsSnakeCase(event)));
            let state = keys.find_map(|key| states?.get(key));
            state.is_some_and(|it| it.get("trusted_hash").is_some() && it.get("enabled") != Some(&Value::Bool(false)))
        };
        let skipped: Vec<&str> = events.iter().filter(|it| !is_trusted(&it.0, it.1)).map(|it| it.0.as_str()).collect();
        if !skipped.is_empty() {
            let message = format!("Codex skips {} in {} until trusted and enabled", skipped.join(", "), file.path);
            checks.push(Check::fault(
                Topic::Settings,
                message,
                "start Codex, run /hooks, and trust hallpass's entries",
            ));
        }
    }
    checks
}

fn real(file: &SettingsFile) -> String {
    std::fs::canonicalize(&file.path).unwrap_or_default().to_string_lossy().into_owned()
}

fn copilot(wiring: &Wiring, locator: &Locator) -> Vec<Check> {
    let is_off = |settings: &Value| settings.get("disableAllHooks") == Some(&Value::Bool(true));
    let is_ours = |file: &SettingsFile| wiring.registrations.iter().any(|registration| registration.file == *file);
    let own = wiring.layers.iter().filter(|(file, hooks)| is_ours(file) && is_off(hooks)).map(|(file, _)| file.clone());
    let in_project = ["settings.json", "settings.local.json"].into_iter().filter_map(|name| {
        let path = locator.project.join(".github/copilot").join(name);
        let text = read_text(&path, 16 << 20).ok()??;
        let settings: Value = jsonc_parser::parse_to_serde_value(&text, &Default::default()).ok()?;
        is_off(&settings).then_some(SettingsFile { host: Host::Copilot, scope: Scope::Project, path })
    });
    own.chain(in_project).map(|file| switched_off(&file, "disableAllHooks")).collect()
}
