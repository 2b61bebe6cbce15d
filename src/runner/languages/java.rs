//! Java: one JVM, and a fresh class loader for each case.

use crate::runner::language::{Job, Language, Launch, words};
use crate::runner::process::stack_size;
use anyhow::anyhow;

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["java"],
    variable: "JAVA",
    how_to_get: "Install a JDK of version 11 or later (apt install default-jdk; brew install openjdk)",
    prepare,
};

/// A frame of the JVM's is small, and unwinding a larger stack takes seconds.
const MOST_STACK: u64 = 64 << 20;

fn prepare(job: &Job<'_>) -> anyhow::Result<Launch> {
    // Under another locale the JVM may be unable to read Hangul in arguments and paths.
    let java =
        words!["/usr/bin/env", "LC_ALL=C.UTF-8", job.tool, "-XX:+UseSerialGC", "-XX:-UsePerfData"];
    let source = without_garbled_package(job.source);
    let files = [
        ("Build.java", include_str!("../drivers/Build.java")),
        ("Driver.java", include_str!("../drivers/Driver.java")),
        ("source.txt", &source),
    ];
    let jar = job.workshop.cached(job.tool, &files, job.file_name, "solution.jar", |bench| {
        let build =
            [java.clone(), words!["-XX:TieredStopAtLevel=1", "Build.java", job.file_name]].concat();
        bench.run(&build)?.map_err(|printed| match printed.contains("jdk.compiler") {
            true => anyhow!("{} has no compiler. {}.", job.tool.display(), LANGUAGE.how_to_get),
            false => anyhow!("{} does not compile:\n{printed}", job.file_name),
        })
    })?;
    let (memory, class) = (job.options.memory, job.options.class.as_deref().unwrap_or_default());
    let settings = words![
        format!("-Xmx{}m", memory >> 20),
        format!("-Xss{}m", MOST_STACK.min(stack_size(memory)) >> 20),
        // Or an exception that is thrown often loses its line.
        "-XX:-OmitStackTraceInFastThrow",
        format!("-Dboardgen.class={class}"),
    ];
    Ok(Launch {
        allowance: 512 << 20,
        ..job.launch([java, settings, words!["-jar", jar]].concat())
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
