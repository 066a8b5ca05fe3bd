//! Links the release binary statically and at a fixed address, which saves every hook call the dynamic loader.
//!
//! `-C target-feature=+crt-static` would do the same, but `cargo install` reads no flags from a package.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::Outcome;

/// rustc asks for each of these as a shared library, so a linker script of that name points at the archive.
const LIBRARIES: [(&str, &str); 3] =
    [("gcc_s", "GROUP(libgcc_eh.a libgcc.a)"), ("m", "GROUP(libm.a)"), ("c", "GROUP(libc.a libgcc_eh.a libgcc.a)")];

pub fn statically(out: &Path) -> Outcome<()> {
    let target = env::var("TARGET")?;
    if env::var("PROFILE")? != "release" || !target.ends_with("-linux-gnu") || env::var("HOST")? != target {
        return Ok(());
    }
    for (name, script) in LIBRARIES {
        fs::write(out.join(format!("lib{name}.so")), script)?;
    }
    let arguments = ["-static".to_owned(), "-no-pie".to_owned(), format!("-L{}", out.display())];
    // Not every distribution installs the C library's archive; there the binary stays dynamic.
    let (source, probe) = (out.join("probe.rs"), out.join("probe"));
    fs::write(&source, "fn main() { let _ = std::thread::spawn(|| ()).join(); }")?;
    let mut rustc = Command::new(env::var("RUSTC")?);
    rustc.arg(source).arg("-o").arg(&probe).args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    if rustc.output()?.status.success() && Command::new(probe).status().is_ok_and(|status| status.success()) {
        arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
    }
    Ok(())
}
