//! Finding the files of cases in a folder.

use super::manifest;
use anyhow::Context;
use std::path::{Path, PathBuf};

const CASE_EXTENSIONS: [&str; 8] = ["json", "jsonl", "ndjson", "txt", "in", "args", "csv", "tsv"];

/// A file itself, or the files of cases in and below a folder, by name. Manifests, hidden files
/// and links to folders are passed over.
pub fn case_files(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let entries = path.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.with_context(|| format!("cannot list {}", path.display()))?;
    entries.sort_by_key(|entry| entry.file_name());
    let mut files = Vec::new();
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name());
        let holds_cases = path
            .extension()
            .is_some_and(|own| CASE_EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)));
        let is_passed_over = name == manifest::FILE || name.as_encoded_bytes().starts_with(b".");
        if !is_passed_over && (entry.file_type()?.is_dir() || holds_cases && !path.is_dir()) {
            files.extend(case_files(&path)?);
        }
    }
    Ok(files)
}
