//! The shell parser alone, which runs many more inputs than the whole decision. No text hides the line before it.
#![no_main]

use hallpass::model::{Call, Verdict};
use hallpass::policy::{Judge, Policy, Session};
use hallpass::world::example_world;

thread_local! {
    static JUDGE: Judge = Policy::shipped().judge(example_world(&[]).machine, None);
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // All of it is parsed first; the analysis then stops at the range, which is past a limit.
    let call = Call::shell(&format!("echo {{1..9999}}\n{text}"), None);
    let decision = JUDGE.with(|judge| judge.decide(&call, &Session::default()));
    assert_eq!(decision.verdict, Verdict::Ask);
    assert!(decision.findings().all(|found| found.id == "hallpass/unreadable"), "{}", decision.reason());
});
