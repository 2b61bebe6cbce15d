//! A driver depends on no name, stream or setting that a solution may take for itself.

use super::{ONE, Workspace, edited, lacks, lacks_language, starting_with, warnings};
use crate::run::repository;

const FEW: &str = "block --count 12 --jobs 1";

fn odd(file: &str) -> Workspace {
    Workspace::new(file, std::fs::read(repository("tests/solutions/odd").join(file)).unwrap())
}

#[test]
fn right_solutions_with_odd_habits_pass() {
    for (file, language) in [
        ("block_detach.py", "py"),
        ("block_global_fork.c", "cpp"),
        ("block_cr_only.c", "cpp"),
        ("block_silenced.java", "java"),
    ] {
        if !lacks_language(language) {
            assert_eq!(warnings(&odd(file).report(FEW, "pass")), [""; 0], "{file}");
        }
    }
}

#[test]
fn a_solution_may_take_any_stream_or_library_function() {
    for (extension, statement) in [
        ("py", "import sys; sys.stdout.close(); print(1, file=sys.stderr); sys.stderr = None"),
        (
            "py",
            "import sys; sys.stdout = open(sys.stdout.fileno(), 'w', closefd=False); sys.stdin.close()",
        ),
        ("py", "import builtins, time; builtins.isinstance = time.process_time = None"),
        ("py", "import sys; assert len(sys.argv) == 1"),
        ("js", "String = Number = Buffer = Error = 0; require('fs').writeSync = null;"),
        ("js", "Number.isInteger = String.prototype.slice = Array.prototype.flatMap = null;"),
        (
            "java",
            "System.out.close(); System.in.close(); System.setErr(null); System.setOut(null);",
        ),
    ] {
        if !lacks_language(extension) {
            let source = starting_with(extension, statement);
            Workspace::new(&format!("takes.{extension}"), source).report(FEW, "pass");
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn globals_may_have_the_names_of_all_that_the_driver_calls() {
    if lacks_language("cpp") {
        return;
    }
    let names = "int fork, mmap, wait4, getpid, sigaction, sigaltstack, raise, getrlimit, prctl;\n";
    for file in ["block.c", "block.cpp"] {
        let source = edited(file, &[("int removed", &format!("{names}int removed"))]);
        Workspace::new(file, source).report(FEW, "pass");
    }
    if !lacks("go", &["version"]) {
        let takes =
            "import \"os\"\nfunc init() { os.Args = nil; os.Clearenv(); os.Stderr.Close() }\n";
        Workspace::new(
            "takes.go",
            edited("block.go", &[("var removed", &format!("{takes}var removed"))]),
        )
        .report(FEW, "pass");
    }
}

/// `CURRENT_CLANG` is the folder of a clang that is newer than the system's.
#[test]
#[ignore = "slow: .ci/run has it"]
fn c_that_only_old_compilers_take_passes_with_a_warning_under_all() {
    let current = std::env::var("CURRENT_CLANG").map(|folder| format!("{folder}/clang"));
    for compiler in ["gcc", "clang", current.as_deref().unwrap_or("no-current-clang")] {
        if !lacks(compiler, &["--version"]) {
            let report = odd("block_no_string_h.c").with("CC", compiler).report(FEW, "pass");
            assert_eq!(warnings(&report), ["compiler"], "{compiler}");
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn half_a_line_of_output_survives_a_crash_and_a_timeout() {
    let apart = "ios::sync_with_stdio(false); cin.tie(0); cout << \"seen \";";
    for (extension, statement, verdict) in [
        ("cpp", &*format!("{apart} abort();"), "crash"),
        ("cpp", &format!("{apart} for (volatile int i = 0;; i = 0);"), "timeout"),
        ("py", "print('seen', end=' ')\n    while True: pass", "timeout"),
        ("java", "System.out.print(\"seen \"); while (board != null);", "timeout"),
        ("js", "process.stdout.write('seen '); for (;;);", "timeout"),
    ] {
        if !lacks_language(extension) {
            let source = starting_with(extension, statement).replace("<cstdio>", "<iostream>");
            let workspace = Workspace::new(&format!("half.{extension}"), source);
            let report = workspace.report(&format!("{ONE} --time-limit 1"), verdict);
            assert_eq!(report["output"], "seen ", "{statement}");
        }
    }
}

#[test]
fn a_failure_of_a_file_that_uses_a_narrow_long_says_so() {
    if lacks("gcc", &["--version"]) {
        return;
    }
    let with =
        |answer: &str| Workspace::new("long.c", edited("block.c", &[("return removed;", answer)]));
    assert_eq!(warnings(&with("return (long) removed;").report(ONE, "pass")), [""; 0]);
    let report = with("return (long) removed + 1;").report(ONE, "wrong-answer");
    assert_eq!(warnings(&report) == ["compiler"], cfg!(windows));
}
