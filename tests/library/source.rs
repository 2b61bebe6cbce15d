//! The project's own source files, for the tests of its structure.

use std::path::Path;
use walkdir::WalkDir;

pub struct File {
    /// From the project's folder, with forward slashes.
    pub path: String,
    pub text: String,
}

impl File {
    /// The text without the lines that are comments.
    pub fn code(&self) -> String {
        let is_comment =
            |line: &&str| ["//", "# ", "##"].iter().any(|it| line.trim().starts_with(it));
        self.text.lines().filter(|line| !is_comment(line)).collect::<Vec<_>>().join("\n")
    }
}

pub fn files_in(folder: &str) -> Vec<File> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = WalkDir::new(root.join(folder)).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.file_name() != "__pycache__");
    let file = |entry: walkdir::DirEntry| File {
        path: entry.path().strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/"),
        text: std::fs::read_to_string(entry.path()).unwrap(),
    };
    entries.map(Result::unwrap).filter(|entry| entry.file_type().is_file()).map(file).collect()
}
