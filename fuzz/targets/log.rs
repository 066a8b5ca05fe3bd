//! The log's readers take any bytes, and no edit of a chain changes what it says and still verifies.
#![no_main]

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use hallpass::audit::{Filter, Log, Stats, Timeline, Verifier, page, verify};
use hallpass::model::{AbsPath, Call, Decision};
use tempfile::TempDir;

static SCRATCH: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

/// Three real records, the hash of the last, and what they say.
static CHAIN: LazyLock<(Vec<u8>, String, String)> = LazyLock::new(|| {
    let log = Log::new(&AbsPath::from_path(SCRATCH.path()).unwrap());
    for id in ["one", "two", "three"] {
        let call = Call { session: "session".into(), id: Some(id.into()), ..Call::shell(id, None) };
        log.record(&call, &Decision::fault("unreadable", ""), None, "").unwrap();
    }
    let file = log.file("session");
    (fs::read(&file).unwrap(), head(&file).unwrap(), story(&file))
});

/// The last record's hash, if the file verifies.
fn head(file: &Path) -> Option<String> {
    let mut head = None;
    let verified = Verifier::default().run(file, |_, findings| head = findings.head.clone());
    (verified.totals.failures() == 0).then_some(head?.record_hash)
}

fn story(file: &Path) -> String {
    format!("{:?}", Timeline::new(file, Filter::default()).advance().unwrap())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = SCRATCH.path().join("input.jsonl");
    fs::write(&file, bytes).unwrap();
    let (verified, stats) = (verify(&file), Stats::gather(&file, &Filter::default()).unwrap());
    let lines = bytes.split(|byte| *byte == b'\n').count() as u64;
    assert!(stats.calls.total <= verified.totals.records && verified.totals.records <= lines);
    assert!(verified.totals.problems.iter().all(|problem| problem.line <= lines));
    assert!(!page(&String::from_utf8_lossy(bytes), &stats, &verified).contains("<script"), "text stays text");
    story(&file);

    // The same bytes as an edit: where, how much to cut, and what to put there.
    let [high, low, cut, inserted @ ..] = bytes else { return };
    let (chain, last, said) = &*CHAIN;
    let at = usize::from(u16::from_be_bytes([*high, *low])) % chain.len();
    let rest = chain.get(at + usize::from(*cut)..).unwrap_or_default();
    fs::write(&file, [&chain[..at], inserted, rest].concat()).unwrap();
    if head(&file).as_ref() == Some(last) {
        assert_eq!(story(&file), *said, "an edit went unnoticed");
    }
});
