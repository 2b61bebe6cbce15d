//! C: a process for each case.
//!
//! Each grid comes as its rows, their number and their length. C cannot ask a function for its
//! parameters, so they are counted in the text.

use super::build::executable;
use super::c_family::{self, DRIVER, FLAGS};
use super::tool::Probe;
use super::{Language, Launch, Source, around};
use crate::messages::message;
use crate::native::os::CommandLine;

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
    prepare,
};

const COPY: &str = "solution.c";
const PARAMETERS_PER_GRID: usize = 3;

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let (unit, checks) = (with_adapter(source.text), c_family::checks(source));
    let files = [&DRIVER[..], &[(COPY, &unit)]].concat();
    let folder = source.build(&files, &checks.concat(), &[&executable()], |folder| {
        let compiler = source.tool.command.clone().args(["-std=gnu11", "-x", "c"]);
        let is_clang = source.tool.identity.contains("clang");
        let extras = c_family::extras(folder, &source.tool.command, is_clang, "c")?;
        let compile = compiler.clone().args(FLAGS).args(checks).args(extras);
        (folder.run(&compile.args([COPY, "-c", "-o", "own.o"]))?)
            .map_err(|printed| source.does_not_compile(COPY, &printed))?;
        c_family::link(source, folder, compiler)
    })?;
    Ok(source.launch(CommandLine::new(folder.join(executable()))))
}

fn with_adapter(text: &str) -> String {
    let adapter = include_str!("../drivers/c/c_adapter.inc");
    format!("{text}\n\n#line 1 \"<boardgen>\"\n#define BOARDGEN_GRIDS {}\n{adapter}", grids(text))
}

/// How many grids the definition of `solution` takes, or 0.
fn grids(text: &str) -> usize {
    let lines = text.lines().map(|line| line.split("//").next().unwrap_or_default());
    let code = lines.collect::<Vec<_>>().join(" ");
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
