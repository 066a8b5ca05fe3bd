//! Links the release binary for a quick start: statically, and still at a random address.
//!
//! Compiler flags could do this, but `cargo install` reads none from a package.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::Outcome;

/// rustc asks for each of these as a shared library, so a linker script of that name points at the archive.
const LIBRARIES: [(&str, &str); 3] =
    [("gcc_s", "GROUP(libgcc_eh.a libgcc.a)"), ("m", "GROUP(libm.a)"), ("c", "GROUP(libc.a libgcc_eh.a libgcc.a)")];

pub fn for_quick_start(out: &Path) -> Outcome<()> {
    let target = env::var("TARGET")?;
    if env::var("PROFILE")? != "release" || !target.ends_with("-linux-gnu") || env::var("HOST")? != target {
        return Ok(());
    }
    // Not every distribution installs the C library's archive, and not every C library reads packed relocations.
    let mut kept = Vec::new();
    for more in [statically(out)?, vec!["-Wl,-z,pack-relative-relocs".to_owned()]] {
        let arguments = [kept.clone(), more].concat();
        if links(out, &arguments)? {
            kept = arguments;
        }
    }
    kept.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
    Ok(())
}

fn statically(out: &Path) -> Outcome<Vec<String>> {
    for (name, script) in LIBRARIES {
        fs::write(out.join(format!("lib{name}.so")), script)?;
    }
    Ok(vec!["-static-pie".to_owned(), format!("-L{}", out.display())])
}

fn links(out: &Path, arguments: &[String]) -> Outcome<bool> {
    let (source, probe) = (out.join("probe.rs"), out.join("probe"));
    fs::write(&source, "fn main() { let _ = std::thread::spawn(|| ()).join(); }")?;
    let mut rustc = Command::new(env::var("RUSTC")?);
    rustc.arg(source).arg("-o").arg(&probe).args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    // The real link uses the user's choice of linker.
    rustc.args(env::var("CARGO_ENCODED_RUSTFLAGS")?.split_terminator('\u{1f}'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    Ok(rustc.output()?.status.success() && Command::new(probe).status().is_ok_and(|status| status.success()))
}
