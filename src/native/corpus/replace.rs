//! Replacing a corpus in one step, so that its folder holds the old one or the new one.
//!
//! The new corpus is written beside the folder, and the two then change places. Only files that
//! the old manifest lists, with the contents that it lists, are deleted; all else is kept.

use super::read_manifest;
use crate::corpus::manifest::{self, sha256, text};
use crate::messages::message;
use crate::native::os;
use anyhow::{Context, bail, ensure};
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Replacement {
    folder: PathBuf,
    staging: TempDir,
}

impl Replacement {
    pub fn begin(folder: &Path) -> anyhow::Result<Self> {
        let cannot_write = || message!("corpus-cannot-write-to", path = folder);
        let folder =
            if folder.exists() { folder.canonicalize() } else { std::path::absolute(folder) }
                .with_context(cannot_write)?;
        ensure!(
            folder.is_dir() || !folder.exists(),
            message!("corpus-is-a-file", path = folder.as_path())
        );
        let is_current = std::env::current_dir().is_ok_and(|current| current == folder);
        let Some(parent) = folder.parent().filter(|_| !is_current) else {
            bail!(message!("corpus-is-current-folder"));
        };
        fs::create_dir_all(parent).with_context(cannot_write)?;
        let staging = tempfile::Builder::new()
            .prefix(".boardgen-")
            .tempdir_in(parent)
            .with_context(cannot_write)?;
        Ok(Self { folder, staging })
    }

    pub fn write(&self, file: &str, text: &str) -> anyhow::Result<()> {
        fs::write(self.staging.path().join(file), text)
            .with_context(|| message!("corpus-cannot-write-file", file))
    }

    pub fn commit(self) -> anyhow::Result<()> {
        let Self { folder, staging } = self;
        let _one_build_at_a_time = os::lock_folder(folder.parent().unwrap_or(&folder))?;
        fs::create_dir_all(&folder)?;
        let ours = written_by_us(&folder);
        for name in names(&folder)?.difference(&ours) {
            let name = Path::new(name);
            ensure!(
                !staging.path().join(name).exists(),
                message!("corpus-in-the-way", path = name)
            );
        }
        fs::set_permissions(staging.path(), fs::metadata(&folder)?.permissions())?;
        os::exchange_folders(staging.path(), &folder)?;

        // This is now the old folder, with the user's own files in it: never delete it whole.
        let old = staging.keep();
        let left_behind = || message!("corpus-left-behind", path = old.as_path());
        for name in names(&old)?.difference(&ours) {
            fs::rename(old.join(name), folder.join(name)).with_context(left_behind)?;
        }
        ours.iter()
            .try_for_each(|name| fs::remove_file(old.join(name)))
            .with_context(left_behind)?;
        fs::remove_dir(&old).with_context(left_behind)
    }
}

fn names(folder: &Path) -> std::io::Result<HashSet<OsString>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
}

fn written_by_us(folder: &Path) -> HashSet<OsString> {
    let Ok(old) = read_manifest(folder) else { return HashSet::new() };
    let unchanged = old.cases.into_iter().filter(|listing| {
        fs::read(folder.join(&listing.file))
            .is_ok_and(|bytes| sha256(text(&bytes)) == listing.sha256)
    });
    unchanged.map(|listing| listing.file.into()).chain([manifest::FILE.into()]).collect()
}
