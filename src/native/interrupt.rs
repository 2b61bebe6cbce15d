//! Ctrl-C and termination as a flag.
//!
//! Work that has child processes or temporary folders must tidy up before it ends. So a signal only
//! sets the flag, and the next check turns that into an error, which drops everything in order.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// From now on a signal only sets the flag, so the caller must [`check`] it often.
pub fn defer() -> anyhow::Result<()> {
    match ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)) {
        Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        result => Ok(result?),
    }
}

pub fn check() -> Result<(), Interrupted> {
    if IS_INTERRUPTED.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
}
