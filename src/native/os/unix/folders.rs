//! Locks, owners and permissions of files.

use nix::unistd::{AccessFlags, access};
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;

/// What is locked to hold this folder.
pub fn open_for_lock(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// What root writes into a user's folder becomes that user's. For anyone else this fails, harmlessly.
pub fn give_to_owner_of(file: &Path, folder: &Path) {
    let _ = folder.metadata().and_then(|owner| chown(file, Some(owner.uid()), Some(owner.gid())));
}

/// Such a link names a file that is open already, and replacing that would hide it from its reader.
pub fn is_open_descriptor(path: &Path) -> bool {
    path.starts_with("/proc") || path.starts_with("/dev/fd")
}

/// Fails if the file still cannot be run, as on a file system that is mounted `noexec`.
pub fn make_executable(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, PermissionsExt::from_mode(0o700))?;
    Ok(access(file, AccessFlags::X_OK)?)
}

pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.permissions().readonly())
}
