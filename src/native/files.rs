//! Reading and writing whole files.

use crate::messages::message;
use anyhow::Context;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// The most mebibytes of any file in a corpus. The manifest of the largest corpus has a fifth of that.
pub const LARGEST_IN_CORPUS: u64 = 128;

/// The limit keeps a huge file, or a link to an endless one, from taking all memory.
pub fn read_at_most(path: &Path, mebibytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((mebibytes << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > mebibytes << 20 {
        return Err(io::Error::new(ErrorKind::FileTooLarge, message!("file-too-large", mebibytes)));
    }
    Ok(bytes)
}

/// Writes a file, and makes its folder if need be.
pub fn write_file(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.with_context(|| message!("cannot-write", path))
}
