//! Locks and permissions of files.

use crate::corpus::manifest::sha256;
use std::fs::File;
use std::io;
use std::path::Path;

/// What is locked to hold this folder.
/// A folder cannot be locked here, so a temporary file that is named after it stands in.
pub fn open_for_lock(folder: &Path) -> io::Result<File> {
    let hash = sha256(folder.canonicalize()?.as_os_str().as_encoded_bytes());
    let path = std::env::temp_dir().join(format!("boardgen-{}.lock", &hash[..16]));
    File::options().read(true).append(true).create(true).open(path)
}

/// A new file inherits its folder's permissions.
pub fn give_to_owner_of(_: &Path, _: &Path) {}

/// Windows has no paths for them.
pub fn is_open_descriptor(_: &Path) -> bool {
    false
}

/// Its extension does that.
pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// On a folder, such as Documents, the attribute only says that it has an icon of its own.
pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.permissions().readonly())
}
