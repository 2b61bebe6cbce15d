//! Corpora on disk.
//!
//! What a corpus holds is decided in [`crate::corpus`]. This module only writes and reads it, on
//! all cores, and takes care that no file of the user's is lost on the way.

mod replace;

use super::case_files::case_files;
use super::interrupt;
use crate::corpus::CorpusProblem;
use crate::corpus::build::Corpus;
use crate::corpus::export::{Export, Target, is_package_name};
use crate::corpus::manifest;
use crate::corpus::verify::{Difference, compare};
use crate::generate::manifest::{Listing, Manifest};
use crate::messages::message;
use crate::model::Case;
use anyhow::{Context, ensure};
use rayon::prelude::*;
use replace::Replacement;
use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// How many cases are checked and written between two looks at the Ctrl-C flag.
const BATCH: usize = 128;

pub fn read_manifest(folder: &Path) -> anyhow::Result<Manifest> {
    let path = folder.join(manifest::FILE);
    let cannot_read = || message!("cannot-read", path = path.as_path());
    Manifest::parse(&fs::read(&path).with_context(cannot_read)?).with_context(cannot_read)
}

/// Builds `count` cases in `folder`, and returns whether they reach every fault and feature.
pub fn build<C: CorpusProblem>(
    folder: &Path,
    seed: u64,
    count: usize,
    progress: impl Fn(usize),
) -> anyhow::Result<bool> {
    let replacement = Replacement::begin(folder)?;
    let corpus = Corpus::<C>::new(seed, count)?;
    let (is_complete, mut cases) = (corpus.is_complete, corpus.into_cases());
    let mut listings = Vec::new();
    while listings.len() < count {
        interrupt::check()?;
        let batch: Vec<_> = cases.by_ref().take(BATCH).collect();
        let written = batch.into_par_iter().map(|case| {
            let (listing, text) = case.into_file()?;
            replacement.write(&listing.file, &text)?;
            Ok(listing)
        });
        listings.extend(written.collect::<anyhow::Result<Vec<_>>>()?);
        progress(listings.len());
    }
    replacement.write(manifest::FILE, &Manifest::new::<C>(seed, listings).to_text()?)?;
    interrupt::check()?;
    replacement.commit().context(message!("corpus-cannot-place", path = folder))?;
    Ok(is_complete)
}

/// Each file of the folder that is not as its manifest says.
pub fn verify<C: Case>(
    folder: &Path,
    manifest: &Manifest,
) -> anyhow::Result<Vec<(PathBuf, Difference)>> {
    let check = |listing: &Listing| {
        let path = folder.join(&listing.file);
        let difference = match fs::read(&path) {
            Ok(contents) => compare::<C>(listing, &contents)?,
            Err(error) if error.kind() == ErrorKind::NotFound => Difference::Missing,
            Err(error) => Difference::Unreadable(error),
        };
        Some((path, difference))
    };
    let mut differences: Vec<_> = manifest.cases.par_iter().filter_map(check).collect();
    let listed: HashSet<PathBuf> =
        manifest.cases.iter().map(|listing| folder.join(&listing.file)).collect();
    let extra = case_files(folder)?.into_iter().filter(|path| !listed.contains(path));
    differences.extend(extra.map(|path| (path, Difference::Extra)));
    Ok(differences)
}

/// `out` must be new or empty, so that nothing is lost and nothing stale is mixed in.
pub fn export<C: CorpusProblem>(
    cases: &Export<C>,
    target: Target,
    out: &Path,
) -> anyhow::Result<()> {
    let is_free =
        out.read_dir().map_or_else(|_| !out.exists(), |mut entries| entries.next().is_none());
    ensure!(is_free, message!("export-exists", path = out));
    ensure!(
        target != Target::Kattis
            || is_package_name(out.file_name().unwrap_or_default().as_encoded_bytes()),
        message!("export-package-name", example = C::PROBLEM)
    );
    for (name, contents) in cases.files(target) {
        let path = if name.is_empty() { out.into() } else { out.join(name) };
        write_file(&path, &contents)?;
    }
    Ok(())
}

/// Writes a file, and makes its folder if need be.
pub(super) fn write_file(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.with_context(|| message!("cannot-write", path))
}
