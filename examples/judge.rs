//! Judges commands with the shipped policy, as a library: `cargo run --example judge -- 'ls | wc -l' 'rm -fr ~'`.

use std::path::Path;
use std::rc::Rc;

use hallpass::paths::{AbsPath, Folders, Machine};
use hallpass::policy::{Call, Policy, Session};

fn main() {
    let home = std::env::home_dir().and_then(|home| AbsPath::from_path(&home));
    let here = AbsPath::from_path(Path::new("."));
    // `Policy::load(&machine.folders)` would add the user's own rules.
    let judge = Policy::shipped().judge(Rc::new(Machine::current(Folders::standard(home))), here.as_ref());
    for command in std::env::args().skip(1) {
        let decision = judge.decide(&Call::shell(&command, here.as_ref()), &Session::default());
        println!("{}: {}", decision.verdict, decision.reason());
    }
}
