//! Runs the `console` examples of the README and of `docs/`.
//!
//! A line that starts with `$ ` is a command, and the lines after it are what it prints, on both
//! outputs. `...` stands for any text. The commands of one page share a folder.

use crate::run::{files, repository};

fn pages() -> Vec<(String, String)> {
    let docs = files(repository("docs")).into_keys().map(|name| format!("docs/{name}"));
    let names = docs
        .filter(|name| name.ends_with(".md"))
        .chain(["README.md".into(), "README.ko.md".into()]);
    names.map(|name| (name.clone(), std::fs::read_to_string(repository(&name)).unwrap())).collect()
}

#[cfg(unix)]
fn matches(actual: &str, pattern: &str) -> bool {
    match pattern.split_once("...") {
        None => actual == pattern,
        Some((start, rest)) => actual.strip_prefix(start).is_some_and(|actual| {
            (0..=actual.len()).filter_map(|at| actual.get(at..)).any(|tail| matches(tail, rest))
        }),
    }
}

/// As the manual gives it for such an output.
#[cfg(unix)]
fn exit_code(output: &str) -> i32 {
    let findings = ["wrong answer", "disagreement", "오답", "invalid board", "invalid: "];
    let is_finding = findings.iter().any(|it| output.to_lowercase().contains(it));
    if output.starts_with("error: ") { 2 } else { is_finding.into() }
}

#[test]
#[cfg(unix)]
#[ignore = "slow: .ci/run has it"]
fn the_examples_print_what_the_docs_say() {
    use crate::run::{PYTHON, Run, lacks};
    use std::{path::Path, process::Command};

    if lacks(PYTHON, &["--version"]) {
        return;
    }
    let tools = Path::new(env!("CARGO_BIN_EXE_gen")).parent().unwrap().display();
    let path = format!("{tools}:{}", std::env::var("PATH").unwrap());
    let (mut count, mut wrong) = (0, String::new());
    for (name, text) in pages() {
        let home = tempfile::tempdir().unwrap();
        for folder in ["examples", "generated", "fuzz", "tests"] {
            std::os::unix::fs::symlink(repository(folder), home.path().join(folder)).unwrap();
        }
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let run = Run::of(
                Command::new("sh")
                    .args(["-c", &format!("exec 2>&1; {line}")])
                    .env("PATH", &path)
                    .current_dir(&home),
            );
            count += 1;
            if run.code != exit_code(expected) || !matches(run.out.trim_end(), expected.trim_end())
            {
                wrong += &format!("{name}: $ {line}\n{}\nexit code {}\n", run.out, run.code);
            }
        }
    }
    assert!(
        wrong.is_empty() && count >= 15,
        "of {count} examples, these print something else:\n{wrong}"
    );
}

#[test]
fn every_link_leads_somewhere() {
    for (name, text) in pages() {
        for link in text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(
                link.starts_with("https://") || repository(&name).with_file_name(link).exists(),
                "{name}: {link}"
            );
        }
    }
}
