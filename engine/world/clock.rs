//! The time, for scripts that compare it with a date or with a file's.

use std::time::SystemTime;

pub(crate) fn now() -> SystemTime {
    SystemTime::now()
}
