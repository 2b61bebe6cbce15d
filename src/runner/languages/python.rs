//! Python: one interpreter, and a fresh module for each case.

use crate::runner::language::{Job, Language, Launch, words};

pub const LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py"],
    tools: &["python3"],
    variable: "PYTHON",
    how_to_get: "Install it (apt install python3; brew install python)",
    prepare,
};

fn prepare(job: &Job<'_>) -> anyhow::Result<Launch> {
    let folder = job.workshop.unpack(&[
        ("driver.py", include_str!("../drivers/driver.py")),
        ("source.txt", job.source),
    ])?;
    // Sets of strings keep their order from run to run, and numpy's idle threads cost no CPU time.
    let environment =
        words!["/usr/bin/env", "PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1", "PYTHONUTF8=1"];
    Ok(job.launch([environment, words![job.tool, folder.join("driver.py")]].concat()))
}
