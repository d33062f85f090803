//! Ctrl-C. It ends the process at once, unless some work has asked to be told and to stop by itself.

use std::io::{self, Read};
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
    // With this one handled, a write past the limit on file sizes is an error instead of the end.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

/// The flag that a caught Ctrl-C sets.
pub fn flag() -> Arc<AtomicBool> {
    Arc::clone(&PRESSED)
}

/// Until the guard is dropped, Ctrl-C only sets the flag. The work must not block for long meanwhile.
pub fn catch() -> Guard {
    Guard { was_fatal: FATAL.swap(false, Ordering::SeqCst), escalation: None }
}

/// Like `catch`, but a second Ctrl-C ends the process, in case the work is stuck in the system.
pub fn catch_once() -> Guard {
    let mut guard = catch();
    guard.escalation = signal_hook::flag::register(SIGINT, Arc::clone(&FATAL)).ok();
    guard
}

#[must_use]
pub struct Guard {
    was_fatal: bool,
    escalation: Option<signal_hook::SigId>,
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.escalation.map(signal_hook::low_level::unregister);
        FATAL.store(self.was_fatal, Ordering::SeqCst);
    }
}

/// Standard input, with reads that give up after a caught Ctrl-C.
#[cfg(unix)]
pub fn stdin() -> io::Result<Box<dyn Read>> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use std::fs::File;
    use std::os::fd::AsFd;

    struct Patient(File);

    impl Read for Patient {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            const GLANCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
            while !PRESSED.load(Ordering::SeqCst) {
                match poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&GLANCE)) {
                    Ok(0) | Err(rustix::io::Errno::INTR) => {}
                    _ => return self.0.read(buffer),
                }
            }
            // Not `ErrorKind::Interrupted`, which readers answer by trying again.
            Err(io::Error::other(crate::progress::Cancelled))
        }
    }

    Ok(Box::new(Patient(io::stdin().as_fd().try_clone_to_owned()?.into())))
}

#[cfg(not(unix))]
pub fn stdin() -> io::Result<Box<dyn Read>> {
    Ok(Box::new(io::stdin()))
}
