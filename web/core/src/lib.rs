//! The core as two WebAssembly modules, for the views and for the search. Each call of `main` answers one request.
//!
//! Text crosses a byte at a time. That is fast enough, and so the page never reads the module's memory.

use boardgen::page::Host;
use std::time::Duration;

// `web/src/core.ts` provides these. They take and give plain numbers, so any call is safe.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The next byte of the page's message, or -1 after the last.
    safe fn next_byte() -> i32;
    safe fn put_byte(byte: u8);
    /// Has the page reply to what was written.
    safe fn send();
    /// The same, and meanwhile the page may pass `wishes` to [`more_wishes`].
    safe fn send_with(wishes: *mut u8);
    safe fn milliseconds() -> f64;
}

pub struct Page;

impl Host for Page {
    fn exchange(&mut self, message: &str) -> String {
        put(message);
        send();
        receive()
    }

    fn generate(&mut self, message: &str, mut more: &mut dyn FnMut(usize) -> String) -> String {
        put(message);
        send_with((&raw mut more).cast());
        receive()
    }

    fn clock(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }
}

/// Writes the next wishes of a site. A generator needs them in the middle of a case, when it cannot return to us.
///
/// # Safety
/// `wishes` must be what a `send_with` that has not yet returned was given.
#[unsafe(no_mangle)]
unsafe extern "C" fn more_wishes(wishes: *mut &mut dyn FnMut(usize) -> String, site: usize) {
    // SAFETY: `generate` is then still running, and does not use the function meanwhile.
    let more = unsafe { &mut *wishes };
    put(&more(site));
}

fn put(text: &str) {
    text.bytes().for_each(|byte| put_byte(byte));
}

fn receive() -> String {
    let bytes: Vec<u8> = std::iter::from_fn(|| u8::try_from(next_byte()).ok()).collect();
    String::from_utf8_lossy(&bytes).into()
}

pub fn serve(answer: impl FnOnce(&str) -> String) {
    put(&answer(&receive()));
}
