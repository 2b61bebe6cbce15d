//! Finding the files of cases in a folder.
//!
//! Users keep notes and solutions beside their cases, so only files with a known extension count.

use crate::corpus::manifest;
use crate::messages::message;
use anyhow::Context;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const CASE_EXTENSIONS: [&str; 8] = ["json", "jsonl", "ndjson", "txt", "in", "args", "csv", "tsv"];

/// A file itself, or the files of cases in and below a folder, by name. Manifests, hidden files
/// and links to folders are passed over.
pub fn case_files(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    super::corpus::settle(path)?;
    files_below(path, |file| {
        let extension = file.extension().unwrap_or_default();
        CASE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}

pub fn files_below(path: &Path, is_wanted: impl Fn(&Path) -> bool) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let walk = WalkDir::new(path).min_depth(1).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_passed_over(entry)) {
        let file = entry.context(message!("cannot-list", path))?.into_path();
        if is_wanted(&file) && !file.is_dir() {
            files.push(file);
        }
    }
    Ok(files)
}

fn is_passed_over(entry: &DirEntry) -> bool {
    entry.file_name() == manifest::FILE || entry.file_name().as_encoded_bytes().starts_with(b".")
}
