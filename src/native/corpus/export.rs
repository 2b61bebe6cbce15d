//! Writing an export so that it is whole or absent.
//!
//! It is written under a hidden name and then renamed. A folder that exists already may be the current
//! one or a mount point, so that is filled by a transaction instead.

use super::transaction::{Journal, STAGING, Transaction, settle};
use crate::corpus::export::{Export, Target, is_package_name};
use crate::messages::message;
use crate::native::files::{lock_folder, write_file};
use crate::native::interrupt;
use anyhow::{Context, ensure};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, absolute};

/// `out` must be new or empty, so that nothing is lost and nothing stale is mixed in.
pub fn export(cases: &Export, target: Target, out: &Path) -> anyhow::Result<()> {
    settle(out)?;
    let is_empty =
        out.read_dir().is_ok_and(|all| all.flatten().all(|it| it.file_name() == STAGING));
    let is_free = out.symlink_metadata().is_err() || is_empty && target != Target::Cph;
    ensure!(is_free, message!("export-exists", path = out));
    let whole_path = absolute(out)?;
    let name = whole_path.file_name().unwrap_or_default();
    let has_good_name = !target.is_package() || is_package_name(name.as_encoded_bytes());
    ensure!(
        has_good_name,
        message!("export-package-name", example = cases.about.signature.game.unwrap_or("problem1"))
    );
    let write = |root: &Path| -> anyhow::Result<()> {
        for (name, contents) in cases.files(target) {
            interrupt::check()?;
            write_file(&if name.is_empty() { root.into() } else { root.join(name) }, &contents)?;
        }
        Ok(())
    };

    if is_empty {
        let transaction = Transaction::begin(out)?;
        write(&transaction.staging())?;
        let names = fs::read_dir(transaction.staging())?.flatten();
        let new = names.map(|entry| entry.file_name().to_string_lossy().into()).collect();
        return transaction.commit(&Journal { new, old: Default::default() });
    }
    let staging =
        whole_path.with_file_name(OsString::from_iter([STAGING.as_ref(), "-".as_ref(), name]));
    // Two exports to one path would otherwise share that folder.
    let parent = staging.parent().unwrap_or(&whole_path);
    fs::create_dir_all(parent).context(message!("cannot-write", path = out))?;
    let _lock = lock_folder(parent).context(message!("cannot-write", path = out))?;
    ensure!(out.symlink_metadata().is_err(), message!("export-exists", path = out));
    // An export that was killed may have left this behind, and there is seldom anything to remove.
    let _ = fs::remove_dir_all(&staging);
    let draft = staging.join(name);
    let placed = write(&draft)
        .and_then(|()| fs::rename(&draft, out).context(message!("cannot-write", path = out)));
    let _ = fs::remove_dir_all(&staging);
    placed
}
