//! C++: one process that forks for each case.
//!
//! The user's file is compiled with an adapter after it, and linked with the driver. Its own `main`,
//! if it has one, is renamed out of the way. The judge is said to build with clang as C++20, so that is
//! tried first, and anything else that it takes to build the file becomes a warning.

use super::build::BuildFolder;
use super::tool::{Probe, locate};
use super::{Language, Launch, Source, around};
use crate::messages::message;
use crate::native::os::CommandLine;
use crate::stress::Warning;
use anyhow::bail;

pub const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: COMPILERS,
    variable: "CXX",
    probe: Probe {
        arguments: &["--version"],
        read: |printed| (version(printed), None),
        oldest: [8, 0],
        unset: &[],
    },
    how_to_install: || message!("install-cpp"),
    as_program,
    prepare,
};

/// Debian's packages of one version of clang have no plain `clang++`.
const COMPILERS: &[&str] = &[
    "clang++",
    "clang++-22",
    "clang++-21",
    "clang++-20",
    "clang++-19",
    "clang++-18",
    "clang++-17",
    "clang++-16",
    "clang++-15",
    "clang++-14",
    "g++",
    "c++",
];

/// A standard, and the headers that come before the file. Some files lean on headers that an older
/// library included unasked, while others have globals such as `visit` that a newer standard breaks.
const DIALECTS: [(&str, &[&str]); 5] = [
    ("2a", &[]),
    ("2a", &["algorithm"]),
    ("17", &["algorithm", "cstring", "climits", "cstdlib", "cstdio"]),
    ("14", &["algorithm"]),
    ("17", &["bits/stdc++.h"]),
];

/// Flags that keep the lines of different crashes apart, and an endless loop endless.
const FOR_GCC: &[&str] = &["-fno-crossjumping", "-fno-tree-tail-merge", "-fno-finite-loops"];
const FOR_CLANG: &[&str] = &["-mllvm", "-enable-tail-merge=false", "-fno-finite-loops"];

/// The driver has the sanitizer's handler, so its library is not needed.
const BOUNDS_CHECKS: &[&str] = &[
    "-DBOARDGEN_CHECKS",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_ENABLE_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-fsanitize=bounds",
    "-fno-sanitize-recover=bounds",
];

/// The first word that starts with a digit and has a dot.
fn version(printed: &str) -> &str {
    let is_version = |word: &&str| word.starts_with(char::is_numeric) && word.contains('.');
    printed.split_whitespace().find(is_version).unwrap_or_default()
}

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let adapter = include_str!("../drivers/adapter.inc");
    let unit = format!("{}\n\n#line 1 \"<boardgen>\"\n{adapter}", source.text);
    let files = [
        (source.file_name, unit.as_str()),
        (".gen/driver.cpp", include_str!("../drivers/driver.cpp")),
        (".gen/libc++.h", include_str!("../drivers/libc++.h")),
        (".gen/bits/stdc++.h", include_str!("../drivers/stdc++.h")),
    ];
    let checks = if source.options.has_bounds_checks { BOUNDS_CHECKS } else { &[] };
    let settings = format!("{checks:?} {DIALECTS:?} {:?}", clang());
    let folder = source.build(&files, &settings, &["solution", "warnings"], |folder| {
        let warnings = Build { source, checks, folder }.run()?;
        Ok(std::fs::write(folder.path().join("warnings"), serde_json::to_vec(&warnings)?)?)
    })?;
    let warnings = serde_json::from_slice(&std::fs::read(folder.join("warnings"))?)?;
    Ok(Launch { warnings, ..source.launch(CommandLine::new(folder.join("solution"))) })
}

fn clang() -> Option<CommandLine> {
    COMPILERS.iter().filter(|name| name.starts_with("clang")).find_map(|name| locate(name.as_ref()))
}

struct Build<'a> {
    source: &'a Source<'a>,
    checks: &'a [&'a str],
    folder: &'a mut BuildFolder,
}

