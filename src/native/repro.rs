//! The file of `--repro`.
//!
//! Its last line has a hash of the rest. So a later run knows a file that it may replace from any other, and
//! from one that the user has changed while debugging.

use super::files::{LARGEST_IN_CORPUS, read_at_most, write_file};
use super::languages::{ReproCall, as_repro, is_same_language};
use crate::corpus::manifest::{sha256, text};
use crate::messages::message;
use crate::problem::{Extent, Kind};
use anyhow::ensure;
use std::path::Path;

const MARK: &str =
    " Written by gen stress --repro, which replaces this file only while it is unchanged: ";

/// How many values fit into the 64 KB that a method may have on the JVM.
const MOST_ON_JVM: usize = 5000;

/// Fails unless `path` is a place for the repro of this solution.
pub fn check_place(path: &Path, solution: &Path) -> anyhow::Result<()> {
    let extension = solution.extension().unwrap_or_default().to_string_lossy().into_owned();
    ensure!(is_same_language(path, solution), message!("repro-extension", path, extension));
    if path.symlink_metadata().is_ok() {
        let is_solution = path.canonicalize().ok() == solution.canonicalize().ok();
        let is_empty = path.metadata().is_ok_and(|it| it.is_file() && it.len() == 0);
        let is_ours = is_empty
            || read_at_most(path, LARGEST_IN_CORPUS).is_ok_and(|it| is_unchanged(&text(&it)));
        ensure!(is_ours && !is_solution, message!("repro-in-the-way", path));
    }
    Ok(())
}

pub fn write(
    path: &Path,
    solution: &Path,
    class: Option<&str>,
    call: &ReproCall,
    input: Option<&Path>,
) -> anyhow::Result<()> {
    // The search may have taken long enough for the file to change.
    check_place(path, solution)?;
    let mut extent = Extent::default();
    for (_, value) in &call.arguments {
        Kind::of(value, &mut extent);
    }
    let is_for_jvm = ["a.java", "a.kt"].iter().any(|name| is_same_language(path, name.as_ref()));
    let fits = !is_for_jvm || input.is_some() || extent.size <= MOST_ON_JVM;
    ensure!(fits, message!("repro-too-large", most = MOST_ON_JVM));
    let (program, comment) = as_repro(solution, class, call, input)?;
    let body = format!("{program}\n{comment}");
    let contents = format!("{body}{MARK}{}\n", short_hash(&body));
    write_file(path, contents.as_bytes())
}

fn is_unchanged(contents: &str) -> bool {
    contents.rsplit_once(MARK).is_some_and(|(body, hash)| hash.trim_end() == short_hash(body))
}

fn short_hash(body: &str) -> String {
    sha256(body)[..12].into()
}
