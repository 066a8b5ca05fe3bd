use std::cell::RefCell;
use std::fs::{self, File, FileType};
use std::io::{self, Read};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use rustix::fs::{Access, Mode, OFlags};

use crate::model::AbsPath;

/// What a name in a folder is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A regular file.
    File,
    /// A folder.
    Dir,
    /// A symbolic link.
    Link,
    /// A device, FIFO or socket.
    Special,
}

/// Facts about one name, links not followed.
#[derive(Clone, Copy, Debug)]
pub struct Stat {
    /// What it is.
    pub kind: FileKind,
    /// Its length in bytes.
    pub size: u64,
    /// When it last changed, in seconds and nanoseconds since 1970.
    pub modified: (i64, i64),
    /// The user owns it, and no one else can change it by another name or by permission.
    pub private: bool,
}

/// One name in a folder.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name; bytes that are not UTF-8 become U+FFFD.
    pub name: String,
    /// What it is.
    pub kind: FileKind,
}

/// One file in git's index.
#[derive(Clone, Debug)]
pub struct IndexEntry {
    /// Relative to the work tree.
    pub path: String,
    /// Size and modification time when it was staged. `None` if git holds no content for it.
    pub staged: Option<(u32, (i64, i64))>,
    /// It is a symbolic link.
    pub link: bool,
    /// It is a repository of its own.
    pub submodule: bool,
}

/// Every question that judging asks of a file system.
pub trait Files {
    /// Facts about `path`, if it exists.
    fn stat(&self, path: &AbsPath) -> Option<Stat>;
    /// A symbolic link's text.
    fn link(&self, path: &AbsPath) -> Option<String>;
    /// Whether the user could `cd` there.
    fn can_enter(&self, path: &AbsPath) -> bool;
    /// At most `limit` names of a folder.
    fn list(&self, path: &AbsPath, limit: usize) -> Vec<Entry>;
    /// The text of a regular UTF-8 file of at most `limit` bytes.
    fn text(&self, path: &AbsPath, limit: u64) -> Option<String>;
    /// The entries of a git index, sorted by path. `None` if it cannot be read.
    fn index(&self, path: &AbsPath) -> Option<Rc<[IndexEntry]>>;
    /// The paths of the submodules in a git index. `None` if it cannot be read.
    fn submodules(&self, index: &AbsPath) -> Option<Vec<String>> {
        self.index(index).as_deref().map(submodules_in)
    }
}

fn submodules_in(entries: &[IndexEntry]) -> Vec<String> {
    entries.iter().filter(|entry| entry.submodule).map(|entry| entry.path.clone()).collect()
}

/// The real file system. It remembers what it has seen, so make a new one when files may have changed.
#[derive(Default)]
pub struct Disk {
    stats: RefCell<FxHashMap<AbsPath, Option<Stat>>>,
    indexes: RefCell<FxHashMap<AbsPath, Option<Rc<[IndexEntry]>>>>,
}

impl Files for Disk {
    fn stat(&self, path: &AbsPath) -> Option<Stat> {
        *self.stats.borrow_mut().entry(path.clone()).or_insert_with(|| {
            let meta = fs::symlink_metadata(path).ok()?;
            let unshared = meta.is_file() && meta.nlink() == 1 && meta.mode() & 0o002 == 0;
            Some(Stat {
                kind: kind_of(meta.file_type()),
                size: meta.len(),
                modified: (meta.mtime(), meta.mtime_nsec()),
                private: unshared && meta.uid() == rustix::process::geteuid().as_raw(),
            })
        })
    }

    fn link(&self, path: &AbsPath) -> Option<String> {
        fs::read_link(path).ok()?.into_os_string().into_string().ok()
    }

    fn can_enter(&self, path: &AbsPath) -> bool {
        rustix::fs::access(format!("{path}/."), Access::EXEC_OK).is_ok()
    }

