//! `hallpass policy api` and `policy programs`: reference pages made from the engine and the scripts.

use std::collections::BTreeSet;
use std::process::ExitCode;

use anyhow::Result;
use hallpass::check::{Expected, script_api};
use hallpass::script::{Audience, Function, Role, Script};

use crate::screen::say;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a Rhai definitions file (.d.rhai) for editors in place of Markdown
    #[arg(long)]
    definitions: bool,
}

pub fn api(Arguments { definitions }: Arguments) -> Result<ExitCode> {
    let functions = script_api();
    if definitions {
        say!(
            "// Made by `hallpass policy api --definitions`.\nmodule static;\n\nconst part: Part;\nconst request: Request;"
        );
        for function in &functions {
            say!("\n/// {}\n{}", function.doc, definition(function));
        }
        return Ok(ExitCode::SUCCESS);
    }
    say!(
        "# Script API\n\nMade by `hallpass policy api`. [hallpass.d.rhai](hallpass.d.rhai) has the same for editors. Scripts also have"
    );
    say!("[Rhai](https://rhai.rs/book/)'s functions for arithmetic, strings, arrays and maps.");
    for section in functions.chunk_by(|one, other| one.section == other.section) {
        let Some(first) = section.first() else { continue };
        let audience = match first.audience {
            Audience::Rules => "For rules.",
            Audience::Programs => "For program scripts.",
            Audience::Both => "For rules and program scripts.",
        };
        say!("\n## {}\n\n{audience}\n\n| Name | Gives | Meaning |\n|---|---|---|", first.section);
        for function in section {
            let form = function.form();
            say!("| `{form}` | {} | {} |", function.gives().unwrap_or_default().replace('?', "any"), function.doc);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn definition(function: &Function) -> String {
    let kind = |name: &str| match name {
        "string" | "word" => "String".to_owned(),
        "array" | "words" => "Array".to_owned(),
        "bool" | "int" | "?" => name.to_owned(),
        _ => name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect(),
    };
    let owner = function.owner().map(|owner| format!("{owner}: {}", kind(owner)));
    let rest = function.parameters().unwrap_or_default().into_iter().map(|name| format!("{name}: ?"));
    let getter = if function.parameters().is_none() { "get " } else { "" };
    let gives = function.gives().map_or("()".to_owned(), kind);
    format!(
        "fn {getter}{}({}) -> {gives};",
        function.name(),
        owner.into_iter().chain(rest).collect::<Vec<_>>().join(", ")
    )
}

pub fn programs() -> Result<ExitCode> {
    let scripts = Script::all_shipped();
    let of_role = |role: Role| scripts.iter().filter(move |script| script.role == role);
    let cell = |text: &str| text.replace('|', "\\|");
    say!(
        "# What is allowed\n\nMade by `hallpass policy programs` from the shipped scripts. `hallpass policy show NAME` prints one."
    );
    say!(
        "\n## Levels\n\nEach row is an example that `hallpass policy check` runs. [Rules](rules.md#the-shipped-rules) has the conditions."
    );
    say!("\n| Rule | Command | Not trusted | Trusted |\n|---|---|---|---|");
    for script in of_role(Role::Rule).filter(|script| ["read-only", "develop"].contains(&&*script.name)) {
        for (_, expected, command) in script.examples() {
            let verdicts = match expected {
                Some(Expected::Allow) => "allow | allow",
                Some(Expected::Trusted) => "pass | allow",
                Some(Expected::Never) => "pass | pass",
                Some(Expected::File | Expected::Tracked) => "a file for the rows below | ",
                _ => continue,
            };
            say!("| {} | `{}` | {verdicts} |", script.name, cell(command.trim()));
        }
    }
    let names: BTreeSet<&str> =
        of_role(Role::Program).flat_map(Script::programs).filter(|name| !name.contains([':', '*'])).collect();
    say!(
        "\n## Programs\n\n{} programs are known by name. \"Best\" is the loosest verdict among a script's examples.",
        names.len()
    );
    say!("\n| Script | Programs | Best | About |\n|---|---|---|---|");
    for script in of_role(Role::Program) {
        let has = |wanted: &Expected| script.examples().any(|(_, expected, _)| expected == Some(*wanted));
        let best = [Expected::Allow, Expected::Trusted].into_iter().find(has).map_or("never allowed", <&str>::from);
        let served: Vec<String> =
            script.programs().iter().map(|name| format!("`{}`", name.replace("git:", "git "))).collect();
        say!("| {} | {} | {best} | {} |", script.name, served.join(" "), cell(script.summary()));
    }
    Ok(ExitCode::SUCCESS)
}
