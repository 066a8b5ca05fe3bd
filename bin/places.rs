//! The options that say where hallpass's files are.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result};
use hallpass::model::AbsPath;
use hallpass::policy::{Judge, Policy};
use hallpass::world::{Folders, Machine, PROJECT_FOLDER};

/// `init` writes these into the hook's arguments, since a project can change the hook's environment.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Folders")]
pub struct Places {
    /// The user's home [default: $HOME]
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// Rules, programs, manifests and trust [default: ~/.config/hallpass]
    #[arg(long, global = true, value_name = "DIR")]
    pub config: Option<PathBuf>,
    /// The audit log and session state [default: ~/.local/state/hallpass]
    #[arg(long, global = true, value_name = "DIR")]
    pub state: Option<PathBuf>,
}

impl Places {
    pub fn folders(&self) -> Folders {
        let absolute = |path: &Option<PathBuf>| AbsPath::from_path(path.as_ref()?);
        let standard = Folders::standard(absolute(&self.home).or_else(|| AbsPath::new(&std::env::var("HOME").ok()?)));
        Folders {
            config: absolute(&self.config).or(standard.config),
            state: absolute(&self.state).or(standard.state),
            binary: absolute(&std::env::current_exe().ok()),
            ..standard
        }
    }

    pub fn home(&self) -> Result<AbsPath> {
        self.folders().home.context("there is no home folder: set HOME, or pass --home")
    }

    pub fn config(&self) -> Result<AbsPath> {
        self.folders().config.context("there is no config folder: set HOME, or pass --config")
    }

    pub fn state(&self) -> Result<AbsPath> {
        self.folders().state.context("there is no state folder: set HOME, or pass --state")
    }
}

/// `folder`, or else the current one.
pub fn folder_or_current(folder: Option<&PathBuf>) -> Result<AbsPath> {
    let folder = folder.map_or(std::path::Path::new("."), PathBuf::as_path);
    let real = folder.canonicalize().with_context(|| format!("cannot open the folder {}", folder.display()))?;
    AbsPath::from_path(&real).with_context(|| format!("the name of {} is not UTF-8", real.display()))
}

impl Places {
    /// The policy in force for an agent that is started in `folder`.
    pub fn judge(&self, folder: &AbsPath) -> Judge {
        let machine = Rc::new(Machine::current(self.folders()));
        Policy::load(&machine.folders).judge(machine, Some(folder))
    }

    /// The same for the current folder.
    pub fn judge_here(&self) -> Result<Judge> {
        Ok(self.judge(&folder_or_current(None)?))
    }

    /// Where new scripts go: the user's config folder, or the project's own.
    pub fn policy_folder(&self, in_project: bool) -> Result<AbsPath> {
        if in_project { Ok(project_of(&self.judge_here()?)?.join(PROJECT_FOLDER)) } else { self.config() }
    }
}

pub fn project_of(judge: &Judge) -> Result<&AbsPath> {
    judge.world().project.as_ref().context("this is no project: home and the folders above it cannot be one")
}
