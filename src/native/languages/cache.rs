//! Building in a folder of its own, and keeping the result for next time.
//!
//! Compiling takes longer than thousands of cases, and a learner runs the same file again and again.

use crate::corpus::manifest::sha256;
use crate::messages::message;
use crate::native::corpus::write_file;
use crate::native::os::{Channels, CommandLine};
use crate::native::process::{Event, Limits, Worker};
use anyhow::{Context, bail};
use etcetera::BaseStrategy;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const BUILD_LIMIT: Duration = Duration::from_secs(120);
const BUILD_MEMORY: u64 = 4 << 30;

/// Names, which may have folders, and contents.
pub type Files<'a> = &'a [(&'a str, &'a str)];

pub struct BuildCache<'a> {
    pub scratch: &'a Path,
}

/// A folder with the sources in it, in which tools run.
pub struct BuildFolder(Worker);

impl BuildCache<'_> {
    /// A folder that holds these files for as long as the solution runs.
    pub fn unpack(&self, files: Files<'_>) -> anyhow::Result<PathBuf> {
        let folder = self.scratch.join("program");
        write(&folder, files)?;
        Ok(folder)
    }

    /// The file `product` as `build` makes it from `files`. It is cached under all that it depends
    /// on: the files, the `settings`, the tool as it is installed, and this version of gen.
    pub fn cached(
        &self,
        tool: &Path,
        files: Files<'_>,
        settings: &str,
        product: &str,
        build: impl FnOnce(&mut BuildFolder) -> anyhow::Result<()>,
    ) -> anyhow::Result<PathBuf> {
        let installed = (tool.canonicalize()?, tool.metadata()?.modified()?);
        let key = sha256(format!("{:?}", (env!("CARGO_PKG_VERSION"), installed, settings, files)));
        let cache =
            etcetera::choose_base_strategy().ok().map(|base| base.cache_dir().join("boardgen"));
        // A home that cannot be written to only makes the next run slower.
        let staged = cache.and_then(|cache| {
            fs::create_dir_all(&cache).and_then(|()| tempfile::tempdir_in(&cache)).ok()
        });
        let staged = staged.map_or_else(|| tempfile::tempdir_in(self.scratch), Ok)?;
        let kept = staged.path().with_file_name(format!("{}-{product}", &key[..32]));
        if !kept.exists() {
            let mut folder = BuildFolder(Worker::new(self.scratch, BUILD_MEMORY)?);
            write(folder.0.folder(), files)?;
            build(&mut folder)?;
            // Copied beside its place and then renamed, so that nobody sees half of it.
            let copy = staged.path().join(product);
            fs::copy(folder.0.folder().join(product), &copy)
                .and_then(|_| fs::rename(&copy, &kept))
                .context(message!("cannot-keep-build"))?;
        }
        Ok(kept)
    }
}

impl BuildFolder {
    /// Runs a tool, and returns what it printed if it fails.
    pub fn run(&mut self, line: &CommandLine) -> anyhow::Result<Result<(), String>> {
        self.0.start(line, Channels::Standard)?;
        self.0.close_input();
        match self.0.wait(Limits::patient(BUILD_LIMIT), 0, &|| false)? {
            Event::Exit(status) if status.success() => Ok(Ok(())),
            Event::Overrun(_) => bail!(message!("compiler-overran")),
            _ => Ok(Err(self.0.printed().concat().trim_end().into())),
        }
    }
}

fn write(folder: &Path, files: Files<'_>) -> anyhow::Result<()> {
    files
        .iter()
        .try_for_each(|(name, contents)| write_file(&folder.join(name), contents.as_bytes()))
}
