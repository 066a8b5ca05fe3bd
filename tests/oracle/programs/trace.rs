//! Reads strace's lines.

use hallpass::model::AbsPath;

/// `-y` shows the path behind each descriptor, and `status` keeps each call on one line.
pub const OPTIONS: &str = "-f --seccomp-bpf -qq -y -s0 -e signal=none -e status=successful,failed -e \
    trace=%file,connect,sendto,sendmsg,read,pread64,readv,mmap,sendfile,splice,copy_file_range,getdents64";
const CHANGES: &str = "creat truncate mkdir rmdir mknod unlink rename link symlink chmod fchmod chown lchown fchown \
    utime setxattr lsetxattr removexattr lremovexattr";

/// What a process did, or tried to do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Act {
    Start(AbsPath),
    Write(AbsPath),
    Read(AbsPath),
    List(AbsPath),
    Connect,
}

fn between(text: &str, open: char, close: char) -> Option<&str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

impl Act {
    /// A relative path starts from `cwd` where the line names no folder.
    pub fn of(line: &str, cwd: &AbsPath) -> Option<Self> {
        let (head, call) = line.split_once('(')?;
        let (name, (arguments, result)) = (head.rsplit(' ').next()?, call.rsplit_once(" = ")?);
        let descriptor = || between(arguments, '<', '>').and_then(AbsPath::new);
        let path = || Some(descriptor().as_ref().unwrap_or(cwd).join(between(arguments, '"', '"').unwrap_or(".")));
        let has = |words: &str| words.split(' ').any(|word| arguments.contains(word));
        let failed = result.starts_with('-');
        match name {
            "execve" | "execveat" => path().map(Self::Start),
            // Perl finds out whether a path is a folder by opening it for writing.
            _ if result.contains("EISDIR") => None,
            "open" | "openat" | "openat2" if has("O_WRONLY O_RDWR O_CREAT O_TRUNC") => path().map(Self::Write),
            "connect" | "sendto" | "sendmsg" => has("AF_INET").then_some(Self::Connect),
            "getdents64" => descriptor().map(Self::List),
            "sendfile" if !failed => {
                between(arguments.split_once(", ")?.1, '<', '>').and_then(AbsPath::new).map(Self::Read)
            }
            "read" | "pread64" | "readv" | "mmap" | "splice" | "copy_file_range" if !failed => {
                descriptor().map(Self::Read)
            }
            _ if CHANGES.split_whitespace().any(|change| name.starts_with(change)) => path().map(Self::Write),
            _ => None,
        }
    }
}
