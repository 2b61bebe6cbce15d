//! Building in a folder of its own, and keeping the result for next time.
//!
//! Compiling takes longer than thousands of cases, and a learner runs the same file again and again.

use super::Source;
use crate::corpus::manifest::sha256;
use crate::messages::{Message, message};
use crate::native::cache;
use crate::native::files::write_file;
use crate::native::os::{CommandLine, make_executable};
use crate::native::process::Worker;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

const BUILD_LIMIT: Duration = Duration::from_secs(180);
const BUILD_MEMORY: u64 = 4 << 30;

/// It lies beside the folders in which a solution runs.
pub const PROGRAM_FOLDER: &str = "program";

/// Where a compiler lists the files that it has read, as a rule for `make`.
pub const HEADER_LIST: &str = "headers.d";

/// Names, which may have folders, and contents.
pub type Files<'a> = &'a [(&'a str, &'a str)];

/// A folder with the sources in it, in which tools run.
pub struct BuildFolder {
    worker: Worker,
    pub path: PathBuf,
}

impl Source<'_> {
    /// A folder that holds these files for as long as the solution runs.
    pub(super) fn unpack(&self, files: Files<'_>) -> anyhow::Result<PathBuf> {
        let folder = self.scratch.join(PROGRAM_FOLDER);
        write(&folder, files)?;
        Ok(folder)
    }

    /// The `products` that `build` makes from `files`, in that same folder. They are cached under all
    /// that they depend on: the files, the `settings`, the tool, this version of gen, and the headers
    /// that the build has named in [`HEADER_LIST`].
    pub(super) fn build(
        &self,
        files: Files<'_>,
        settings: &str,
        products: &[&str],
        build: impl FnOnce(&mut BuildFolder) -> anyhow::Result<()>,
    ) -> anyhow::Result<PathBuf> {
        let tool = (&self.tool.command, &self.tool.identity);
        let key = sha256(format!("{:?}", (env!("CARGO_PKG_VERSION"), tool, settings, files)));
        let contents = match find_cached(&key, products) {
            Some(contents) => contents,
            None => {
                let worker = Worker::new(self.scratch, BUILD_MEMORY)?;
                // The worker's own folder is for temporary files, and Go builds nothing there.
                let mut folder = BuildFolder { path: worker.folder().join("build"), worker };
                write(&folder.path, files)?;
                build(&mut folder)?;
                let built = products.iter().map(|product| fs::read(folder.path.join(product)));
                let built = built.collect::<Result<Vec<_>, _>>()?;
                // A home that cannot be written to only makes the next run slower.
                let _ = keep_cached(&key, &folder, products, &built);
                built
            }
        };
        // The run has copies of its own, since another run may trim the cache.
        let folder = self.unpack(&[])?;
        for (product, contents) in products.iter().zip(contents) {
            write_file(&folder.join(product), &contents)?;
        }
        if products.contains(&executable().as_str()) {
            let refusal =
                message!("temporary-folder-noexec", path = std::env::temp_dir().as_path());
            make_executable(&folder.join(executable())).map_err(|_| refusal)?;
        }
        Ok(folder)
    }

    /// The compiler saw a `copy` with a plain name, since not all of them take Hangul or a leading dash.
    pub(super) fn does_not_compile(&self, copy: &str, printed: &str) -> Message {
        let printed = printed.replace(copy, self.file_name);
        message!("does-not-compile", file = self.file_name, printed)
    }
}

/// The name that a compiled solution has on this system.
pub fn executable() -> String {
    format!("solution{}", std::env::consts::EXE_SUFFIX)
}

impl BuildFolder {
    /// Runs a tool, and returns what it printed if it fails.
    pub fn run(&mut self, line: &CommandLine) -> anyhow::Result<Result<(), String>> {
        let (has_succeeded, printed) =
            self.worker.run_tool(&line.clone().in_folder(&self.path), BUILD_LIMIT)?;
        Ok(if has_succeeded { Ok(()) } else { Err(printed) })
    }
}

fn find_cached(key: &str, products: &[&str]) -> Option<Vec<Vec<u8>>> {
    let rule = match cache::find(&format!("{key}-{HEADER_LIST}")) {
        Some(list) => fs::read(list).ok()?,
        None => Vec::new(),
    };
    let key = with_headers(key, &rule).ok()?;
    products.iter().map(|name| fs::read(cache::find(&format!("{key}-{name}"))?).ok()).collect()
}

fn keep_cached(
    key: &str,
    folder: &BuildFolder,
    products: &[&str],
    built: &[Vec<u8>],
) -> io::Result<()> {
    let rule = fs::read(folder.path.join(HEADER_LIST)).unwrap_or_default();
    if !rule.is_empty() {
        cache::keep(&format!("{key}-{HEADER_LIST}"), &rule)?;
    }
    let key = with_headers(key, &rule)?;
    for (name, contents) in products.iter().zip(built) {
        cache::keep(&format!("{key}-{name}"), contents)?;
    }
    Ok(())
}

/// A key that also changes with any header that the rule names. Those with a relative path are ours.
fn with_headers(key: &str, rule: &[u8]) -> io::Result<String> {
    let rule = String::from_utf8_lossy(rule).replace("\\ ", "\0");
    let mut hashes = key.to_owned();
    for word in rule.split_ascii_whitespace() {
        let path = word.replace('\0', " ").replace("\\#", "#").replace("$$", "$");
        if Path::new(&path).is_absolute() {
            hashes += &sha256(fs::read(path)?);
        }
    }
    Ok(sha256(hashes)[..32].into())
}

pub fn write(folder: &Path, files: Files<'_>) -> anyhow::Result<()> {
    files
        .iter()
        .try_for_each(|(name, contents)| write_file(&folder.join(name), contents.as_bytes()))
}
