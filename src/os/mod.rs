//! Everything that needs Unix. Elsewhere the same names do what they can, or say that they cannot.

#[cfg_attr(not(unix), path = "other.rs")]
mod unix;

pub use unix::*;

use std::path::Path;
use std::{fs, io};

fn exchange_by_renaming(a: &Path, b: &Path) -> io::Result<()> {
    let aside = a.with_extension("old");
    fs::rename(b, &aside)?;
    fs::rename(a, b).or_else(|error| fs::rename(&aside, b).and(Err(error)))?;
    fs::rename(&aside, a)
}
