//! Building in a folder of its own, and keeping the result for next time.
//!
//! Compiling takes longer than thousands of cases, and a learner runs the same file again and again.

use super::Source;
use crate::corpus::manifest::sha256;
use crate::messages::{Message, message};
use crate::native::cache;
use crate::native::corpus::write_file;
use crate::native::os::CommandLine;
use crate::native::process::Worker;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const BUILD_LIMIT: Duration = Duration::from_secs(180);
const BUILD_MEMORY: u64 = 4 << 30;

/// It lies beside the folders in which a solution runs.
pub const PROGRAM_FOLDER: &str = "program";

/// Names, which may have folders, and contents.
pub type Files<'a> = &'a [(&'a str, &'a str)];

/// A folder with the sources in it, in which tools run.
pub struct BuildFolder {
    worker: Worker,
    path: PathBuf,
}

impl Source<'_> {
    /// A folder that holds these files for as long as the solution runs.
    pub(super) fn unpack(&self, files: Files<'_>) -> anyhow::Result<PathBuf> {
        let folder = self.scratch.join(PROGRAM_FOLDER);
        write(&folder, files)?;
        Ok(folder)
    }

    /// The `products` that `build` makes from `files`, in that same folder. They are cached under all
    /// that they depend on: the files, the `settings`, the tool, and this version of gen.
    pub(super) fn build(
        &self,
        files: Files<'_>,
        settings: &str,
        products: &[&str],
        build: impl FnOnce(&mut BuildFolder) -> anyhow::Result<()>,
    ) -> anyhow::Result<PathBuf> {
        let tool = (&self.tool.command, &self.tool.identity);
        let key = sha256(format!("{:?}", (env!("CARGO_PKG_VERSION"), tool, settings, files)));
        let cached_name = |product: &str| format!("{}-{product}", &key[..32]);
        let cached = |product: &&str| fs::read(cache::find(&cached_name(product))?).ok();
        let contents = match products.iter().map(cached).collect::<Option<Vec<_>>>() {
            Some(contents) => contents,
            None => {
                let worker = Worker::new(self.scratch, BUILD_MEMORY)?;
                // The worker's own folder is for temporary files, and Go builds nothing there.
                let mut folder = BuildFolder { path: worker.folder().join("build"), worker };
                write(folder.path(), files)?;
                build(&mut folder)?;
                let built = products.iter().map(|product| fs::read(folder.path().join(product)));
                let built = built.collect::<Result<Vec<_>, _>>()?;
                for (product, contents) in products.iter().zip(&built) {
                    // A home that cannot be written to only makes the next run slower.
                    let _ = cache::keep(&cached_name(product), contents);
                }
                built
            }
        };
        // The run has copies of its own, since another run may trim the cache.
        let folder = self.unpack(&[])?;
        for (product, contents) in products.iter().zip(contents) {
            write_file(&folder.join(product), &contents)?;
            crate::native::os::make_executable(&folder.join(product))?;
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
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Runs a tool, and returns what it printed if it fails.
    pub fn run(&mut self, line: &CommandLine) -> anyhow::Result<Result<(), String>> {
        let (has_succeeded, printed) = self.worker.run_tool(line, &self.path, BUILD_LIMIT)?;
        Ok(if has_succeeded { Ok(()) } else { Err(printed) })
    }
}

fn write(folder: &Path, files: Files<'_>) -> anyhow::Result<()> {
    files
        .iter()
        .try_for_each(|(name, contents)| write_file(&folder.join(name), contents.as_bytes()))
}
