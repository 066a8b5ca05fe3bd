//! Runs the hook before Rust's runtime starts, which reads `/proc/self/maps` and so costs a twentieth of a call.
//!
//! glibc has handed the arguments to the standard library by then. Elsewhere, `main` runs the hook.
#![allow(unsafe_code, reason = "only a link section can run code before the runtime")]

use std::process::{ExitCode, exit};

#[used]
// SAFETY: the section holds pointers to functions of this type, and the hook needs nothing that the runtime sets up.
#[unsafe(link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = hook_if_asked;

extern "C" fn hook_if_asked() {
    if let Some(status) = crate::plain_hook() {
        exit(i32::from(status != ExitCode::SUCCESS));
    }
}
