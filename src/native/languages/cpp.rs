//! C++: a process for each case.
//!
//! The user's file is compiled with an adapter after it, and linked with the driver. Its own `main`,
//! if it has one, is renamed out of the way. The judge is said to build with clang as C++20, so that is
//! tried first, and anything else that it takes to build the file becomes a warning.

use super::build::BuildFolder;
use super::c_family::{self, TO_OBJECT};
use super::repro::{Notation, ReproCall};
use super::tool::{self, locate};
use super::{Language, Launch, Source, Syntax};
use crate::messages::message;
use crate::native::os::CommandLine;
use crate::problem::{Scalar, Signature, Type};
use crate::search::Warning;
use crate::search::drivers::c_macros::{self, cpp_type};

pub const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    tools: COMPILERS,
    variable: "CXX",
    probe: c_family::PROBE,
    how_to_install: |installer| message!("install-compiler", installer),
    as_program: |stem, file, signature| {
        (format!("{stem}.cpp"), c_family::with_main(&with_adapter(file.text, signature), signature))
    },
    as_repro,
    with_input: c_family::with_input,
    comment: "//",
    can_check_overflows: true,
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
#[derive(serde::Deserialize)]
struct Dialect {
    standard: String,
    headers: Vec<String>,
}

/// In the order in which they are tried, here and on the web page. The first is the judge's.
const DIALECTS: &str = include_str!("../drivers/c/dialects.json");

/// Out of step with C's streams, `cout` has a buffer that a crash would lose. The adapter has the
/// function of this name, which does nothing.
const STAY_IN_STEP: &str = "-Dsync_with_stdio=boardgen_sync_with_stdio";

const COPY: &str = "solution.cpp";

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    // The judges of whole programs use GCC.
    let gcc = (source.is_program && !source.tool.is_chosen)
        .then(|| tool::find(&LANGUAGE, Some("g++".as_ref()), source.home, source.scratch));
    let source = &Source { tool: gcc.iter().flatten().next().unwrap_or(source.tool), ..*source };
    let unit = match source.is_program {
        true => source.text.into(),
        false => with_adapter(source.text, &source.options.signature),
    };
    let own = [
        (COPY, unit.as_str()),
        (".gen/libc++.h", include_str!("../drivers/c/libc++.h")),
        (".gen/bits/stdc++.h", include_str!("../drivers/c/stdc++.h")),
    ];
    let settings = format!("{:?}", (DIALECTS, clang()));
    let dialects = serde_json::from_str(DIALECTS)?;
    c_family::build(source, &own, &settings, c_macros::cpp_name, |folder| {
        Build { source, folder, dialects }.run()
    })
}

fn with_adapter(text: &str, signature: &Signature) -> String {
    let adapter = include_str!("../drivers/c/cpp_adapter.inc");
    c_family::with_adapter(text, &c_macros::for_cpp(signature), adapter)
}

fn clang() -> Option<CommandLine> {
    COMPILERS.iter().filter(|name| name.starts_with("clang")).find_map(|name| locate(name.as_ref()))
}

struct Build<'a> {
    source: &'a Source<'a>,
    folder: &'a mut BuildFolder,
    dialects: Vec<Dialect>,
}