    fn list(&self, path: &AbsPath, limit: usize) -> Vec<Entry> {
        let entries = fs::read_dir(path).into_iter().flatten().flatten().take(limit);
        let describe = |entry: fs::DirEntry| Entry {
            name: entry.file_name().to_string_lossy().into_owned(),
            kind: entry.file_type().map_or(FileKind::Special, kind_of),
        };
        entries.map(describe).collect()
    }

    fn text(&self, path: &AbsPath, limit: u64) -> Option<String> {
        String::from_utf8(read_regular(path.as_ref(), limit).ok()?).ok()
    }

    fn index(&self, path: &AbsPath) -> Option<Rc<[IndexEntry]>> {
        let read = || match self.stat(path) {
            None => Some(Rc::default()),
            Some(stat) if stat.kind == FileKind::File => read_index(path),
            Some(_) => None,
        };
        self.indexes.borrow_mut().entry(path.clone()).or_insert_with(read).clone()
    }

    /// Most indexes have none, which a search of their bytes shows much sooner than decoding them.
    fn submodules(&self, index: &AbsPath) -> Option<Vec<String>> {
        match may_hold_submodule(index) {
            Ok(false) => Some(Vec::new()),
            _ => self.index(index).as_deref().map(submodules_in),
        }
    }
}

fn kind_of(kind: FileType) -> FileKind {
    match kind {
        _ if kind.is_file() => FileKind::File,
        _ if kind.is_dir() => FileKind::Dir,
        _ if kind.is_symlink() => FileKind::Link,
        _ => FileKind::Special,
    }
}

/// Looks for a submodule's mode, and for the extension that keeps entries in a second file.
fn may_hold_submodule(index: &AbsPath) -> io::Result<bool> {
    const SIGNS: [&[u8]; 2] = [&0o160_000_u32.to_be_bytes(), b"link\0"];
    const OVERLAP: usize = 4;
    let (mut file, _) = open_regular(index.as_ref(), OFlags::RDONLY)?;
    let mut window = Vec::with_capacity(OVERLAP + (32 << 10));
    while file.by_ref().take(32 << 10).read_to_end(&mut window)? > 0 {
        if SIGNS.iter().any(|sign| memchr::memmem::find(&window, sign).is_some()) {
            return Ok(true);
        }
        window.drain(..window.len().saturating_sub(OVERLAP));
    }
    Ok(false)
}

fn read_index(path: &AbsPath) -> Option<Rc<[IndexEntry]>> {
    use gix_index::entry::{Flags, Mode};
    let options = gix_index::decode::Options { thread_limit: Some(1), ..Default::default() };
    let index = gix_index::File::at(path.as_str(), gix_hash::Kind::Sha1, true, options).ok()?;
    let describe = |entry: &gix_index::Entry| {
        let modified = (entry.stat.mtime.secs.into(), entry.stat.mtime.nsecs.into());
        IndexEntry {
            path: entry.path(&index).to_string(),
            staged: (!entry.flags.contains(Flags::INTENT_TO_ADD)).then_some((entry.stat.size, modified)),
            link: entry.mode == Mode::SYMLINK,
            submodule: entry.mode.is_submodule(),
        }
    };
    Some(index.entries().iter().map(describe).collect())
}

/// Opens a regular file and gives its length. A FIFO or device is refused without waiting on it.
pub(crate) fn open_regular(path: &Path, flags: OFlags) -> io::Result<(File, u64)> {
    let file = File::from(rustix::fs::open(path, flags | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::RUSR | Mode::WUSR)?);
    let meta = file.metadata()?;
    if meta.is_file() { Ok((file, meta.len())) } else { Err(io::Error::other("not a regular file")) }
}

/// Reads a regular file of at most `limit` bytes.
pub fn read_regular(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let (mut file, size) = open_regular(path, OFlags::RDONLY)?;
    if size > limit {
        return Err(io::Error::other(format!("larger than the limit of {limit} bytes")));
    }
    let mut bytes = vec![0; size as usize];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
