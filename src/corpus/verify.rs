//! Comparing a corpus with what its manifest makes.

use super::folder::case_files;
use super::manifest::{Listing, Manifest, sha256, text};
use super::subject::Subject;
use rayon::prelude::*;
use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// A file, and what is wrong with it: `missing`, `changed`, `invalid` or `extra`, and why.
pub type Difference = (PathBuf, String);

pub fn verify<C: Subject>(folder: &Path, manifest: &Manifest) -> anyhow::Result<Vec<Difference>> {
    let differences = manifest.cases.par_iter().filter_map(|listing| {
        let path = folder.join(&listing.file);
        compare::<C>(&path, listing).map(|difference| (path, difference))
    });
    let mut differences: Vec<Difference> = differences.collect();
    let listed: HashSet<PathBuf> =
        manifest.cases.iter().map(|listing| folder.join(&listing.file)).collect();
    let extra = case_files(folder)?.into_iter().filter(|path| !listed.contains(path));
    differences.extend(extra.map(|path| (path, "extra: the manifest does not list it".into())));
    Ok(differences)
}

fn compare<C: Subject>(path: &Path, listing: &Listing) -> Option<String> {
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Some("missing".into()),
        Err(error) => return Some(format!("missing: it cannot be read: {error}")),
    };
    let made = match listing.recipe.make::<C>() {
        Ok(record) => format!("{record}\n"),
        Err(error) => return Some(format!("invalid: its recipe in the manifest fails: {error}")),
    };
    if sha256(&made) != listing.sha256 {
        return Some("changed: its recipe and its hash in the manifest disagree".into());
    }
    (text(&bytes) != made).then(|| match flaw::<C>(&bytes) {
        Some(flaw) => format!("changed, and invalid: {flaw}"),
        None => "changed: it is not what its recipe makes".into(),
    })
}

/// Why a file is no valid case with the right answer, if it is not.
fn flaw<C: Subject>(bytes: &[u8]) -> Option<String> {
    match crate::read::<C>(bytes).next() {
        Some(case) => case.err().map(|error| error.to_string()),
        None => Some("it holds no case".into()),
    }
}
