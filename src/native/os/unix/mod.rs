//! Linux and macOS, and the limits that a shell sets there.

pub mod folders;
mod keeper;
pub mod processes;
mod tree;

pub use keeper::run_if_keeper;

use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// The package manager that advice on installing a tool names.
pub const INSTALLER: &str = if cfg!(target_os = "macos") { "brew" } else { "apt" };

/// For a program in C or C++.
pub const LINK_FLAGS: &[&str] = &["-pthread", "-lm"];

/// More for a whole program, where its file fixes the size of its stack.
pub const LARGE_STACK: &[&str] = &[];

/// The most stack, in bytes, that `ulimit -s` lets a program of ours have.
pub fn largest_stack() -> u64 {
    getrlimit(Resource::RLIMIT_STACK).map_or(u64::MAX, |(_, hard)| hard)
}

/// The bytes that `ulimit -v` allows each process, if it is set.
pub fn address_space_limit() -> Option<u64> {
    let (soft, _) = getrlimit(Resource::RLIMIT_AS).ok()?;
    (soft != RLIM_INFINITY).then_some(soft)
}

/// From now on, a request to stop only sets the flag.
pub fn flag_interrupts(flag: Arc<AtomicBool>) -> anyhow::Result<()> {
    signal_hook::flag::register(SIGINT, flag.clone())?;
    signal_hook::flag::register(SIGTERM, flag.clone())?;
    // A handler would undo what `nohup` has done.
    if !is_ignored(SIGHUP) {
        signal_hook::flag::register(SIGHUP, flag)?;
    }
    Ok(())
}

/// Only Linux tells this without unsafe code.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
    u64::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & (1 << (signal - 1)) != 0)
}
