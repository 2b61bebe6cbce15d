//! Changing several files of a folder so that a kill at any moment loses nothing.
//!
//! New files are written into a hidden folder inside it. A journal then commits the change: it names the
//! new files, and the old ones with their hashes. Only after that does anything visible move, and if that
//! is cut short, the next command finishes it from the journal. The folder itself and every file that is
//! not ours stay where they are.

use crate::corpus::manifest::{self, Manifest, sha256, text};
use crate::messages::message;
use crate::native::files::{LARGEST_IN_CORPUS, lock_folder, read_at_most, write_file};
use crate::native::os::{self, is_read_only};
use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub const STAGING: &str = ".boardgen-staging";
const JOURNAL: &str = ".journal";

#[derive(Serialize, Deserialize)]
pub struct Journal {
    /// What is moved into the folder, in this order.
    pub new: Vec<String>,
    /// The files that may be replaced or deleted, as long as they have these hashes.
    pub old: BTreeMap<String, String>,
}

/// Dropping it before its commit leaves the folder as it was.
pub struct Transaction {
    folder: PathBuf,
    is_committed: bool,
    _lock: fs::File,
}

impl Transaction {
    /// Waits for any other transaction on the folder, which is made if need be.
    pub fn begin(folder: &Path) -> anyhow::Result<Self> {
        let cannot_write = || message!("corpus-cannot-write-to", path = folder);
        ensure!(!folder.is_file(), message!("corpus-is-a-file", path = folder));
        fs::create_dir_all(folder).with_context(cannot_write)?;
        // The system would let root write anyway.
        ensure!(!is_read_only(folder), message!("corpus-read-only", path = folder));
        let lock = lock_folder(folder).with_context(cannot_write)?;
        finish(folder)?;
        if folder.join(STAGING).exists() {
            fs::remove_dir_all(folder.join(STAGING)).with_context(cannot_write)?;
        }
        fs::create_dir(folder.join(STAGING)).with_context(cannot_write)?;
        os::give_to_owner_of(&folder.join(STAGING), folder);
        Ok(Self { folder: folder.into(), is_committed: false, _lock: lock })
    }

    pub fn staging(&self) -> PathBuf {
        self.folder.join(STAGING)
    }

    pub fn write(&self, file: &str, contents: &str) -> anyhow::Result<()> {
        let path = self.staging().join(file);
        fs::write(&path, contents).with_context(|| {
            message!("corpus-cannot-write-file", file = &self.folder.join(file))
        })?;
        os::give_to_owner_of(&path, &self.folder);
        Ok(())
    }

    pub fn commit(mut self, journal: &Journal) -> anyhow::Result<()> {
        for name in &journal.new {
            journal.check_way(&self.folder, name)?;
        }
        for path in journal.old.keys().map(|name| self.folder.join(name)) {
            ensure!(!is_read_only(&path), message!("corpus-read-only", path = &path));
        }
        let draft = format!("{JOURNAL}.draft");
        self.write(&draft, &serde_json::to_string(journal)?)?;
        crate::native::interrupt::check()?;
        fs::rename(self.staging().join(draft), self.staging().join(JOURNAL))?;
        self.is_committed = true;
        finish(&self.folder)
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        if !self.is_committed {
            // What cannot be removed now is removed by the next transaction.
            let _ = fs::remove_dir_all(self.staging());
        }
    }
}

impl Journal {
    fn is_ours(&self, folder: &Path, name: &str) -> bool {
        self.old.get(name).is_some_and(|hash| hash_of(&folder.join(name)).as_ref() == Some(hash))
    }

    fn check_way(&self, folder: &Path, name: &str) -> anyhow::Result<()> {
        let path = folder.join(name);
        let may_replace = self.is_ours(folder, name) && (!path.is_symlink() || is_manifest(&path));
        let is_free = path.symlink_metadata().is_err() || may_replace || is_in_place(folder, name);
        ensure!(is_free, message!("corpus-in-the-way", path = &path));
        Ok(())
    }
}

/// Only such a file is written through a link, which in someone else's folder may lead anywhere.
fn is_manifest(path: &Path) -> bool {
    let bytes = read_at_most(path, LARGEST_IN_CORPUS);
    path.ends_with(manifest::FILE) && bytes.is_ok_and(|bytes| Manifest::parse(&bytes).is_ok())
}

/// Whether a link has this name, and leads to what the new file holds.
fn is_in_place(folder: &Path, name: &str) -> bool {
    let path = folder.join(name);
    let new = folder.join(STAGING).join(name);
    path.is_symlink() && hash_of(&path).is_some_and(|hash| Some(hash) == hash_of(&new))
}

/// Moves a new file to its place. A link there stays, and the file that it leads to is replaced.
fn place(folder: &Path, name: &str) -> anyhow::Result<()> {
    let path = folder.join(name);
    let new = folder.join(STAGING).join(name);
    if !path.is_symlink() {
        return Ok(fs::rename(new, path)?);
    } else if is_in_place(folder, name) {
        return Ok(());
    }
    // That file may be on another disk, to which nothing can be renamed.
    write_file(&path, &fs::read(new)?)
}

/// Finishes a transaction that was committed and then cut short, if the folder has one.
pub fn settle(folder: &Path) -> anyhow::Result<()> {
    if !folder.join(STAGING).join(JOURNAL).exists() {
        return Ok(());
    }
    let _lock = lock_folder(folder)?;
    finish(folder)
}

/// Every step can be done again, so this may itself be cut short.
fn finish(folder: &Path) -> anyhow::Result<()> {
    let staging = folder.join(STAGING);
    let Ok(journal) = read_at_most(&staging.join(JOURNAL), LARGEST_IN_CORPUS) else {
        return Ok(());
    };
    let steps = || -> anyhow::Result<()> {
        let journal: Journal = serde_json::from_slice(&journal)?;
        // A folder may have come from someone else, so its journal must not reach outside it.
        let mut names = journal.new.iter().chain(journal.old.keys());
        let is_plain = |name: &String| Path::new(name).file_name() == Some(name.as_ref());
        ensure!(names.all(is_plain), message!("corpus-bad-journal"));
        let new: HashSet<&String> = journal.new.iter().collect();
        for name in
            journal.old.keys().filter(|name| !new.contains(name) && journal.is_ours(folder, name))
        {
            fs::remove_file(folder.join(name))?;
        }
        for name in journal.new.iter().filter(|name| staging.join(name).exists()) {
            journal.check_way(folder, name)?;
            place(folder, name)?;
        }
        Ok(fs::remove_dir_all(&staging)?)
    };
    steps().with_context(|| message!("corpus-unfinished", path = folder))
}

pub fn hash_of(file: &Path) -> Option<String> {
    read_at_most(file, LARGEST_IN_CORPUS).ok().map(|bytes| sha256(text(&bytes)))
}
