//! Python: one interpreter, and a fresh module for each case.
//!
//! The driver takes the file apart with Python's own parser, so it can leave out trial calls.

use super::{Language, Launch, Source};
use crate::messages::message;
use crate::native::os::CommandLine;

pub const LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py"],
    tools: &["python3"],
    variable: "PYTHON",
    how_to_install: || message!("install-python"),
    prepare,
};

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let folder = source.cache.unpack(&[
        ("driver.py", include_str!("../drivers/driver.py")),
        ("source.txt", source.text),
    ])?;
    // Sets of strings keep their order from run to run, and numpy's idle threads cost no CPU time.
    let python =
        CommandLine::new(source.tool).env("PYTHONHASHSEED", "0").env("OPENBLAS_NUM_THREADS", "1");
    Ok(source.launch(python.env("PYTHONUTF8", "1").arg(folder.join("driver.py"))))
}
