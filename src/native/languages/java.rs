//! Java: one JVM, and a fresh class loader for each case.
//!
//! The build is itself a Java program, which compiles in memory, so that only `java` has to be found.

use super::{Language, Launch, Source};
use crate::messages::message;
use crate::native::os::CommandLine;
use crate::native::process::stack_size;
use anyhow::bail;

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["java"],
    variable: "JAVA",
    how_to_install: || message!("install-java"),
    prepare,
};

/// A frame of the JVM's is small, and unwinding a larger stack takes seconds.
const MOST_STACK: u64 = 64 << 20;
/// What the JVM needs beside its heap.
const RUNTIME_MEMORY: u64 = 512 << 20;

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    // Under another locale the JVM may be unable to read Hangul in arguments and paths.
    let java = CommandLine::new(source.tool)
        .env("LC_ALL", "C.UTF-8")
        .args(["-XX:+UseSerialGC", "-XX:-UsePerfData"]);
    let text = without_garbled_package(source.text);
    let files = [
        ("Build.java", include_str!("../drivers/Build.java")),
        ("Driver.java", include_str!("../drivers/Driver.java")),
        ("source.txt", &text),
    ];
    let jar =
        source.cache.cached(source.tool, &files, source.file_name, "solution.jar", |folder| {
            let build =
                java.clone().args(["-XX:TieredStopAtLevel=1", "Build.java", source.file_name]);
            let Err(printed) = folder.run(&build)? else { return Ok(()) };
            // A runtime without the compiler's module names it, in any locale.
            if printed.contains("jdk.compiler") {
                bail!(message!("java-without-compiler", tool = source.tool));
            }
            bail!(message!("does-not-compile", file = source.file_name, printed))
        })?;
    let (memory, class) =
        (source.options.memory, source.options.class.as_deref().unwrap_or_default());
    let settings = [
        format!("-Xmx{}m", memory >> 20),
        format!("-Xss{}m", MOST_STACK.min(stack_size(memory)) >> 20),
        // Or an exception that is thrown often loses its line.
        "-XX:-OmitStackTraceInFastThrow".into(),
        format!("-Dboardgen.class={class}"),
    ];
    Ok(Launch {
        allowance: RUNTIME_MEMORY,
        ..source.launch(java.args(settings).arg("-jar").arg(jar))
    })
}

/// A package name in CP949 cannot be read, and the judge has no use for one.
fn without_garbled_package(source: &str) -> String {
    let is_garbled = |line: &str| {
        line.trim_start().starts_with("package ") && line.contains(char::REPLACEMENT_CHARACTER)
    };
    source
        .split_inclusive('\n')
        .map(|line| {
            line.split_once(';').filter(|(head, _)| is_garbled(head)).map_or(line, |(_, rest)| rest)
        })
        .collect()
}
