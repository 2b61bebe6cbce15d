//! C++: one process that forks for each case.

use crate::runner::language::{Job, Language, Launch, words};
use anyhow::bail;

pub const LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++"],
    variable: "CXX",
    how_to_get: "Install a compiler (apt install g++; xcode-select --install)",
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

fn prepare(job: &Job<'_>) -> anyhow::Result<Launch> {
    // The copy has the user's name, so the compiler's messages and excerpts do too.
    let copy = format!(
        "{}{}",
        if job.file_name.starts_with(['-', '@']) { "./" } else { "" },
        job.file_name
    );
    let unit = format!(
        "{}\n\n#line 1 \"<boardgen>\"\n{}",
        job.source,
        include_str!("../drivers/adapter.inc")
    );
    let files = [
        (job.file_name, unit.as_str()),
        (".gen/driver.cpp", include_str!("../drivers/driver.cpp")),
        (".gen/bits/stdc++.h", include_str!("../drivers/stdc++.h")),
    ];
    let checks: &[&str] = if job.options.has_bounds_checks { &BOUNDS_CHECKS } else { &[] };
    let program = job.workshop.cached(
        job.tool,
        &files,
        &format!("{checks:?} {DIALECTS:?}"),
        "solution",
        |bench| {
            let probe =
                [words![job.tool, "-E", "-x", "c++", "-"], KEEP_LINES_APART.map(Into::into).into()]
                    .concat();
            let apart: &[&str] = if bench.run(&probe)?.is_ok() { &KEEP_LINES_APART } else { &[] };
            let compile = words![
                job.tool,
                "-O2",
                "-g1",
                "-w",
                "-Dmain=boardgen_own_main",
                "-idirafter",
                ".gen",
                "-x",
                "c++",
                "-c",
                &copy,
                "-o",
                "own.o"
            ];
            let mut failures = Vec::new();
            for dialect in DIALECTS {
                let flags = dialect.iter().chain(checks).chain(apart).map(Into::into);
                let Err(printed) =
                    bench.run(&compile.iter().cloned().chain(flags).collect::<Vec<_>>())?
                else {
                    let link = words![
                        job.tool,
                        "-std=gnu++14",
                        "-w",
                        ".gen/driver.cpp",
                        "own.o",
                        "-pthread",
                        "-o",
                        "solution"
                    ];
                    return bench
                        .run(&link)?
                        .or_else(|printed| bail!("{} does not link:\n{printed}", job.file_name));
                };
                failures.push(printed);
            }
            // The dialect with the fewest errors shows the user's own.
            let shortest =
                failures.into_iter().min_by_key(|printed| printed.matches("error").count());
            bail!("{} does not compile:\n{}", job.file_name, shortest.unwrap_or_default())
        },
    )?;
    Ok(Launch { explain_crash, ..job.launch(words![program]) })
}

/// libstdc++ prints `Assertion '...' failed.` when one of its checks fires; `assert` quotes otherwise.
fn explain_crash(printed: &str) -> Option<String> {
    let condition = printed.trim_end().strip_suffix("' failed.")?.rsplit_once("Assertion '")?.1;
    Some(format!("a bounds check fired: a container needs {condition}"))
}
