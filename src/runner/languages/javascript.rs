//! JavaScript: one Node process, and a fresh function scope for each case.

use crate::runner::language::{Job, Language, Launch, words};
use crate::runner::process::stack_size;

pub const LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    variable: "NODE",
    how_to_get: "Install Node.js (apt install nodejs; brew install node)",
    prepare,
};

/// V8 gets a frame or two less than the real stack, and no more than macOS allows.
const MOST_STACK: u64 = 60 << 20;

fn prepare(job: &Job<'_>) -> anyhow::Result<Launch> {
    let folder = job.workshop.unpack(&[
        ("driver.cjs", include_str!("../drivers/driver.cjs")),
        ("source.txt", job.source),
    ])?;
    let memory = job.options.memory;
    let stack = format!("--stack-size={}", MOST_STACK.min(stack_size(memory) * 7 / 8) >> 10);
    let heap = format!("--max-old-space-size={}", memory >> 20);
    Ok(Launch {
        allowance: 192 << 20,
        is_out_of_memory: |printed| {
            ["out of memory", "invalid size error"].iter().any(|words| printed.contains(words))
        },
        ..job.launch(words![job.tool, stack, heap, folder.join("driver.cjs")])
    })
}
