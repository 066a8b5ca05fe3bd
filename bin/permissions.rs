//! `hallpass permissions`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::ArgGroup;
use hallpass::model::{AbsPath, Host};
use hallpass::settings::{Editor, List, Merge, Merged, Scope, SettingsFile, read_rules};

use crate::places::Places;
use crate::screen::{BAD, say, styled};
use crate::settings::{Mode, locator};

const REFUSED_PATH: u8 = 4;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// A .json file directly in ~/.claude [default: ~/.claude/settings.json]
    #[arg(long, global = true, value_name = "FILE")]
    settings: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add lists of rules, and take out retired ones that hallpass added
    Merge {
        #[command(flatten)]
        lists: Lists,
        #[command(flatten)]
        mode: Mode,
    },
    /// Show every rule that was offered, and whose it is
    List,
    /// Take out every rule that hallpass added
    Remove(Mode),
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("offered").required(true).multiple(true))]
struct Lists {
    /// A JSON array of rules for permissions.allow
    #[arg(long, value_name = "FILE", group = "offered")]
    allow: Option<PathBuf>,
    /// A JSON array of rules for permissions.deny
    #[arg(long, value_name = "FILE", group = "offered")]
    deny: Option<PathBuf>,
    /// An allow rule to retire (repeatable)
    #[arg(long, value_name = "RULE", requires = "allow")]
    drop_allow: Vec<String>,
    /// A JSON array of allow rules to retire
    #[arg(long, value_name = "FILE", requires = "allow")]
    drop_allow_file: Option<PathBuf>,
    /// A JSON array of deny rules to retire
    #[arg(long, value_name = "FILE", requires = "deny")]
    retire_deny_file: Option<PathBuf>,
    /// Also retire rules that hallpass added and that the given lists no longer hold
    #[arg(long)]
    sync: bool,
}

impl Lists {
    fn read(self) -> Result<Vec<Merge>> {
        let lists = [
            (List::Allow, self.allow, self.drop_allow, self.drop_allow_file),
            (List::Deny, self.deny, Vec::new(), self.retire_deny_file),
        ];
        let mut merges = Vec::new();
        for (list, offered, mut retired, retired_file) in lists {
            let Some(offered) = offered else { continue };
            if let Some(path) = retired_file {
                let rules = read_rules(&path)?;
                retired.extend(rules.with_context(|| format!("{}: not a JSON array of strings", path.display()))?);
            }
            merges.push(Merge { list, offered: read_rules(&offered)?.unwrap_or_default(), retired, sync: self.sync });
        }
        Ok(merges)
    }
}

pub fn run(Arguments { command, settings }: Arguments, places: &Places) -> Result<ExitCode> {
    let folder = locator(places)?.user_folder(Host::Claude);
    let path = settings.map_or(Some(folder.join("settings.json")), |path| AbsPath::from_path(&path));
    let Some(path) = path.filter(|path| path.parent().as_ref() == Some(&folder) && path.name().ends_with(".json"))
    else {
        anstream::eprintln!("{} --settings must be a .json file directly in {folder}", styled(BAD, "error:"));
        return Ok(ExitCode::from(REFUSED_PATH));
    };
    ensure!(Path::new(path.as_str()).exists(), "{path} does not exist; `hallpass init` makes settings.json");
    let file = SettingsFile { host: Host::Claude, scope: Scope::User, path };
    match command {
        Command::Merge { lists, mode } => apply(&lists.read()?, &mode, &file, places)?,
        Command::Remove(mode) => {
            let nothing = |list| Merge { list, offered: Vec::new(), retired: Vec::new(), sync: true };
            apply(&[List::Allow, List::Deny].map(nothing), &mode, &file, places)?;
        }
        Command::List => {
            for (list, owners) in Editor::preview(&file, &places.state()?)?.owners() {
                for (rule, owner) in owners {
                    say!("{list:<5}  {owner:<8}  {}", serde_json::to_string(rule)?);
                }
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn apply(merges: &[Merge], mode: &Mode, file: &SettingsFile, places: &Places) -> Result<()> {
    let mut editor = mode.open(file, places)?;
    let counts: Vec<Merged> = merges.iter().map(|merge| editor.merge(merge)).collect::<Result<_, _>>()?;
    mode.finish(editor, file, "Updated")?;
    for (merge, Merged { added, present, removed, declined, kept }) in merges.iter().zip(counts) {
        let yours = [(declined, "left out since you deleted them"), (kept, "retired but kept as your own")];
        let yours: String = yours.iter().filter(|it| it.0 > 0).map(|(count, why)| format!(", {count} {why}")).collect();
        say!("{}: {added} added, {present} already present, {removed} removed{yours}", merge.list);
    }
    Ok(())
}
