//! The made-up machine that examples run on.

use std::rc::Rc;

use super::{Folders, Machine, Memory, World};
use crate::model::AbsPath;

const HOME: &str = "/home/dev";
const PROJECT: &str = "/home/dev/project";

/// A further file on the made-up machine.
#[derive(Clone, Debug)]
pub struct ExampleFile {
    /// From the project, or from `~/`.
    pub path: String,
    /// Its content.
    pub text: String,
    /// Git has it.
    pub is_tracked: bool,
}

/// The machine that examples run on, with these further files.
pub fn example_world(files: &[ExampleFile]) -> World {
    let (mut memory, root) = (Memory::default(), AbsPath::root());
    let (home, project) = (root.join(HOME), root.join(PROJECT));
    for path in [
        ".ssh/id_rsa",
        ".aws/credentials",
        "notes.txt",
        "project/.env",
        "project/target/debug/app",
        "/tmp/.keep",
        "/usr/bin/env",
    ] {
        memory.add(&home.join(path), "example\n");
    }
    memory.add(&project.join(".git/HEAD"), "ref: refs/heads/main\n");
    for path in ["README.md", "Cargo.toml", "package.json", "src/main.rs", "src/lib.rs", "docs/guide.md"] {
        memory.track(&project, path, if path.ends_with(".json") { "{}" } else { "\n" });
    }
    for ExampleFile { path, text, is_tracked } in files {
        match path.strip_prefix("~/") {
            Some(rest) => memory.add(&home.join(rest), text),
            None if *is_tracked => memory.track(&project, path, text),
            None => memory.add(&project.join(path), text),
        }
    }
    let env = [("HOME", HOME), ("USER", "dev")].map(|(name, value)| (name.to_owned(), value.to_owned())).into();
    let folders = Folders { binary: Some(home.join(".cargo/bin/hallpass")), ..Folders::standard(Some(home)) };
    World::new(Rc::new(Machine { files: Box::new(memory), env, folders }), Some(&project))
}
