//! What stands in where there is no Unix: corpora can be built, but solutions cannot be run.

use super::{Channels, CommandLine, Usage};
use crate::messages::message;
use std::io;
use std::path::Path;
use std::process::Child;

pub fn give_to_owner_of(_: &Path, _: &Path) {}

/// A folder cannot be locked here, so a file that is named after it stands in.
pub fn lock_folder(folder: &Path) -> io::Result<std::fs::File> {
    let hash =
        crate::corpus::manifest::sha256(folder.canonicalize()?.as_os_str().as_encoded_bytes());
    let handle = std::fs::File::create(std::env::temp_dir().join(format!("boardgen-{hash}.lock")))?;
    handle.lock()?;
    Ok(handle)
}

pub const REQUESTS: &str = "";
pub const REPLIES: &str = "";

pub enum Group {}

impl Group {
    pub fn new() -> io::Result<Self> {
        Err(io::Error::new(io::ErrorKind::Unsupported, message!("needs-unix")))
    }

    pub fn spawn(&mut self, _: &CommandLine, _: &Path, _: Channels, _: u64) -> io::Result<Child> {
        match *self {}
    }

    pub fn usage(&mut self) -> Vec<Usage> {
        match *self {}
    }

    pub fn kill_all_but(&mut self, _: &[u32]) {
        match *self {}
    }
}

pub fn largest_stack() -> u64 {
    u64::MAX
}

pub fn address_space_limit() -> Option<u64> {
    None
}

pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}
