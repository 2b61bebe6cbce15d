//! What Java and Kotlin share: one JVM, and a fresh class loader for each case that could tell the difference.
//!
//! The last step of a build is itself a Java program, so that only `java` has to be found.

use super::build::{BuildFolder, PROGRAM_FOLDER};
use super::tool::{Probe, Tool};
use super::{Arithmetic, Launch, Source};
use crate::messages::message;
use crate::native::os::{CommandLine, INSTALLER};
use crate::problem::Spelling;
use anyhow::bail;
use std::path::{Path, PathBuf};

pub const PROBE: Probe = Probe {
    arguments: &["-XX:-UsePerfData", "-XshowSettings:properties", "-version"],
    read: version_and_program,
    oldest: [11, 0],
    // These could pick a second collector, which the JVM refuses, and their notice is not the user's.
    unset: &["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"],
    set: &[],
};

const DRIVER: [(&str, &str); 2] = [
    (
        "Build.java",
        concat!(
            include_str!("../drivers/jvm/Build.java"),
            include_str!("../drivers/jvm/Checks.java")
        ),
    ),
    (
        "Driver.java",
        concat!(
            include_str!("../drivers/jvm/Driver.java"),
            include_str!("../drivers/jvm/Caller.java"),
            include_str!("../drivers/jvm/Json.java"),
            include_str!("../drivers/jvm/Program.java")
        ),
    ),
];
const TOOLS: &str = "tools.jar";
const PRODUCT: &str = "solution.jar";

/// What the JVM needs beside its heap.
const RUNTIME_MEMORY: u64 = 512 << 20;

/// Builds the solution, of which `copy` is the name for the compiler. `compile` returns the Java file or the jar
/// that it has made of that.
pub fn build(
    source: &Source<'_>,
    java: &Tool,
    copy: &str,
    compile: impl FnOnce(&mut BuildFolder) -> anyhow::Result<&'static str>,
) -> anyhow::Result<PathBuf> {
    // A package name in CP949 cannot be read, and the judge has no use for one.
    let mut garbled = source.syntax.without_package();
    garbled.retain(|(place, _)| source.text[place.clone()].contains(char::REPLACEMENT_CHARACTER));
    let text = source.syntax.edited(garbled);
    let settings = format!("{:?}", (&java.identity, DRIVER));
    let checks = ("Overflow.java", include_str!("../drivers/jvm/Overflow.java"));
    let files = [(copy, &*text), checks];
    source.build(
        &files[..1 + usize::from(source.options.arithmetic != Arithmetic::Plain)],
        &settings,
        &[PRODUCT],
        |folder| {
            let input = compile(folder)?;
            // These are the same for every solution, so they have a place of their own in the cache.
            let tools = source.build(&DRIVER, &java.identity, &[TOOLS], |folder| {
                run_build(source, java, folder, &["Build.java"], input)
            })?;
            std::fs::copy(tools.join(TOOLS), folder.path.join(TOOLS))?;
            run_build(source, java, folder, &["-jar", TOOLS, input], input)
        },
    )
}

fn run_build(
    source: &Source<'_>,
    java: &Tool,
    folder: &mut BuildFolder,
    arguments: &[&str],
    input: &str,
) -> anyhow::Result<()> {
    let build = command(java).arg("-XX:TieredStopAtLevel=1").args(arguments);
    let Err(printed) = folder.run(&build)? else { return Ok(()) };
    // A runtime without the compiler's module names it, in any locale.
    if printed.contains("jdk.compiler") {
        let advice = message!("install-java", installer = INSTALLER);
        bail!(message!("java-without-compiler", tool = build.program(), advice));
    }
    bail!(source.does_not_compile(input, &printed))
}

pub fn launch(source: &Source<'_>, java: &Tool, spell: Spelling) -> Launch {
    let memory = source.options.memory;
    let class = source.options.class.as_deref().unwrap_or_default();
    // On Windows the launcher loses what its code page lacks, such as Hangul in the folder's name.
    let jar = Path::new("..").join(PROGRAM_FOLDER).join(PRODUCT);
    // The stack is the default of x86-64. An exception that is thrown often would lose its line.
    let settings = [&format!("-Xmx{}m", memory >> 20), "-Xss1m", "-XX:-OmitStackTraceInFastThrow"];
    let command = (command(java).env("BOARDGEN_CLASS", class).args(settings).arg("-jar").arg(&jar))
        .env("BOARDGEN_RECURSES", source.syntax.structure().has_recursion().to_string());
    // The judges of whole programs differ in their stacks, so there it is as for any other language.
    Launch {
        allowance: RUNTIME_MEMORY,
        has_own_stack: !source.is_program,
        ..source.launch(command, spell)
    }
}

fn command(java: &Tool) -> CommandLine {
    // Under another locale the JVM may be unable to read or to print Hangul.
    let encodings = ["file", "stdout", "stderr"].map(|it| format!("-D{it}.encoding=UTF-8"));
    let java = java.command.clone().env("LC_ALL", "C.UTF-8").args(encodings);
    java.args(["-XX:+UseSerialGC", "-XX:-UsePerfData"])
}

fn version_and_program(printed: &str) -> (&str, Option<PathBuf>) {
    let property = |name: &str| {
        printed.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
    };
    let program = Path::new("bin").join("java").with_extension(std::env::consts::EXE_EXTENSION);
    // Java 8 calls itself 1.8.
    let version = property("java.specification.version").unwrap_or_default();
    let real = property("java.home").map(|home| Path::new(home).join(program));
    (version.strip_prefix("1.").unwrap_or(version), real)
}
