//! The core as two WebAssembly modules, for the views and for the search. Each call of `main` answers one request.
//!
//! Text crosses a byte at a time. That is fast enough, and so no pointer leaves the module.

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
    safe fn milliseconds() -> f64;
}

pub struct Page;

impl Host for Page {
    fn exchange(&mut self, message: &str) -> String {
        message.bytes().for_each(|byte| put_byte(byte));
        send();
        receive()
    }

    fn clock(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }
}

fn receive() -> String {
    let bytes: Vec<u8> = std::iter::from_fn(|| u8::try_from(next_byte()).ok()).collect();
    String::from_utf8_lossy(&bytes).into()
}

pub fn serve(answer: impl FnOnce(&str) -> String) {
    answer(&receive()).bytes().for_each(|byte| put_byte(byte));
}
