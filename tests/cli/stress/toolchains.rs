//! Solutions that cannot be run, and the tools that build them.

use super::{LANGUAGES, Workspace, edited, lacks, lacks_language, languages, starting_with};
use crate::run::Run;
use std::os::unix::fs::PermissionsExt;

#[test]
fn a_compile_error_has_the_users_file_and_line() {
    for extension in languages() {
        let (file, source) = (format!("내 풀이.{extension}"), starting_with(extension, "broken )"));
        let line = 1 + source.lines().position(|line| line.contains("broken")).unwrap();
        let place = if extension == "py" {
            format!("{file}\", line {line}")
        } else {
            format!("{file}:{line}")
        };
        let run = Workspace::new(&file, source).stress("block");
        assert!(run.err.contains("broken )"), "{}", run.err);
        assert_eq!(run.says(2, &place), "");
    }
}

#[test]
fn a_missing_library_is_named() {
    for (extension, import, message) in [
        ("java", "import org.junit.Test;\n", "package org.junit does not exist"),
        ("py", "import no_such\n", "No module named 'no_such'"),
    ] {
        if !lacks_language(extension) {
            let file = format!("block.{extension}");
            Workspace::new(&file, import.to_owned() + &edited(&file, &[]))
                .stress("block")
                .says(2, message);
        }
    }
}

#[test]
fn a_solution_to_the_other_problem_or_to_none_is_recognised() {
    for extension in languages() {
        for (problem, other) in [("block", "puzzle"), ("puzzle", "block")] {
            let file = format!("{other}.{extension}");
            Workspace::new(&file, edited(&file, &[]))
                .stress(problem)
                .says(2, &format!("looks like a solution to {other}"));
        }
        let file = format!("block.{extension}");
        Workspace::new(&file, edited(&file, &[("solution", "solve")]))
            .stress("block")
            .says(2, "that the judge could call");
    }
    Workspace::new("solution.swift", "").stress("block").says(2, "run any program with --cmd");
}

#[test]
fn a_missing_toolchain_is_named_with_how_to_get_it() {
    for (extension, _) in LANGUAGES {
        let workspace = Workspace::new(&format!("empty.{extension}"), "");
        let mut command = workspace.command(&format!("stress block empty.{extension}"));
        ["CXX", "JAVA", "PYTHON", "NODE"]
            .into_iter()
            .fold(&mut command, |command, name| command.env_remove(name));
        Run::of(command.env("PATH", "/nowhere")).says(2, "which was not found. Install ");
    }
}

#[test]
fn another_compiler_can_be_chosen_and_builds_are_cached() {
    if lacks_language("cpp") {
        return;
    }
    let workspace = Workspace::new("block.cpp", edited("block.cpp", &[]));
    let (compiler, log) =
        (workspace.home.path().join("logging-c++"), workspace.home.path().join("log"));
    std::fs::write(&compiler, format!("#!/bin/sh\necho >> '{}'\nexec g++ \"$@\"\n", log.display()))
        .unwrap();
    std::fs::set_permissions(&compiler, PermissionsExt::from_mode(0o755)).unwrap();
    let compilations = |verdict| {
        workspace.report("block --count 5 --toolchain ./logging-c++", verdict);
        std::fs::read(&log).unwrap().len()
    };
    let first = compilations("pass");
    assert_eq!(compilations("pass"), first);
    std::fs::write(workspace.home.path().join("block.cpp"), starting_with("cpp", "return -1;"))
        .unwrap();
    assert_eq!(compilations("wrong-answer"), 2 * first);
}

#[test]
fn clang_builds_and_checks_too() {
    if lacks("clang++", &["--version"]) {
        return;
    }
    let flags = "block --count 50 --toolchain clang++";
    Workspace::new("right.cpp", edited("block.cpp", &[])).report(flags, "pass");
    let report = Workspace::new("past.cpp", starting_with("cpp", "top[board.size() + 200] = 1;"))
        .report(flags, "crash");
    assert!(report["detail"].as_str().unwrap().starts_with("a bounds check fired"));
}
