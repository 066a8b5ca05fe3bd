//! The whole decision, with the shipped policy on the made-up machine of the examples.
#![no_main]

use hallpass::model::{Call, Decision, EffectKind, Taint, Verdict, is_known};
use hallpass::policy::{Judge, Policy, Session, Trust};
use hallpass::world::example_world;

thread_local! {
    static JUDGES: [Judge; 2] = {
        let judge = Policy::shipped().judge(example_world(&[]).machine, None).in_world(example_world(&[]));
        [judge.assuming(Trust::Untrusted), judge.assuming(Trust::Trusted)]
    };
}

fn decide(judge: &Judge, command: &str) -> Decision {
    let decision = judge.decide(&Call::shell(command, judge.world().project.as_ref()), &Session::default());
    let reason = decision.reason();
    assert!(!reason.contains(char::is_control) && is_known(&reason), "a reason is one printable line: {reason:?}");
    assert!(decision.findings().all(|found| found.id != "hallpass/broken-policy"), "a shipped script broke: {reason}");
    assert_eq!(decision.verdict, decision.parts.iter().map(|judged| judged.verdict).max().unwrap_or_default());
    for (index, judged) in decision.parts.iter().enumerate() {
        assert!(judged.part.parent.is_none_or(|link| link.index < index), "parents come first");
        if decision.verdict == Verdict::Allow {
            assert!(judged.part.is_understood(), "only what is understood is allowed");
            assert!(!judged.part.taint.has(Taint::SECRET), "a secret is allowed: {}", judged.part);
        }
    }
    decision
}

fn assert_only_reads(decision: &Decision) {
    use EffectKind::{Change, Delete, Fetch, Hazard, Install, Interpret, Query, Read, Send, Task, Write};
    let effects = decision.parts.iter().flat_map(|judged| &judged.part.effects);
    for (effect, kind) in effects.flat_map(|effect| effect.kinds().iter().map(move |kind| (effect, *kind))) {
        let path = effect.target(kind).and_then(|target| target.real.as_ref()).map_or("", |path| path.as_str());
        let is_harmless = match kind {
            Write => path.starts_with("/dev/"),
            Read => !path.is_empty() && !path.ends_with("/.env") && !path.starts_with("/home/dev/."),
            Delete | Interpret | Task | Install | Change | Query | Fetch | Send | Hazard => false,
            _ => true,
        };
        assert!(is_harmless, "allowed without trust: {effect}");
    }
}

libfuzzer_sys::fuzz_target!(|command: &str| {
    JUDGES.with(|[untrusted, trusted]| {
        let decision = decide(untrusted, command);
        // One further question for each input keeps the runs short.
        match command.len() % 4 {
            0 => assert!(decide(untrusted, &format!("sudo true\n{command}")).verdict >= Verdict::Ask, "a deny is lost"),
            1 if is_known(command) && !command.contains('\0') => {
                let quoted = format!("echo '{}'", command.replace('\'', r"'\''"));
                assert!(decide(untrusted, &quoted).verdict <= Verdict::Pass, "quoted text is data");
            }
            _ => {
                let with_trust = decide(trusted, command).verdict;
                assert_eq!(with_trust.max(Verdict::Pass), decision.verdict.max(Verdict::Pass), "trust only allows");
            }
        }
        if decision.verdict == Verdict::Allow {
            assert_only_reads(&decision);
        }
    });
});
