//! Everything that needs Unix. Elsewhere the same names do what they can, or say that they cannot.

#[cfg(not(unix))]
mod elsewhere;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
mod processes;

#[cfg(not(unix))]
pub use elsewhere::{Group, exchange_folders, lock_folder};
#[cfg(unix)]
pub use {
    folders::{exchange_folders, lock_folder},
    processes::Group,
};

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

/// What one process has used so far.
pub struct Usage {
    pub pid: u32,
    pub cpu: Duration,
    pub bytes: u64,
}

/// Where a process finds its input, and where it writes.
#[derive(Clone, Copy)]
pub enum Channels {
    Standard,
    /// The input is descriptor 3 and the output 4. Standard input is empty, and standard output
    /// joins standard error.
    Apart,
}

fn exchange_by_renaming(a: &Path, b: &Path) -> io::Result<()> {
    let aside = a.with_extension("old");
    fs::rename(b, &aside)?;
    fs::rename(a, b).or_else(|error| fs::rename(&aside, b).and(Err(error)))?;
    fs::rename(&aside, a)
}
