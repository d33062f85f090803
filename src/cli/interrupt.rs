//! Ctrl-C. It ends the process at once, unless some work has asked to be told and to stop by itself.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;

/// The exit status after Ctrl-C.
pub const STATUS: u8 = 130;

static PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

/// Sets the handler up. If the system refuses, Ctrl-C keeps its default effect.
pub fn install() {
    let _ =
        signal_hook::flag::register_conditional_shutdown(SIGINT, STATUS.into(), Arc::clone(&FATAL));
    let _ = signal_hook::flag::register(SIGINT, flag());
}

/// The flag that a caught Ctrl-C sets.
pub fn flag() -> Arc<AtomicBool> {
    Arc::clone(&PRESSED)
}

/// Until the guard is dropped, Ctrl-C only sets the flag. The work must not block for long meanwhile.
pub fn catch() -> Guard {
    Guard { was_fatal: FATAL.swap(false, Ordering::SeqCst) }
}

#[must_use]
pub struct Guard {
    was_fatal: bool,
}

impl Drop for Guard {
    fn drop(&mut self) {
        FATAL.store(self.was_fatal, Ordering::SeqCst);
    }
}
