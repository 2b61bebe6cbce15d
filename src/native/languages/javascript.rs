//! JavaScript: one Node process, and a fresh function scope for each case.
//!
//! V8 holds the solution to the memory limit itself, and aborts when it is reached.

use super::{Language, Launch, Source};
use crate::messages::message;
use crate::native::os::CommandLine;
use crate::native::process::stack_size;

pub const LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    variable: "NODE",
    how_to_install: || message!("install-javascript"),
    prepare,
};

/// V8 gets a frame or two less than the real stack, and no more than macOS allows.
const MOST_STACK: u64 = 60 << 20;
/// What Node needs beside its heap.
const RUNTIME_MEMORY: u64 = 192 << 20;

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let folder = source.cache.unpack(&[
        ("driver.cjs", include_str!("../drivers/driver.cjs")),
        ("source.txt", source.text),
    ])?;
    let memory = source.options.memory;
    let stack = format!("--stack-size={}", MOST_STACK.min(stack_size(memory) * 7 / 8) >> 10);
    let heap = format!("--max-old-space-size={}", memory >> 20);
    Ok(Launch {
        allowance: RUNTIME_MEMORY,
        is_out_of_memory: |printed| {
            ["out of memory", "invalid size error"].iter().any(|words| printed.contains(words))
        },
        ..source.launch(
            CommandLine::new(source.tool).args([stack, heap]).arg(folder.join("driver.cjs")),
        )
    })
}
