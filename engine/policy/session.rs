//! What rules remember during a session. Each mark is an empty file named by a digest, so parallel hooks need no lock.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::rc::Rc;

use rustix::fs::OFlags;

use crate::model::{AbsPath, Call, Change, Decision, Event};
use crate::rules::Marks;
use crate::world::{make_private_folder, open_regular, read_text, short_digest};

const MAX_NOTE: u64 = 1 << 20;

/// The name that a session's log and state go by.
pub fn session_key(id: &str) -> String {
    short_digest(id)
}

/// One session's marks. The default keeps them in memory, for dry runs.
#[derive(Clone, Default)]
pub struct Session {
    /// The state folder and the session's own.
    folders: Option<(AbsPath, AbsPath)>,
    memory: Rc<RefCell<BTreeMap<String, String>>>,
}

impl Marks for Session {
    fn is_set(&self, mark: &str) -> bool {
        self.read(mark).is_some()
    }
}

impl Session {
    /// The marks kept in a state folder. Without a folder or an id, nothing is remembered.
    pub fn on_disk(state: Option<&AbsPath>, id: &str) -> Self {
        let folders = |state: &AbsPath| (state.clone(), state.join(&format!("sessions/{}", session_key(id))));
        Self { folders: state.filter(|_| !id.is_empty()).map(folders), ..Self::default() }
    }

    /// The first folder that this session reported, for hosts that do not say where the agent was started.
    pub fn first_folder(&self, cwd: Option<&AbsPath>) -> Option<AbsPath> {
        self.read("start").and_then(|text| AbsPath::new(&text)).or_else(|| {
            // If it cannot be kept, the next call could name any folder as the project.
            self.write("start", cwd?.as_str()).ok().and(cwd.cloned())
        })
    }

    /// Makes the changes that the rules asked for, and sets the marks that waited for this call to succeed.
    pub fn apply(&self, call: &Call, decision: &Decision) -> io::Result<()> {
        let waiting =
            || format!("after-{}", short_digest(&call.id.clone().unwrap_or_else(|| format!("{:?}", call.action))));
        if let Some(marks) = (call.event == Event::AfterTool).then(|| self.read(&waiting())).flatten() {
            marks.lines().filter(|_| call.succeeded != Some(false)).try_for_each(|mark| self.write(mark, ""))?;
            self.remove(&waiting());
        }
        let mut on_success = Vec::new();
        for change in &decision.changes {
            match change {
                Change::Mark(mark) => self.write(mark, "")?,
                Change::Unmark(mark) => self.remove(mark),
                Change::MarkOnSuccess(mark) => on_success.push(mark.as_str()),
                Change::Journal { name, line } => self.journal(name, line)?,
            }
        }
        if on_success.is_empty() { Ok(()) } else { self.write(&waiting(), &on_success.join("\n")) }
    }

    fn read(&self, name: &str) -> Option<String> {
        match &self.folders {
            Some((_, folder)) => read_text(folder.join(name), MAX_NOTE).ok()?,
            None => self.memory.borrow().get(name).cloned(),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        match &self.folders {
            Some((_, folder)) => write_in(folder, name, OFlags::empty(), text)?,
            None => drop(self.memory.borrow_mut().insert(name.to_owned(), text.to_owned())),
        }
        Ok(())
    }

    fn remove(&self, name: &str) {
        match &self.folders {
            Some((_, folder)) => drop(fs::remove_file(folder.join(name))),
            None => drop(self.memory.borrow_mut().remove(name)),
        }
    }

    fn journal(&self, name: &str, line: &str) -> io::Result<()> {
        let Some((state, _)) = &self.folders else { return Ok(()) };
        let line = format!("{} {line}\n", humantime::format_rfc3339_seconds(std::time::SystemTime::now()));
        write_in(&state.join("journal"), &format!("{name}.log"), OFlags::APPEND, &line)
    }
}

fn write_in(folder: &AbsPath, name: &str, flags: OFlags, text: &str) -> io::Result<()> {
    let open = || open_regular(folder.join(name).as_ref(), flags | OFlags::WRONLY | OFlags::CREATE | OFlags::NOFOLLOW);
    let (mut file, _) = open().or_else(|_| make_private_folder(folder).and_then(|()| open()))?;
    file.write_all(text.as_bytes())
}
