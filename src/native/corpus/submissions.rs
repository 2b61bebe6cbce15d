//! A setter's solutions, in folders that declare their verdicts as those of a Kattis package do.

use crate::corpus::export::File;
use crate::corpus::jury::Declared;
use crate::messages::escape::printable_path;
use crate::messages::message;
use crate::native::languages::{as_program, is_solution};
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Submission {
    pub path: PathBuf,
    pub declared: Declared,
}

impl Submission {
    pub fn name(&self) -> String {
        let file = Path::new(self.path.file_name().unwrap_or_default());
        format!("{}/{}", self.declared.folder(), printable_path(file))
    }

    /// As a whole program, under its path in a package's `submissions/`.
    pub fn as_program(&self) -> anyhow::Result<File> {
        let (name, text) = as_program(&self.path)?;
        Ok((format!("{}/{name}", self.declared.folder()), text.into()))
    }
}

/// The solutions in a folder, and its other files, which declare nothing or are in no known language.
pub fn submissions(folder: &Path) -> anyhow::Result<(Vec<Submission>, Vec<PathBuf>)> {
    let (mut found, mut others) = (Vec::new(), Vec::new());
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b".")) {
        let path = entry.context(message!("cannot-list", path = folder))?.into_path();
        let declared =
            Declared::ALL.into_iter().find(|it| path.parent() == Some(&folder.join(it.folder())));
        match declared.filter(|_| is_solution(&path)) {
            _ if path.is_dir() => {}
            Some(declared) => found.push(Submission { path, declared }),
            None => others.push(path),
        }
    }
    let folders = Declared::ALL.map(|it| format!("{}/", it.folder())).join(" ");
    ensure!(!found.is_empty(), message!("no-solutions", path = folder, folders));
    found.sort_by_key(|submission| submission.declared as usize);
    Ok((found, others))
}
