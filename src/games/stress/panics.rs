//! Catching a solver's panic without a word, also under a fuzzer.
//!
//! `catch_unwind` alone is not enough. The default hook would print every panic while a case is
//! shrunk, and libfuzzer-sys sets a hook that aborts. So a hook of ours goes in front, and keeps from
//! the other one just those panics that happen on this thread inside [`catch`].

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: Cell<Option<String>> = const { Cell::new(None) };
}

/// The result of `work`, or its panic's place and message.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let other_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // A build that aborts on a panic never gets to say it later.
            if IS_CATCHING.get() && cfg!(panic = "unwind") {
                CAUGHT.set(Some(panic.to_string()));
            } else {
                other_hook(panic);
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    // A panic that came from another thread has passed the hook there.
    result.map_err(|_| CAUGHT.take().unwrap_or_else(|| "panicked".into()))
}
