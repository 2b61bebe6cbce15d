//! Windows, where each program brings its own limits.

pub mod folders;
mod pipe;
pub mod processes;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The package manager that advice on installing a tool names.
pub const INSTALLER: &str = "winget";

/// For a program in C or C++. Unless it is static, it takes the first libstdc++ on the PATH, which is often Git's.
pub const LINK_FLAGS: &[&str] = &["-static", "-lpsapi"];

/// More for a whole program, where its file fixes the size of its stack.
pub const LARGE_STACK: &[&str] = &["-Wl,--stack,268435456"];

/// The most stack, in bytes, that a runtime's main thread has. Node's is built with so much.
pub fn largest_stack() -> u64 {
    8 << 20
}

pub fn address_space_limit() -> Option<u64> {
    None
}

/// A job object does a keeper's work here.
pub fn run_if_keeper() -> Option<std::process::ExitCode> {
    None
}

/// From now on, a request to stop only sets the flag.
pub fn flag_interrupts(flag: Arc<AtomicBool>) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))?)
}
