//! Reading and writing the files that people edit and that hallpass keeps.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::read_regular;

/// A file that could not be read, understood or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// What went wrong.
    pub cause: String,
}

impl FileError {
    /// Blames `path` for `cause`.
    pub fn new(path: impl AsRef<Path>, cause: impl ToString) -> Self {
        Self { path: path.as_ref().to_owned(), cause: cause.to_string() }
    }
}

/// The lower-case hex SHA-256 of `bytes`.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// The text of a UTF-8 file of at most `limit` bytes, without its byte order mark. `None` if it does not exist.
pub fn read_text(path: impl AsRef<Path>, limit: u64) -> Result<Option<String>, FileError> {
    match read_regular(path.as_ref(), limit) {
        Ok(bytes) => {
            let text =
                String::from_utf8(bytes).map_err(|_| FileError::new(&path, "it is not UTF-8; save it as UTF-8"))?;
            Ok(Some(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text)))
        }
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(FileError::new(path, error)),
    }
}

/// Makes a folder and those above it, for the user alone.
pub fn make_private_folder(path: impl AsRef<Path>) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Keeps other hallpass processes from changing a folder until the result is dropped.
pub fn lock_folder(path: impl AsRef<Path>) -> Result<File, FileError> {
    let lock = make_private_folder(&path).and_then(|()| File::open(&path));
    lock.and_then(|lock| lock.lock().map(|()| lock)).map_err(|error| FileError::new(&path, error))
}

/// Replaces a file in one step. A link to it and its mode survive; a new file gets `new_mode`.
pub fn write_atomically(path: impl AsRef<Path>, text: &str, new_mode: u32) -> Result<(), FileError> {
    let write = || {
        let real = fs::canonicalize(&path).or_else(|_| std::path::absolute(&path))?;
        // What is left of a link whose target is missing.
        let real = fs::read_link(&real).map_or(real.clone(), |target| real.with_file_name(target));
        let folder = real.parent().unwrap_or(Path::new("/"));
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(text.as_bytes())?;
        let mode = fs::metadata(&real).map_or(Permissions::from_mode(new_mode), |meta| meta.permissions());
        file.as_file().set_permissions(mode)?;
        file.as_file().sync_all()?;
        file.persist(real).map(drop).map_err(io::Error::from)
    };
    write().map_err(|error| FileError::new(&path, error))
}

/// Half of a SHA-256, for the name of a file.
pub(crate) fn short_digest(text: &str) -> String {
    let mut digest = sha256(text);
    digest.truncate(32);
    digest
}
