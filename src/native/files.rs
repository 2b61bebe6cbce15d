//! Reading and writing whole files, and locking folders.

use super::{interrupt, os};
use crate::messages::message;
use anyhow::Context;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The most mebibytes of any file in a corpus. The manifest of the largest corpus has a fifth of that.
pub const LARGEST_IN_CORPUS: u64 = 128;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The limit keeps a huge file, or a link to an endless one, from taking all memory.
pub fn read_at_most(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((mebibytes << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > mebibytes << 20 {
        return Err(io::Error::new(ErrorKind::FileTooLarge, message!("file-too-large", mebibytes)));
    }
    Ok(bytes)
}

/// Writes a whole file or changes nothing, and makes its folder if need be.
pub fn write_file(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        match replaceable(path) {
            Some(file) => replace(&file, contents),
            None => fs::write(path, contents),
        }
    };
    write().with_context(|| message!("cannot-write", path))
}

/// The file that a path's links lead to, which need not exist. `None` for a device, a pipe or an open descriptor.
fn replaceable(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if os::is_open_descriptor(&path) {
            break;
        }
        match path.read_link() {
            Ok(target) => path.set_file_name(target),
            Err(_) => return (path.is_file() || !path.exists()).then_some(path),
        }
    }
    None
}

fn replace(file: &Path, contents: &[u8]) -> io::Result<()> {
    // Unlike a temporary file, this has the permissions of any new one.
    let mut draft = tempfile::Builder::new()
        .prefix(".boardgen-")
        .make_in(file.parent().unwrap_or(file), |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    if file.exists() {
        // Renaming would replace even a file that may not be written.
        let old = File::options().write(true).open(file)?.metadata()?;
        os::give_to_owner_of(draft.path(), file);
        // Some file systems have no permissions, and some tell of a full disk only when they must store.
        let _ = draft.as_file().set_permissions(old.permissions());
        draft.as_file().sync_all()?;
    }
    draft.persist(file)?;
    Ok(())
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
