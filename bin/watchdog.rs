//! A host takes a crash or a timeout as "no opinion", so the hook answers "ask" itself when either looms.
#![allow(unsafe_code, reason = "a watchdog thread would cost every call more than its verdict does")]

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

const SECONDS: u32 = 2;
pub const REASON: &str = "hallpass crashed, or reached no verdict in 2 seconds. Check the call yourself.";

/// The least that macOS takes.
const SPARE_BYTES: usize = 128 << 10;

/// Where the handler runs, since the stack may be what ran out.
static mut SPARE_STACK: [u8; SPARE_BYTES] = [0; SPARE_BYTES];
static LAST_RESORT: OnceLock<String> = OnceLock::new();
static ANSWERED: AtomicBool = AtomicBool::new(false);

extern "C" fn give_up(_signal: libc::c_int) {
    let reply = LAST_RESORT.get().filter(|_| !ANSWERED.swap(true, Ordering::SeqCst)).map_or("", String::as_str);
    // SAFETY: both calls may be made from a signal handler, and `reply` is never freed.
    unsafe {
        libc::write(libc::STDOUT_FILENO, reply.as_ptr().cast(), reply.len());
        libc::_exit(0);
    }
}

/// From now on, a panic, a stack overflow, running out of memory or running out of time prints `reply` and exits.
pub fn arm(reply: String) {
    LAST_RESORT.get_or_init(|| reply);
    std::panic::set_hook(Box::new(|_| give_up(0)));
    // SAFETY: an all-zero `sigaction` is valid, the spare stack has no other use, and the handler only writes and exits.
    unsafe {
        let spare = libc::stack_t { ss_sp: (&raw mut SPARE_STACK).cast(), ss_size: SPARE_BYTES, ss_flags: 0 };
        libc::sigaltstack(&raw const spare, std::ptr::null_mut());
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = give_up as *const () as libc::sighandler_t;
        action.sa_flags = libc::SA_ONSTACK;
        for signal in [libc::SIGALRM, libc::SIGABRT, libc::SIGSEGV, libc::SIGXFSZ] {
            libc::sigaction(signal, &raw const action, std::ptr::null_mut());
        }
        libc::alarm(SECONDS);
    }
}

/// The real reply is about to be printed. If what follows stalls, the process ends without another word.
pub fn answered() {
    ANSWERED.store(true, Ordering::SeqCst);
}
