//! Hosts' folders that a variable has moved out of home. These only ever add to what is protected.

use super::Machine;
use crate::host::{HostFiles, Profile};
use crate::model::AbsPath;

pub(super) struct MovedFolder {
    pub files: &'static HostFiles,
    /// With its links followed.
    pub path: AbsPath,
}

impl MovedFolder {
    /// Every folder that is moved for a host that was started in `start`.
    pub fn all(machine: &Machine, start: Option<&AbsPath>) -> Vec<Self> {
        let find = |host: &'static Profile| {
            let path =
                machine.resolve(start.unwrap_or(&AbsPath::root()), &host.files.moved_folder(&machine.env)?, true)?;
            Some(Self { files: &host.files, path })
        };
        Profile::all().filter_map(find).collect()
    }
}
