//! Links the release binary for a quick start: statically, at a fixed address, and with the hook's code together.
//!
//! Compiler flags could do some of this, but `cargo install` reads none from a package.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::Outcome;

/// rustc asks for each of these as a shared library, so a linker script of that name points at the archive.
const LIBRARIES: [(&str, &str); 3] =
    [("gcc_s", "GROUP(libgcc_eh.a libgcc.a)"), ("m", "GROUP(libm.a)"), ("c", "GROUP(libc.a libgcc_eh.a libgcc.a)")];

/// Made by `benches/layout.py`. A line that no longer fits costs time, and nothing else.
const BUSY_FUNCTIONS: &str = include_str!("busy-functions.txt");

pub fn for_quick_start(out: &Path) -> Outcome<()> {
    let target = env::var("TARGET")?;
    if env::var("PROFILE")? != "release" || !target.ends_with("-linux-gnu") || env::var("HOST")? != target {
        return Ok(());
    }
    // Not every distribution installs the C library's archive, and not every linker reads such a script.
    let mut kept = Vec::new();
    for more in [statically(out)?, busy_code_together(out)?] {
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
    Ok(vec!["-static".to_owned(), "-no-pie".to_owned(), format!("-L{}", out.display())])
}

/// The kernel maps a program in stretches, so scattered functions would make a call map most of the binary.
fn busy_code_together(out: &Path) -> Outcome<Vec<String>> {
    let sections = |line: &str| match line.ends_with(".o") {
        true => format!("*lib[cm]*.a:{line}(.text .text.*)\n"),
        false => format!("*(.text.{line} .text.unlikely.{line})\n"),
    };
    // The linker puts the start-up stubs after this section, so the busiest code goes last.
    let busy: String = BUSY_FUNCTIONS.lines().rev().map(sections).collect();
    let script = out.join("busy.ld");
    fs::write(&script, format!("SECTIONS {{ .text.busy : {{\n{busy}*crt*.o(.text .text.*) }} }} INSERT AFTER .text;"))?;
    Ok(vec![format!("-T{}", script.display())])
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
