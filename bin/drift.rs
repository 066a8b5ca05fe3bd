//! Fails when the docs or the plugin drift from the binary. It lives here to reach the parser without running a command.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use clap::error::ErrorKind;
use hallpass::model::Host;
use serde_json::Value;

use crate::Cli;

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Each command in a page, and whether it stands in a code block and so must be complete.
fn shown_commands(page: &str) -> Vec<(String, bool)> {
    let mut commands = Vec::new();
    for (index, section) in page.replace("\\\n", " ").split("```").enumerate() {
        if index % 2 == 0 {
            commands.extend(section.split('`').skip(1).step_by(2).map(|span| (span.replace('\n', " "), false)));
        } else if section.contains("\n$ ") {
            commands.extend(section.lines().filter_map(|line| Some((line.strip_prefix("$ ")?.to_owned(), true))));
        } else if section.starts_with("sh\n") || section.starts_with("bash\n") {
            commands.extend(section.lines().map(|line| (line.to_owned(), true)));
        }
    }
    commands
}

/// Why the parser refuses a `hallpass` command in `line`, if it does.
fn refusal(line: &str, is_complete: bool) -> Option<String> {
    let words = shell_words::split(line).ok()?;
    let ends_command = |word: &String| ["|", "||", "&&", ";", "<"].contains(&word.as_str()) || word.starts_with('>');
    words.split(ends_command).find_map(|command| {
        let command = command.strip_prefix(&["sudo".to_owned()]).unwrap_or(command);
        // A reply opens with the name too.
        command.first().filter(|name| *name == "hallpass" && !line.starts_with("hallpass ["))?;
        let words = command.iter().map(|word| word.trim_matches(['[', ']']));
        let error = Cli::try_parse_from(words.filter(|word| !["…", "..."].contains(word))).err()?;
        let has_placeholder = command.iter().any(|word| word.chars().any(char::is_uppercase) || word.contains('|'));
        let is_fine = match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => true,
            ErrorKind::MissingRequiredArgument
            | ErrorKind::MissingSubcommand
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => !is_complete,
            ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
                !is_complete && (has_placeholder || error.to_string().contains("a value is required"))
            }
            _ => false,
        };
        (!is_fine).then(|| format!("{line}\n{error}"))
    })
}

#[test]
fn every_command_in_the_docs_is_accepted() {
    let entries = ["", "docs", "plugin"].into_iter().flat_map(|folder| fs::read_dir(source(folder)).unwrap());
    let pages = entries.map(|entry| entry.unwrap().path());
    let (mut seen, mut refusals) = (0, Vec::new());
    for page in pages.filter(|page| page.extension().is_some_and(|it| it == "md")) {
        for (line, is_complete) in shown_commands(&fs::read_to_string(&page).unwrap()) {
            seen += usize::from(line.starts_with("hallpass "));
            refusals.extend(refusal(&line, is_complete).map(|why| format!("{}: {why}", page.display())));
        }
    }
    assert!(seen > 20 && refusals.is_empty(), "{seen} commands\n{}", refusals.join("\n"));
}

#[test]
fn a_command_that_drifted_is_noticed() {
    let page =
        "`hallpass instal` `hallpass init --host vim`\n```sh\ncd x && sudo hallpass init --lax\nhallpass audit\n```";
    assert_eq!(shown_commands(page).iter().filter_map(|(line, whole)| refusal(line, *whole)).count(), 4);
}

#[test]
fn the_plugin_has_the_packages_version_and_every_event() {
    let read = |name| serde_json::from_str::<Value>(&fs::read_to_string(source(name)).unwrap()).unwrap();
    let manifest = read("plugin/.claude-plugin/plugin.json");
    assert_eq!(manifest["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(manifest["license"], env!("CARGO_PKG_LICENSE"));
    assert_eq!(read(".claude-plugin/marketplace.json")["plugins"][0].get("version"), None);

    let hooks = read("plugin/hooks/hooks.json");
    let events: BTreeSet<&str> = hooks["hooks"].as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(events, Host::Claude.profile().event_names().collect());
}