impl Build<'_> {
    /// Makes the program `solution`.
    fn run(&mut self) -> anyhow::Result<Vec<Warning>> {
        let tool = self.source.tool;
        let (mut compiler, is_clang) = (tool.command.clone(), tool.identity.contains("clang"));
        let mut compiled = self.compile(&compiler, is_clang)?;
        if compiled.as_ref().is_err_and(|printed| is_clang && is_about_ranges(printed)) {
            let gcc = locate("g++".as_ref()).filter(|_| !tool.is_chosen);
            compiler = gcc.ok_or(message!("clang-without-ranges", tool = compiler.program()))?;
            compiled = self.compile(&compiler, false)?;
        }
        let dialect = compiled.map_err(|printed| self.source.does_not_compile(printed))?;

        let link = compiler.args(["-std=gnu++14", "-w"]).args(self.checks.first());
        let link = link.args([".gen/driver.cpp", "own.o", "-pthread", "-o", "solution"]);
        if let Err(printed) = self.folder.run(&link)? {
            bail!(message!("does-not-link", file = self.source.file_name, printed));
        }

        let (standard, headers) = DIALECTS[dialect];
        let flags = headers.iter().map(|header| format!(" -include {header}")).collect::<String>();
        let standard = standard.replace("2a", "20");
        let mut warnings = Vec::from_iter(
            (dialect > 0).then(|| Warning::Dialect(format!("-std=c++{standard}{flags}"))),
        );
        if let Some(clang) = clang().filter(|_| !is_clang)
            && let Err(printed) =
                self.folder.run(&self.command(&clang, dialect).arg("-fsyntax-only"))?
            && !is_about_ranges(&printed)
        {
            let error = printed.lines().find(|line| line.contains("error")).unwrap_or_default();
            warnings.push(Warning::OnlyGcc(error.into()));
        }
        Ok(warnings)
    }

    /// Makes `own.o` in the first dialect that takes the file, or else returns the file's errors.
    fn compile(
        &mut self,
        compiler: &CommandLine,
        is_clang: bool,
    ) -> anyhow::Result<Result<usize, String>> {
        let extras = if is_clang { FOR_CLANG } else { FOR_GCC };
        let probe = compiler.clone().args(["-E", "-x", "c++", "-"]).args(extras);
        let extras = if self.folder.run(&probe)?.is_ok() { extras } else { &[] };
        let mut failures = Vec::new();
        for dialect in 0..DIALECTS.len() {
            let command = self.command(compiler, dialect).args(extras).args(["-c", "-o", "own.o"]);
            match self.folder.run(&command)? {
                Ok(()) => return Ok(Ok(dialect)),
                Err(printed) if is_clang && is_about_ranges(&printed) => return Ok(Err(printed)),
                Err(printed) => failures.push(printed),
            }
        }
        // An older standard would blame what is valid in C++20.
        let as_the_judge = failures.into_iter().take(2);
        Ok(Err(as_the_judge.min_by_key(|it| it.matches("error").count()).unwrap_or_default()))
    }

    fn command(&self, compiler: &CommandLine, dialect: usize) -> CommandLine {
        // The copy has the user's name, so the compiler's messages and excerpts do too.
        let (file, (standard, headers)) = (self.source.file_name, DIALECTS[dialect]);
        let copy = if file.starts_with(['-', '@']) { format!("./{file}") } else { file.into() };
        (compiler.clone())
            .args([
                "-O2",
                "-gdwarf-4",
                "-g1",
                "-w",
                "-Dmain=boardgen_own_main",
                "-idirafter",
                ".gen",
            ])
            .arg(format!("-std=gnu++{standard}"))
            .args(self.checks)
            .args([".gen/libc++.h"].iter().chain(headers).flat_map(|header| ["-include", header]))
            .args(["-x", "c++", &copy])
    }
}

/// Before version 16, clang finds errors in the ranges of libstdc++ itself.
fn is_about_ranges(printed: &str) -> bool {
    let is_in_library = |line: &str| line.contains("/bits/") && line.contains(": error:");
    printed.contains("view_interface") && printed.lines().any(is_in_library)
}

fn as_program(stem: &str, text: &str) -> (String, String) {
    let unit = format!("{text}\n\n{}", include_str!("../drivers/adapter.inc"));
    (format!("{stem}.cpp"), around(include_str!("../drivers/mains/main.cpp"), &unit))
}
