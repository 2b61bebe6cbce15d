//! Locking and exchanging folders.

use rustix::fs::{CWD, RenameFlags, renameat_with};
use rustix::io::Errno;
use std::fs::File;
use std::io;
use std::path::Path;

/// Makes two folders change places, in one step where the file system can.
pub fn exchange_folders(a: &Path, b: &Path) -> io::Result<()> {
    match renameat_with(CWD, a, CWD, b, RenameFlags::EXCHANGE) {
        Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) => super::exchange_by_renaming(a, b),
        result => Ok(result?),
    }
}

/// Waits until no other process holds this folder, and holds it until the result is dropped.
pub fn lock_folder(folder: &Path) -> io::Result<impl Sized + use<>> {
    let handle = File::open(folder)?;
    handle.lock()?;
    Ok(handle)
}

pub fn make_executable(file: &Path) -> io::Result<()> {
    std::fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}
