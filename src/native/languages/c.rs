//! C: a process for each case.
//!
//! Each grid comes as its rows, their number and their length. C cannot ask a function for its
//! parameters, so they are counted in the text.

use super::c_family::{self, FLAGS, TO_OBJECT};
use super::code::without_comments;
use super::tool::Probe;
use super::{Language, Launch, Source, around};
use crate::messages::message;
use crate::stress::Warning;

pub const LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["clang", "gcc", "cc"],
    variable: "CC",
    probe: Probe { oldest: [5, 0], ..c_family::PROBE },
    how_to_install: |installer| message!("install-compiler", installer),
    as_program: |stem, text| {
        (format!("{stem}.c"), around(include_str!("../drivers/mains/main.c"), &with_adapter(text)))
    },
    is_exported_with_loader: false,
    prepare,
};

const COPY: &str = "solution.c";
const PARAMETERS_PER_GRID: usize = 3;

const AS_C: [&str; 3] = ["-std=gnu11", "-x", "c"];

/// Mistakes that older compilers let pass, and that clang 16 and GCC 14 refuse.
const ONCE_ALLOWED: [&str; 4] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
];

/// Every compiler is first made strict and then lenient, so that all of them give one verdict.
fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let compiler = &source.tool.command;
    let is_clang = source.tool.identity.contains("clang");
    c_family::build(source, &[(COPY, &with_adapter(source.text))], "", |folder| {
        let extras = c_family::extras(folder, compiler, is_clang, "c")?;
        let compile = compiler.clone().args(FLAGS).args(c_family::checks(source)).args(extras);
        let compile = compile.args(AS_C).arg(COPY).args(TO_OBJECT);
        let lenient = compile.clone().arg("-w").args(ONCE_ALLOWED.map(|it| format!("-Wno-{it}")));
        let mut strict = compile.args(ONCE_ALLOWED.map(|it| format!("-Werror={it}")));
        if is_clang {
            // It counts this among the pointer types, though no version refuses it.
            strict = strict.arg("-Wno-incompatible-pointer-types-discards-qualifiers");
        }
        let mut warnings = Vec::new();
        if let Err(printed) = folder.run(&strict)? {
            folder.run(&lenient)?.map_err(|printed| source.does_not_compile(COPY, &printed))?;
            warnings.push(Warning::OnlyOldC(c_family::first_error(source, COPY, &printed)));
        }
        c_family::link(source, folder, compiler, AS_C, lenient)?;
        Ok(warnings)
    })
}

fn with_adapter(text: &str) -> String {
    let adapter = include_str!("../drivers/c/c_adapter.inc");
    format!("{text}\n\n#line 1 \"<boardgen>\"\n#define BOARDGEN_GRIDS {}\n{adapter}", grids(text))
}

/// How many grids the definition of `solution` takes, or 0.
fn grids(text: &str) -> usize {
    let code = without_comments(text);
    let count = code.match_indices("solution").find_map(|(at, name)| {
        let is_whole_name = !code[..at].ends_with(|it: char| it.is_alphanumeric() || it == '_');
        let after_name = code[at + name.len()..].trim_start();
        let (parameters, rest) = after_name.strip_prefix('(')?.split_once(')')?;
        (is_whole_name && rest.trim_start().starts_with('{')).then(|| parameters.split(',').count())
    });
    count.filter(|count| count % PARAMETERS_PER_GRID == 0).unwrap_or(0) / PARAMETERS_PER_GRID
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_definition_of_solution_counts() {
        let others = "// int solution(int a) {\nint my_solution(int a) { return solution(a); }\n";
        let two = "int solution (int** a, // (rows, then columns)\n size_t, size_t, int** b, int, int)\n{";
        assert_eq!(super::grids(&format!("{others}{two}")), 2);
        assert_eq!(super::grids(others), 0);
        assert_eq!(super::grids("int solution(int** a, size_t n) {"), 0);
    }
}