impl Build<'_> {
    /// Makes the program.
    fn run(&mut self) -> anyhow::Result<Vec<Warning>> {
        let tool = self.source.tool;
        let is_clang = tool.identity.contains("clang");
        let mut compiler = tool.command.clone();
        let mut compiled = self.compile(&compiler, is_clang)?;
        if compiled.as_ref().is_err_and(|printed| is_clang && is_about_ranges(printed)) {
            let gcc = if tool.is_chosen { None } else { locate("g++".as_ref()) };
            compiler = gcc.ok_or(message!("clang-without-ranges", tool = compiler.program()))?;
            compiled = self.compile(&compiler, false)?;
        }
        let (dialect, compile) =
            compiled.map_err(|printed| self.source.does_not_compile(COPY, &printed))?;
        let language = ["-std=gnu++14", "-x", "c++"];
        c_family::link(self.source, self.folder, &compiler, language, compile)?;

        let mut warnings = Vec::new();
        if self.source.is_program {
            return Ok(warnings);
        } else if dialect > 0 {
            let Dialect { standard, headers } = &self.dialects[dialect];
            let includes: String =
                headers.iter().map(|header| format!(" -include {header}")).collect();
            warnings.push(Warning::Dialect(format!("-std=c++{standard}{includes}")));
        }
        if !is_clang
            && let Some(clang) = self.working_clang()
            && let Err(printed) =
                self.folder.run(&self.command(&clang, dialect).arg("-fsyntax-only"))?
            && !is_about_ranges(&printed)
        {
            warnings.push(Warning::OnlyGcc(c_family::first_error(self.source, COPY, &printed)));
        }
        Ok(warnings)
    }

    fn working_clang(&self) -> Option<CommandLine> {
        let Source { home, scratch, .. } = self.source;
        Some(tool::find(&LANGUAGE, Some(clang()?.program()), home, scratch).ok()?.command)
    }

    /// Makes `own.o`, and returns the first dialect that takes the file and the command for that. Or
    /// else it returns the file's errors.
    fn compile(
        &mut self,
        compiler: &CommandLine,
        is_clang: bool,
    ) -> anyhow::Result<Result<(usize, CommandLine), String>> {
        let extras = c_family::extras(self.source, self.folder, compiler, is_clang, "c++")?;
        let mut failures = Vec::new();
        for dialect in 0..self.dialects.len() {
            let command = self.command(compiler, dialect).args(&extras).args(TO_OBJECT);
            match self.folder.run(&command)? {
                Ok(()) => return Ok(Ok((dialect, command))),
                Err(printed) if is_clang && is_about_ranges(&printed) => return Ok(Err(printed)),
                Err(printed) => failures.push(printed),
            }
        }
        // An older standard would blame what is valid in C++20.
        let as_the_judge = failures.into_iter().take(2);
        Ok(Err(as_the_judge.min_by_key(|it| it.matches("error").count()).unwrap_or_default()))
    }

    fn command(&self, compiler: &CommandLine, dialect: usize) -> CommandLine {
        let Dialect { standard, headers } = &self.dialects[dialect];
        // Compilers before 2020 know C++20 only by this name.
        let standard = standard.replace("20", "2a");
        (compiler.clone().args(c_family::flags(self.source)).args(c_family::checks(self.source)))
            .args([&format!("-std=gnu++{standard}"), "-w", "-idirafter", ".gen"])
            .args((!self.source.is_program).then_some(STAY_IN_STEP))
            .args(["-include", ".gen/libc++.h"])
            .args(headers.iter().flat_map(|header| ["-include", header]))
            .args(["-x", "c++", COPY])
    }
}

/// Before version 16, clang finds errors in the ranges of libstdc++ itself.
fn is_about_ranges(printed: &str) -> bool {
    let is_in_library = |line: &str| line.contains("/bits/") && line.contains(": error:");
    printed.contains("view_interface") && printed.lines().any(is_in_library)
}

fn as_repro(file: &Syntax<'_>, _: &str, call: &ReproCall) -> String {
    // Without its type, `{"a", "b"}` would be the two ends of one string.
    let brackets = |of: Type, is_inner| {
        let is_plain = is_inner && of.scalar != Scalar::String;
        [if is_plain { "{".into() } else { cpp_type(of) + "{" }, "}".into()]
    };
    let notation = Notation { brackets, long_suffix: "LL", ..Notation::JSON };
    let typed = |&(of, ref value): &(Type, _)| {
        let literal = notation.literal(of, value);
        if of.depth == 0 && of.scalar == Scalar::String {
            format!("std::string({literal})")
        } else {
            literal
        }
    };
    let arguments: Vec<String> = call.arguments.iter().map(typed).collect();
    let main = call.fill(include_str!("../drivers/repros/repro.cpp"), &arguments);
    format!("{}\n\n{main}", file.without_main(Vec::new()))
}
