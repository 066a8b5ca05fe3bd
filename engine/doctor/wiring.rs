//! Checks that each host will run this binary, for every event that is needed.

use std::fs;

use serde_json::Value;
use strum::IntoEnumIterator;

use super::{Check, Topic, files, probe, switches};
use crate::model::{AbsPath, Host};
use crate::policy::Judge;
use crate::settings::{HookCommand, Locator, Registration, Scope, SettingsFile, read_value};
use crate::world::{FileError, read_regular, read_text};

const MAX_BINARY: u64 = 1 << 30;

/// One host's settings, as far as they concern hallpass.
pub(super) struct Wiring {
    pub host: Host,
    /// Each file that parses, weakest first. One that does not exist is null.
    pub layers: Vec<(SettingsFile, Value)>,
    pub registrations: Vec<Registration>,
    broken: Vec<FileError>,
}

impl Wiring {
    pub fn read(locator: &Locator, host: Host) -> Self {
        let mut wiring = Self { host, layers: Vec::new(), registrations: Vec::new(), broken: Vec::new() };
        for file in locator.layers(host) {
            match read_value(&file).and_then(|value| Ok((value, Registration::read(&file)?))) {
                Ok((value, registration)) => {
                    wiring.registrations.extend(registration);
                    wiring.layers.push((file, value));
                }
                Err(error) => wiring.broken.push(error),
            }
        }
        wiring
    }

    /// The value in force at a JSON pointer, and the file that sets it.
    pub fn setting(&self, pointer: &str) -> Option<(&SettingsFile, &Value)> {
        self.layers.iter().rev().find_map(|(file, value)| Some((file, value.pointer(pointer)?)))
    }

    /// The plugin's id, if any layer turns it on.
    pub fn plugin(&self) -> Option<&str> {
        let plugins = self.layers.iter().filter_map(|(_, value)| value.get("enabledPlugins")?.as_object()).flatten();
        plugins.filter(|(_, on)| **on == true).map(|(id, _)| id.as_str()).find(|id| id.starts_with("hallpass@"))
    }

    fn is_used(&self) -> bool {
        let names_hallpass = |error: &FileError| {
            read_regular(&error.path, MAX_BINARY)
                .is_ok_and(|text| String::from_utf8_lossy(&text).contains("hook --host"))
        };
        !self.registrations.is_empty() || self.plugin().is_some() || self.broken.iter().any(names_hallpass)
    }

    /// A fault if the registrations between them leave out an event. The plugin has every event.
    pub fn missing_events(&self, judge: &Judge) -> Option<Check> {
        let (needed, first) = (judge.events(), self.registrations.first().filter(|_| self.plugin().is_none())?);
        let mut missing = first.missing(&needed);
        missing.retain(|name| self.registrations.iter().all(|other| other.missing(&needed).contains(name)));
        let message = format!("{} does not send hallpass every {}", first.file.path, missing.join(", "));
        (!missing.is_empty()).then(|| Check::fault(Topic::Events, message, init(&first.file, first.command.strict)))
    }

    fn examine(&self, judge: &Judge, locator: &Locator) -> Vec<Check> {
        let name: &str = self.host.into();
        let unparsed = |error| Check::fault(Topic::Settings, error, "correct the file; until then none of it applies");
        let mut checks: Vec<Check> = self.broken.iter().map(unparsed).collect();
        if !self.is_used() {
            let fix = locator.file(self.host, Scope::User).map(|file| init(&file, false)).unwrap_or_default();
            checks.push(Check::fault(Topic::Registration, format!("{name}: the hook is not registered"), fix));
        }
        for registration in &self.registrations {
            checks.push(Check::ok(Topic::Registration, format!("{name}: registered in {}", registration.file.path)));
            checks.push(trial(registration, judge, locator));
        }
        checks.extend(self.plugin().map(|id| plugin_trial(id, locator)));
        let mut commands: Vec<String> = self.registrations.iter().map(|it| it.command.line(self.host)).collect();
        commands.dedup();
        if commands.len() + usize::from(self.plugin().is_some()) > 1 {
            let message =
                format!("{name}: the hook is registered more than once, so each call is logged more than once");
            checks.push(Check::note(Topic::Registration, message, "keep one: see `hallpass uninstall --help`"));
        }
        checks.extend(self.missing_events(judge));
        checks.extend(switches::examine(self, locator));
        checks.extend(self.layers.iter().filter_map(|(file, _)| files::writable_by_others(file.path.as_ref())));
        checks
    }
}

