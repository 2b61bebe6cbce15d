//! C++: one process that forks for each case.
//!
//! The user's file is compiled with an adapter after it, and linked with the driver. Its own `main`,
//! if it has one, is renamed out of the way.

use super::cache::BuildFolder;
use super::{Language, Launch, Source};
use crate::messages::message;
use crate::native::os::CommandLine;
use crate::stress::Crash;
use anyhow::bail;

pub const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++"],
    variable: "CXX",
    how_to_install: || message!("install-cpp"),
    prepare,
};

/// Tried in order. Some files lean on headers that the judge happens to include, while others
/// have globals such as `map` or `visit` that more headers or a newer standard would break.
const DIALECTS: [&[&str]; 5] = [
    &["-std=gnu++17"],
    &[
        "-std=gnu++17",
        "-include",
        "algorithm",
        "-include",
        "cstring",
        "-include",
        "climits",
        "-include",
        "cstdlib",
        "-include",
        "cstdio",
    ],
    &["-std=gnu++14", "-include", "algorithm"],
    &["-std=gnu++17", "-include", "bits/stdc++.h"],
    &["-std=gnu++20", "-include", "algorithm"],
];

/// g++ would merge the failing branches of different lines. clang++ does not know these flags.
const KEEP_LINES_APART: [&str; 2] = ["-fno-crossjumping", "-fno-tree-tail-merge"];

/// The driver has the sanitizer's handler, so its library is not needed.
const BOUNDS_CHECKS: [&str; 4] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-fsanitize=bounds",
    "-fno-sanitize-recover=bounds",
];

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let unit = format!(
        "{}\n\n#line 1 \"<boardgen>\"\n{}",
        source.text,
        include_str!("../drivers/adapter.inc")
    );
    let files = [
        (source.file_name, unit.as_str()),
        (".gen/driver.cpp", include_str!("../drivers/driver.cpp")),
        (".gen/bits/stdc++.h", include_str!("../drivers/stdc++.h")),
    ];
    let checks: &[&str] = if source.options.has_bounds_checks { &BOUNDS_CHECKS } else { &[] };
    let settings = format!("{checks:?} {DIALECTS:?}");
    let program = source.cache.cached(source.tool, &files, &settings, "solution", |folder| {
        compile(source, checks, folder)?;
        let link = CommandLine::new(source.tool).args([
            "-std=gnu++14",
            "-w",
            ".gen/driver.cpp",
            "own.o",
            "-pthread",
            "-o",
            "solution",
        ]);
        let file = source.file_name;
        folder.run(&link)?.or_else(|printed| bail!(message!("does-not-link", file, printed)))
    })?;
    Ok(Launch { explain_crash, ..source.launch(CommandLine::new(program)) })
}

/// Makes `own.o` in the first dialect that takes the file.
fn compile(source: &Source<'_>, checks: &[&str], folder: &mut BuildFolder) -> anyhow::Result<()> {
    let compiler = CommandLine::new(source.tool);
    let probe = compiler.clone().args(["-E", "-x", "c++", "-"]).args(KEEP_LINES_APART);
    let apart: &[&str] = if folder.run(&probe)?.is_ok() { &KEEP_LINES_APART } else { &[] };
    // The copy has the user's name, so the compiler's messages and excerpts do too.
    let file = source.file_name;
    let copy = if file.starts_with(['-', '@']) { format!("./{file}") } else { file.into() };
    let compile = compiler
        .args(["-O2", "-g1", "-w", "-Dmain=boardgen_own_main", "-idirafter", ".gen"])
        .args(checks)
        .args(apart)
        .args(["-x", "c++", "-c", &copy, "-o", "own.o"]);
    let mut failures = Vec::new();
    for dialect in DIALECTS {
        match folder.run(&compile.clone().args(dialect))? {
            Ok(()) => return Ok(()),
            Err(printed) => failures.push(printed),
        }
    }
    // The dialect with the fewest errors shows the user's own.
    let printed = failures.into_iter().min_by_key(|printed| printed.matches("error").count());
    bail!(message!("does-not-compile", file, printed = printed.unwrap_or_default()))
}

/// libstdc++ prints `Assertion '...' failed.` when one of its checks fires; `assert` quotes otherwise.
fn explain_crash(crash: &mut Crash, printed: &mut String) {
    let last_line = printed.trim_end().rfind('\n').map_or(0, |end| end + 1);
    if printed[last_line..].contains("Assertion '") {
        *crash = Crash::OutOfBounds;
        printed.truncate(last_line);
    }
}
