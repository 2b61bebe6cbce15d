//! Reading and writing whole files, and locking folders.

use super::{interrupt, os};
use crate::messages::message;
use anyhow::Context;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::time::Duration;

/// The most mebibytes of any file in a corpus. The manifest of the largest corpus has a fifth of that.
pub const LARGEST_IN_CORPUS: u64 = 128;

/// The limit keeps a huge file, or a link to an endless one, from taking all memory.
pub fn read_at_most(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((mebibytes << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > mebibytes << 20 {
        return Err(io::Error::new(ErrorKind::FileTooLarge, message!("file-too-large", mebibytes)));
    }
    Ok(bytes)
}

/// Writes a file, and makes its folder if need be.
pub fn write_file(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.with_context(|| message!("cannot-write", path))
}

/// Waits until no other process holds this folder, and holds it until the result is dropped.
pub fn lock_folder(folder: &Path) -> anyhow::Result<File> {
    let handle = os::open_for_lock(folder)?;
    // Ctrl-C would not end a blocking call.
    loop {
        match handle.try_lock() {
            Ok(()) => return Ok(handle),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(50)),
        }
        interrupt::check()?;
    }
}