pub(super) fn examine(judge: &Judge, locator: &Locator, host: Option<Host>) -> Vec<Check> {
    let mut hosts: Vec<Wiring> = Host::iter().map(|host| Wiring::read(locator, host)).collect();
    let named = host.or(hosts.iter().all(|wiring| !wiring.is_used()).then_some(Host::default()));
    hosts.retain(|wiring| named.map_or(wiring.is_used(), |named| wiring.host == named));
    hosts.iter().flat_map(|wiring| wiring.examine(judge, locator)).collect()
}

/// The advice to register the hook afresh in `file`.
fn init(file: &SettingsFile, strict: bool) -> String {
    let host =
        if file.host == Host::default() { String::new() } else { format!(" --host {}", <&str>::from(file.host)) };
    let line = format!("hallpass init{host}{}", if strict { " --strict" } else { "" });
    match file.scope {
        Scope::User => format!("run `{line}`"),
        Scope::Shared => format!("take hallpass out of {}, and run `{line} --project`", file.path),
        Scope::Project => format!("run `{line} --project`"),
        Scope::Managed => format!("have an administrator run `{line} --managed`"),
    }
}

/// A project can register any program as hallpass, so only this very program is fired.
fn trial(Registration { file, command, .. }: &Registration, judge: &Judge, locator: &Locator) -> Check {
    let (folders, fix, binary) = (&judge.world().machine.folders, init(file, command.strict), &command.binary);
    let fault = |topic, what: &str| Check::fault(topic, format!("{} runs {binary}{what}", file.path), &fix);
    let Some(registered) = AbsPath::new(binary) else {
        return fault(Topic::Binary, " by a relative name, which a project can point at its own program");
    };
    let Ok(real) = fs::canonicalize(binary) else { return fault(Topic::Binary, ", which is not there") };
    let is_same = |own: &AbsPath| {
        let content = |path: &AbsPath| read_regular(path.as_ref(), MAX_BINARY).ok();
        real.as_os_str() == own.as_str() || content(own).is_some_and(|own| Some(own) == content(&registered))
    };
    if !folders.binary.as_ref().is_some_and(is_same) {
        return fault(Topic::Binary, ", which differs from this program");
    }
    let pairs = [(&command.home, &folders.home), (&command.config, &folders.config), (&command.state, &folders.state)];
    if let Some(other) = pairs.iter().find_map(|(theirs, ours)| theirs.as_ref().filter(|_| theirs != ours)) {
        let message = format!("{} points the hook at {other}, which is not a folder checked here", file.path);
        return Check::fault(Topic::Registration, message, format!("give doctor the hook's folders, or {fix}"));
    }
    let binary = real.to_string_lossy().into_owned();
    let line = |state| HookCommand { binary, state: Some(state), ..command.clone() }.line(file.host);
    probe::fire(file.host, locator, &fix, line)
}

fn plugin_trial(id: &str, locator: &Locator) -> Check {
    let launcher = || {
        let list = read_text(locator.user_folder(Host::Claude).join("plugins/installed_plugins.json"), MAX_BINARY);
        let list: Value = serde_json::from_str(&list.ok()??).ok()?;
        Some(format!("{}/hooks/launch.sh", list.get("plugins")?.get(id)?.get(0)?.get("installPath")?.as_str()?))
    };
    let Some(launcher) = launcher() else {
        let fix = format!("run `claude plugin install {}`", shell_words::quote(id));
        return Check::fault(Topic::Registration, format!("the plugin {id} is enabled but not installed"), fix);
    };
    let fix = "put hallpass in ~/.cargo/bin, ~/.local/bin or /usr/local/bin, where the plugin looks for it";
    probe::fire(Host::Claude, locator, fix, |state| {
        shell_words::join(["/bin/sh", &launcher, "--state", state.as_str()])
    })
}
