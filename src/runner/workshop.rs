//! Building in a folder of its own, and keeping the result for next time.

use super::Limits;
use super::process::{Event, Worker};
use crate::corpus::manifest::sha256;
use crate::os::Channels;
use anyhow::{Context, bail};
use etcetera::BaseStrategy;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const BUILD_LIMIT: Duration = Duration::from_secs(120);
const BUILD_MEMORY: u64 = 4 << 30;

/// Names, which may have folders, and contents.
pub type Files<'a> = &'a [(&'a str, &'a str)];

pub struct Workshop<'a> {
    pub scratch: &'a Path,
}

/// A folder with the sources in it, in which tools run.
pub struct Bench(Worker);

impl Workshop<'_> {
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
        build: impl FnOnce(&mut Bench) -> anyhow::Result<()>,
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
            let mut bench = Bench(Worker::new(self.scratch, BUILD_MEMORY)?);
            write(bench.0.folder(), files)?;
            build(&mut bench)?;
            // Copied beside its place and then renamed, so that nobody sees half of it.
            let copy = staged.path().join(product);
            fs::copy(bench.0.folder().join(product), &copy)
                .and_then(|_| fs::rename(&copy, &kept))
                .context("cannot keep the build")?;
        }
        Ok(kept)
    }
}

impl Bench {
    /// Runs a tool, and returns what it printed if it fails.
    pub fn run(&mut self, words: &[OsString]) -> anyhow::Result<Result<(), String>> {
        self.0.start(words, Channels::Standard)?.input.take();
        match self.0.wait(Limits::new(BUILD_LIMIT), 0, &|| false)? {
            Ok(Event::Exit(status)) if status.success() => Ok(Ok(())),
            Ok(_) => Ok(Err(self.0.printed().concat().trim_end().into())),
            Err(_) => bail!("the compiler ran out of time or memory"),
        }
    }
}

fn write(folder: &Path, files: Files<'_>) -> anyhow::Result<()> {
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
