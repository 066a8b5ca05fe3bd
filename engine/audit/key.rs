//! The local secret behind digests. A plain hash of a short command could be guessed.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::blueprint::normalize;
use crate::model::AbsPath;
use crate::world::read_regular;

const LENGTH: usize = 32;

/// Computes the digests that stand for commands and paths in the log.
pub struct Key(Hmac<Sha256>);

impl Key {
    pub(super) fn read(file: &Path) -> io::Result<Self> {
        let bytes = read_regular(file, 4096)?;
        if bytes.len() != LENGTH {
            return Err(io::Error::other("the key is not 32 bytes long; restore it, or delete it to get a new one"));
        }
        Hmac::new_from_slice(&bytes).map(Self).map_err(io::Error::other)
    }

    pub(super) fn read_or_create(file: &Path) -> io::Result<Self> {
        match Self::read(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => create(file).and_then(|()| Self::read(file)),
            other => other,
        }
    }

    /// The digest of a shell command.
    pub fn command(&self, command: &str) -> String {
        self.digest(b"", &normalize(command))
    }

    /// The digest of a path that a file tool names.
    pub fn path(&self, path: &AbsPath) -> String {
        self.digest(b"path\0", path.as_str())
    }

    fn digest(&self, prefix: &[u8], text: &str) -> String {
        hex::encode(self.0.clone().chain_update(prefix).chain_update(text).finalize().into_bytes())
    }
}

/// The key appears whole or not at all, and of many first writers one wins.
#[cold]
fn create(file: &Path) -> io::Result<()> {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).map_err(io::Error::other)?;
    let mut draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(file))?;
    draft.write_all(&bytes)?;
    draft.as_file().sync_all()?;
    match draft.persist_noclobber(file) {
        Err(failed) if failed.error.kind() != ErrorKind::AlreadyExists => Err(failed.error),
        _ => Ok(()),
    }
}
