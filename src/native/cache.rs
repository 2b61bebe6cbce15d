//! The folder in which builds, large cases and last failures are kept between runs.
//!
//! All of it can be made again, so it is held to a size by deleting what has gone unused longest.

use etcetera::BaseStrategy;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// In bytes. That is some hundreds of builds.
const MOST_KEPT: u64 = 128 << 20;

/// The file of this name, if it is kept. Finding it counts as using it.
pub fn find(name: &str) -> Option<PathBuf> {
    let path = folder().ok()?.join(name);
    // A cache that cannot be written to is still good to read.
    let _ = File::options().write(true).open(&path).map(|it| it.set_modified(SystemTime::now()));
    path.is_file().then_some(path)
}

/// Keeps a file, so that nobody ever sees half of it.
pub fn keep(name: &str, contents: &[u8]) -> io::Result<PathBuf> {
    let folder = folder()?;
    fs::create_dir_all(&folder)?;
    trim(&folder, MOST_KEPT.saturating_sub(contents.len() as u64))?;
    let mut staged = tempfile::NamedTempFile::new_in(&folder)?;
    staged.write_all(contents)?;
    staged.persist(folder.join(name))?;
    Ok(folder.join(name))
}

pub fn forget(name: &str) {
    // What cannot be deleted now goes when the cache is trimmed.
    let _ = folder().and_then(|folder| fs::remove_file(folder.join(name)));
}

fn folder() -> io::Result<PathBuf> {
    Ok(etcetera::choose_base_strategy().map_err(io::Error::other)?.cache_dir().join("boardgen"))
}

fn trim(folder: &Path, mut room: u64) -> io::Result<()> {
    let described = |entry: fs::DirEntry| {
        let file = entry.metadata().ok().filter(fs::Metadata::is_file)?;
        Some((file.modified().ok()?, file.len(), entry.path()))
    };
    let mut files: Vec<_> = fs::read_dir(folder)?.flatten().filter_map(described).collect();
    files.sort();
    for (_, length, path) in files.into_iter().rev() {
        match room.checked_sub(length) {
            Some(left) => room = left,
            // Another run may have been quicker.
            None => drop(fs::remove_file(path)),
        }
    }
    Ok(())
}
