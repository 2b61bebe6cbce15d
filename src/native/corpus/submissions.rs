//! A setter's solutions, in folders that declare their verdicts as those of a Kattis package do.

use crate::corpus::export::File;
use crate::corpus::jury::Category;
use crate::messages::escape::printable_path;
use crate::messages::message;
use crate::native::languages::{as_program, is_solution};
use crate::problem::Signature;
use crate::search::Warning;
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Submission {
    pub path: PathBuf,
    pub declared: Category,
}

impl Submission {
    /// Whether the exported program would differ from what we ran, in the way that a warning names.
    pub fn is_exported_differently(&self, warning: &Warning) -> bool {
        matches!(
            warning,
            Warning::Stack
                | Warning::TypeHint(_)
                | Warning::TrialLines(_)
                | Warning::Dialect(_)
                | Warning::OnlyOldC(_)
        )
    }

    pub fn name(&self) -> String {
        let file = Path::new(self.path.file_name().unwrap_or_default());
        format!("{}/{}", self.declared.folder(), printable_path(file))
    }
}

/// Each as a whole program, under a path of its own in a package's `submissions/`.
pub fn as_programs(submissions: &[Submission], signature: &Signature) -> anyhow::Result<Vec<File>> {
    let mut programs: Vec<File> = Vec::new();
    for Submission { path, declared } in submissions {
        let in_package = |name: &str| format!("{}/{name}", declared.folder());
        // Not every file system tells capitals from small letters.
        let is_taken =
            |name: &str| programs.iter().any(|it| it.0.eq_ignore_ascii_case(&in_package(name)));
        let (name, text) = as_program(path, signature, is_taken)?;
        programs.push((in_package(&name), text.into()));
    }
    Ok(programs)
}

/// The solutions in a folder, and its other files, which declare nothing or are in no known language.
pub fn submissions(folder: &Path) -> anyhow::Result<(Vec<Submission>, Vec<PathBuf>)> {
    let (mut found, mut others) = (Vec::new(), Vec::new());
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| !is_hidden(entry.path())) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            // A link that leads nowhere, such as an editor's lock, is a file like any other.
            Err(error) => {
                match error.path().filter(|path| error.depth() > 0 && path.is_symlink()) {
                    Some(link) if is_hidden(link) => continue,
                    Some(link) => link.into(),
                    None => return Err(error).context(message!("cannot-list", path = folder)),
                }
            }
        };
        // A report spells a verdict with hyphens, and so may the setter.
        let own = path.parent().and_then(|it| it.strip_prefix(folder).ok()?.to_str());
        let own = own.unwrap_or_default().to_lowercase().replace(['-', ' '], "_");
        let declared = Category::ALL.into_iter().find(|it| it.folder() == own);
        match declared {
            _ if path.is_dir() => {}
            Some(declared) if is_solution(&path) => found.push(Submission { path, declared }),
            _ => others.push(path),
        }
    }
    let folders = Category::ALL.map(|it| format!("{}/", it.folder())).join(" ");
    ensure!(!found.is_empty(), message!("no-solutions", path = folder, folders));
    found.sort_by_key(|submission| submission.declared as usize);
    Ok((found, others))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
