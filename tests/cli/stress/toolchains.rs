//! Solutions that cannot be run, and the tools that build them.

use super::{LANGUAGES, Workspace, edited, lacks_language, languages, line_of, starting_with};
use crate::run::Run;

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_compile_error_has_the_users_file_and_line() {
    for extension in languages() {
        let (file, source) = (format!("내 풀이.{extension}"), starting_with(extension, "broken )"));
        let line = super::line_of(&source, "broken");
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
fn a_missing_library_that_the_solution_needs_is_named() {
    for (extension, import, statement, message) in [
        ("java", "import org.junit.Assert;", "Assert.fail();", "package org.junit does not exist"),
        ("py", "import no_such", "no_such.start()", "No module named 'no_such'"),
        ("js", "const lib = require('no-such');", "lib.start();", "Cannot find module 'no-such'"),
    ] {
        if !lacks_language(extension) {
            let source = format!("{import}\n{}", starting_with(extension, statement));
            Workspace::new(&format!("block.{extension}"), source).stress("block").says(2, message);
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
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
#[cfg(unix)]
#[ignore = "slow: .ci/run has it"]
fn another_compiler_can_be_chosen_and_builds_are_cached() {
    if lacks_language("cpp") {
        return;
    }
    let workspace = Workspace::new("block.cpp", edited("block.cpp", &[]));
    let log = workspace.home.path().join("log");
    let note = format!("[ \"$1\" = --version ] || echo >> '{}'", log.display());
    workspace.script("logging-c++", &format!("{note}\nexec g++ \"$@\""));
    let compilations = |verdict| {
        workspace.report("block --count 5 --toolchain bin/logging-c++", verdict);
        std::fs::read(&log).unwrap().len()
    };
    let first = compilations("pass");
    assert_eq!(compilations("pass"), first);
    std::fs::write(workspace.home.path().join("block.cpp"), starting_with("cpp", "return -1;"))
        .unwrap();
    assert_eq!(compilations("wrong-answer"), 2 * first);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn gcc_builds_and_checks_too() {
    // On macOS, g++ is another name for clang.
    if cfg!(target_os = "macos") || lacks_language("cpp") {
        return;
    }
    for statement in ["top[board.size() + 200] = 1;", "board[0][board.size()] = 1;"] {
        let source = starting_with("cpp", statement);
        let report = Workspace::new("past.cpp", &source).report("block --toolchain g++", "crash");
        assert!(report["detail"].as_str().unwrap().starts_with("a bounds check fired"));
        assert_eq!(report["line"], line_of(&source, statement));
    }
}

#[test]
#[cfg(unix)]
fn python_may_have_its_plain_name_and_be_picked_by_a_file_beside_the_solution() {
    if lacks_language("py") {
        return;
    }
    let workspace = Workspace::new("block.py", edited("block.py", &[]));
    let real = Run::of(
        std::process::Command::new(crate::run::PYTHON)
            .args(["-c", "import sys; print(sys.executable)"]),
    )
    .out;
    let shim = format!("[ -f .python-version ] || exit 127\nexec '{}' \"$@\"", real.trim());
    let path = workspace.script("python", &shim).replace("/bin/python", "/bin");
    let workspace = workspace.with("PATH", &path).with("PYTHON", "");
    workspace.stress("block --count 9").says(2, "does not start");
    std::fs::write(workspace.home.path().join(".python-version"), "3").unwrap();
    workspace.report("block --count 9", "pass");
}

#[test]
#[cfg(unix)]
fn a_toolchain_that_is_too_old_is_told_so() {
    for (extension, printed, version) in [
        ("py", "2.7.18\n/usr/bin/python2", "2.7.18, which is too old: it must be 3.8"),
        ("js", "v12.22.9", "12.22.9, which is too old: it must be 14"),
        ("java", "    java.specification.version = 1.8", "8, which is too old: it must be 11"),
        ("cpp", "g++ (GCC) 4.8.5 20150623", "4.8.5, which is too old: it must be 8"),
    ] {
        let workspace = Workspace::new(&format!("empty.{extension}"), "");
        workspace.script("old", &format!("echo '{printed}'"));
        workspace.stress("block --toolchain bin/old").says(2, &format!("is version {version}"));
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow: .ci/run has it"]
fn java_options_do_no_harm_and_a_launcher_that_switches_jdks_gets_a_new_build() {
    if lacks_language("java") {
        return;
    }
    let mut workspace = Workspace::new("block.java", edited("block.java", &[]))
        .with_own_cache()
        .with("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
    workspace.script("java", "exec java -Dvendor=$JDK \"$@\"");
    let mut builds = Vec::new();
    for jdk in ["one", "one", "other"] {
        workspace = workspace.with("JDK", jdk);
        workspace.report("block --count 3 --toolchain bin/java", "pass");
        builds.push(workspace.cache.join("boardgen").read_dir().unwrap().count());
    }
    // Each JDK builds the tools and the solution.
    assert_eq!(builds, [2, 2, 4]);

    // Another solution in another folder needs no new tools.
    let other = Workspace::new("puzzle.java", edited("puzzle.java", &[]));
    let other = Workspace { cache: workspace.cache.clone(), ..other }.with("JDK", "one");
    let mut stress = other.command("stress puzzle puzzle.java --count 3 --toolchain");
    crate::run::Run::of(stress.arg(workspace.home.path().join("bin/java"))).exits(0);
    assert_eq!(workspace.cache.join("boardgen").read_dir().unwrap().count(), 5);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn the_cache_keeps_to_its_size() {
    if lacks_language("java") {
        return;
    }
    let workspace = Workspace::new("block.java", edited("block.java", &[])).with_own_cache();
    let cache = workspace.cache.join("boardgen");
    std::fs::create_dir_all(&cache).unwrap();
    for (name, age) in [("older", 200), ("newer", 100)] {
        let file = std::fs::File::create(cache.join(name)).unwrap();
        file.set_len(100 << 20).unwrap();
        file.set_modified(std::time::SystemTime::now() - std::time::Duration::from_secs(age))
            .unwrap();
    }
    workspace.report("block --count 3", "pass");
    assert_eq!(["older", "newer"].map(|name| cache.join(name).exists()), [false, true]);
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_address_space_is_named() {
    if lacks_language("js") || lacks_language("py") {
        return;
    }
    let workspace = Workspace::new("block.js", edited("block.js", &[]));
    workspace.stress_under("-v 600000", "block").says(2, "`ulimit -v`, which allows only 585 MB");
    let workspace = Workspace::new("block.py", edited("block.py", &[]));
    workspace.stress_under("-v 1000000", "block --jobs 256").says(2, "too little for --jobs 256");
    workspace.stress_under("-v 1000000", "block --jobs 4 --count 99").exits(0);
}
