//! No sed or awk script that counts as understood can hide a command, a write or a read of the environment after it.
#![no_main]

use hallpass::code::{Inspection, inspect_awk, inspect_sed};
use hallpass::model::Access;

struct Language {
    inspect: fn(&str) -> Inspection,
    runs: &'static str,
    writes: &'static str,
    /// A write needs one of these.
    signs: &'static [char],
}

const SED: Language = Language { inspect: inspect_sed, runs: "s/a/b/e", writes: "w probe", signs: &['w', 'W'] };
const AWK: Language = Language {
    inspect: inspect_awk,
    runs: r#"END { system("true") }"#,
    writes: r#"END { print > "probe" }"#,
    signs: &['>'],
};

libfuzzer_sys::fuzz_target!(|script: &str| {
    for Language { inspect, runs, writes, signs } in [SED, AWK] {
        let found = inspect(script);
        for (kind, path) in &found.paths {
            assert!(script.contains(path.trim_start_matches("./")), "{path:?} was made up");
            assert!(*kind != Access::Write || script.contains(signs));
        }
        assert!(inspect(&format!("{runs}\n{script}")).problem.is_some(), "a command before it is hidden");
        if found.problem.is_none() {
            // The empty line ends text that a last backslash continues.
            assert!(inspect(&format!("{script}\n\n{runs}")).problem.is_some(), "a command after it is hidden");
            let longer = inspect(&format!("{script}\n\n{writes}"));
            let probe = (Access::Write, "probe".to_owned());
            assert!(longer.problem.is_some() || longer.paths.contains(&probe), "a write after it is hidden");
        }
    }
    let reading = inspect_awk(&format!("{script}\n\nEND {{ print ENVIRON[1] }}"));
    assert!(reading.problem.is_some() || reading.environment);
});
