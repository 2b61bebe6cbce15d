//! Java: one JVM, and a fresh class loader for each case.
//!
//! The build is itself a Java program, which compiles in memory, so that only `java` has to be found.

use super::tool::Probe;
use super::{Language, Launch, Source, around};
use crate::messages::message;
use crate::native::process::big_stack;
use anyhow::bail;
use std::path::{Path, PathBuf};

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["java"],
    variable: "JAVA",
    probe: PROBE,
    how_to_install: || message!("install-java"),
    as_program,
    prepare,
};

pub const PROBE: Probe = Probe {
    arguments: &["-XX:-UsePerfData", "-XshowSettings:properties", "-version"],
    read: version_and_program,
    oldest: [11, 0],
    // These could pick a second collector, which the JVM refuses, and their notice is not the user's.
    unset: &["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"],
};

/// The JVM's default on x86-64, and a big one. Unwinding a still bigger one takes seconds.
const USUAL_STACK: u64 = 1 << 20;
const BIG_STACK: u64 = 64 << 20;
/// What the JVM needs beside its heap.
const RUNTIME_MEMORY: u64 = 512 << 20;

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    // Under another locale the JVM may be unable to read Hangul in arguments and paths.
    let java = source.tool.command.clone().env("LC_ALL", "C.UTF-8");
    let java = java.args(["-XX:+UseSerialGC", "-XX:-UsePerfData"]);
    let text = without_garbled_package(source.text);
    let files = [
        ("Build.java", include_str!("../drivers/Build.java")),
        ("Driver.java", include_str!("../drivers/Driver.java")),
        ("source.txt", &text),
    ];
    let folder = source.build(&files, source.file_name, &["solution.jar"], |folder| {
        let build = java.clone().args(["-XX:TieredStopAtLevel=1", "Build.java", source.file_name]);
        let Err(printed) = folder.run(&build)? else { return Ok(()) };
        // A runtime without the compiler's module names it, in any locale.
        if printed.contains("jdk.compiler") {
            bail!(message!("java-without-compiler", tool = java.program()));
        }
        bail!(source.does_not_compile(printed))
    })?;
    let (memory, class) =
        (source.options.memory, source.options.class.as_deref().unwrap_or_default());
    let with_stack = |stack: u64| {
        let settings = [
            format!("-Xmx{}m", memory >> 20),
            format!("-Xss{}m", stack.min(big_stack(memory)) >> 20),
            // Or an exception that is thrown often loses its line.
            "-XX:-OmitStackTraceInFastThrow".into(),
            format!("-Dboardgen.class={class}"),
        ];
        java.clone().args(settings).arg("-jar").arg(folder.join("solution.jar"))
    };
    Ok(Launch {
        allowance: RUNTIME_MEMORY,
        with_big_stack: with_stack(BIG_STACK),
        ..source.launch(with_stack(USUAL_STACK))
    })
}

fn version_and_program(printed: &str) -> (&str, Option<PathBuf>) {
    let property = |name: &str| {
        printed.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
    };
    let program = Path::new("bin").join("java").with_extension(std::env::consts::EXE_EXTENSION);
    // Java 8 calls itself 1.8.
    let version = property("java.specification.version").unwrap_or_default();
    (
        version.strip_prefix("1.").unwrap_or(version),
        property("java.home").map(|home| Path::new(home).join(program)),
    )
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

/// The file's one public class is ours, and has the file's name. The user's lose their package.
fn as_program(stem: &str, text: &str) -> (String, String) {
    let lines = text.lines().filter(|line| !line.starts_with("package "));
    let text = lines
        .map(|line| line.strip_prefix("public ").unwrap_or(line))
        .collect::<Vec<_>>()
        .join("\n");
    let before_method = text.split(" solution(").next().unwrap_or_default();
    let top_level = before_method.lines().rev().find_map(|line| line.strip_prefix("class "));
    let class = top_level.and_then(|rest| rest.split([' ', '{']).next()).unwrap_or("Solution");
    let name = format!("{stem}_main");
    let main = include_str!("../drivers/mains/Main.java").replace("BoardgenMain", &name);
    (format!("{name}.java"), around(&main.replace("BoardgenSolution", class), &text))
}
