//! Ctrl-C and termination as a flag.
//!
//! Work that has child processes or temporary folders must tidy up before it ends. So a signal only
//! sets the flag, and the next check turns that into an error, which drops everything in order.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

static IS_INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// From now on a signal only sets the flag, so the caller must [`check`] it often.
pub fn defer() -> anyhow::Result<()> {
    let flag = Arc::default();
    if IS_INTERRUPTED.set(Arc::clone(&flag)).is_ok() {
        super::os::flag_interrupts(flag)?;
    }
    Ok(())
}

pub fn check() -> Result<(), Interrupted> {
    let is_interrupted = IS_INTERRUPTED.get().is_some_and(|flag| flag.load(Ordering::Relaxed));
    if is_interrupted { Err(Interrupted) } else { Ok(()) }
}
