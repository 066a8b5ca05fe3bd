//! Goes through past calls on every core, with the policy of the project that each was made in.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use serde::Serialize;

use crate::host::transcript::{self, Past};
use crate::model::{AbsPath, Action};
use crate::policy::{Judge, Policy, Trust};
use crate::world::{Folders, Machine};

const BATCH: usize = 128;
const BATCH_BYTES: usize = 1 << 20;
/// After this many batches, what was learnt of the file system is dropped to bound memory.
const BATCHES_REMEMBERED: usize = 64;

/// Transcripts, and the policy to run over them.
pub struct History {
    /// The transcripts.
    pub files: Vec<PathBuf>,
    /// Where the policy in force is.
    pub folders: Folders,
    /// A folder of rules to compare with the user's.
    pub candidate: Option<AbsPath>,
}

/// How the reading went.
#[derive(Debug, Default, Serialize)]
pub struct ReadSummary {
    /// Transcripts that were read.
    pub transcripts: usize,
    /// Lines that were torn, or of no known shape.
    pub skipped_lines: usize,
    /// Files that could not be read, each with the cause.
    pub unreadable: Vec<String>,
}

/// One project's policy, in each of the forms that are compared.
pub(super) struct Judges {
    pub actual: Trust,
    pub trusted: Judge,
    pub untrusted: Judge,
    pub candidate: Option<Judge>,
}

/// Something that is learnt from past calls, a share on each thread.
pub(super) trait Learner: Default + Send {
    fn learn(&mut self, past: &Past, judges: &Judges);
    fn merge(&mut self, other: Self);
}

impl History {
    pub(super) fn learn<L: Learner>(&self, progress: &dyn Fn(u64)) -> (L, ReadSummary) {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(8);
        let (sender, receiver) = sync_channel::<Vec<Past>>(threads * 2);
        let (receiver, mut read) = (Mutex::new(receiver), ReadSummary::default());
        thread::scope(|scope| {
            let spawn =
                |_| thread::Builder::new().stack_size(16 << 20).spawn_scoped(scope, || self.work::<L>(&receiver)).ok();
            let workers: Vec<_> = (0..threads).filter_map(spawn).collect();
            let (mut batch, mut bytes) = (Vec::new(), 0);
            for file in self.files.iter().filter(|_| !workers.is_empty()) {
                let outcome = transcript::read(file, &mut |past| {
                    bytes += past.call.command().map_or(0, str::len)
                        + past.call.input.as_ref().map_or(0, |input| input.get().len());
                    batch.extend((past.call.action != Action::Other).then_some(past));
                    if batch.len() >= BATCH || bytes > BATCH_BYTES {
                        bytes = 0;
                        drop(sender.send(std::mem::take(&mut batch)));
                    }
                });
                match outcome {
                    Ok(skipped) => {
                        (read.transcripts, read.skipped_lines) = (read.transcripts + 1, read.skipped_lines + skipped)
                    }
                    Err(error) => read.unreadable.push(format!("{}: {error}", file.display())),
                }
                progress(file.metadata().map_or(0, |meta| meta.len()));
            }
            drop(sender.send(batch));
            drop(sender);
            let mut all = L::default();
            for worker in workers {
                all.merge(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            (all, read)
        })
    }

    fn work<L: Learner>(&self, batches: &Mutex<Receiver<Vec<Past>>>) -> L {
        let policy = Policy::load(&self.folders);
        let candidate = self.candidate.as_ref().map(|folder| Policy::load_from(&self.folders, Some(folder)));
        let (mut learner, mut projects) = (L::default(), HashMap::new());
        for (count, batch) in std::iter::from_fn(|| batches.lock().ok()?.recv().ok()).enumerate() {
            if count % BATCHES_REMEMBERED == 0 || projects.len() > BATCH {
                projects.clear();
            }
            for past in &batch {
                let judges = projects.entry(past.start.clone()).or_insert_with(|| {
                    let machine = Rc::new(Machine::current(self.folders.clone()));
                    let judge = policy.judge(machine.clone(), past.start.as_ref());
                    let actual = judge.trust();
                    let trusted = judge.assuming(if actual == Trust::Stale { actual } else { Trust::Trusted });
                    let candidate = candidate.as_ref().map(|policy| policy.judge(machine, past.start.as_ref()));
                    Judges { actual, trusted, untrusted: judge.assuming(Trust::Untrusted), candidate }
                });
                learner.learn(past, judges);
            }
        }
        learner
    }
}
