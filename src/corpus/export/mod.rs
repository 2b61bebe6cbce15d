//! A corpus in the layouts of other tools.

use super::manifest::examples;
use super::subject::Subject;
use crate::format::plain::text;
use anyhow::{Context, ensure};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Target {
    /// A folder of NAME.in and NAME.out for online-judge-tools
    Oj,
    /// A whole problem package for Kattis, ICPC and DOMjudge
    Kattis,
    /// One JSON file for CPH in VS Code to import
    Cph,
    /// A folder of seeds for this project's fuzz target of the problem
    Fuzz,
}

/// Writes the cases, each with the name of its file, and returns how many differ. `out` must be
/// new or empty, so that nothing is lost and nothing stale is mixed in.
pub fn export<C: Subject>(
    mut cases: Vec<(PathBuf, C)>,
    target: Target,
    out: &Path,
) -> anyhow::Result<usize> {
    let is_free =
        out.read_dir().map_or_else(|_| !out.exists(), |mut entries| entries.next().is_none());
    ensure!(is_free, "{} already exists; remove it, or choose another --out", out.display());
    let mut seen = HashSet::new();
    cases.retain(|(_, case)| seen.insert(case.clone()));
    let digits = cases.len().to_string().len().max(3);
    let named = cases
        .iter()
        .zip(1..)
        .map(|((file, case), number)| (format!("{number:0digits$}-{}", topic(file)), case));
    let answer = |case: &C| format!("{}\n", case.solve());
    match target {
        Target::Oj => {
            for (name, case) in named {
                write(&out.join(format!("{name}.in")), text(case.grids()))?;
                write(&out.join(format!("{name}.out")), answer(case))?;
            }
        }
        Target::Kattis => {
            write_package::<C>(out)?;
            let samples: Vec<C> = examples().map(|record| record.case).collect();
            for (name, case) in named {
                let group =
                    out.join(if samples.contains(case) { "data/sample" } else { "data/secret" });
                write(&group.join(format!("{name}.in")), text(case.grids()))?;
                write(&group.join(format!("{name}.ans")), answer(case))?;
            }
        }
        Target::Cph => {
            let tests = named.map(|(_, case)| serde_json::json!({"input": text(case.grids()), "output": answer(case)}));
            write(out, serde_json::to_string_pretty(&tests.collect::<Vec<_>>())? + "\n")?;
        }
        Target::Fuzz => {
            for (name, case) in named {
                write(&out.join(format!("seed-{name}")), case.encode())?;
            }
        }
    }
    Ok(cases.len())
}

/// A file's name without its number, in the characters that every tool accepts.
fn topic(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let words = stem
        .trim_start_matches(|symbol: char| symbol.is_ascii_digit())
        .split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let topic = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if topic.is_empty() { "case".into() } else { topic }
}

/// All of a Kattis package but its data.
fn write_package<C: Subject>(out: &Path) -> anyhow::Result<()> {
    let name = out.file_name().unwrap_or_default().as_encoded_bytes();
    let is_legal = !name.is_empty()
        && name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    ensure!(
        is_legal,
        "a Kattis package's folder must be named in a-z and 0-9, such as {}",
        C::PROBLEM
    );
    let settings = format!("name: {}\nsource: Programmers\nvalidation: default\n", C::TITLE);
    let files = [
        ("problem.yaml", settings.as_str()),
        ("problem_statement/problem.en.tex", C::KATTIS.statement),
        ("input_validators/validate/validate.cpp", C::KATTIS.validator),
        ("input_validators/validate/strict_input.h", include_str!("strict_input.h")),
        ("submissions/accepted/solution.cpp", C::KATTIS.solution),
    ];
    files.into_iter().try_for_each(|(file, contents)| write(&out.join(file), contents))
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot write {}", path.display()))
}
