//! Whatever gen is started from, and whatever runs beside it, changes no verdict and comes to no harm.

use super::{Workspace, add, beside, edited, lacks_language, starting_with};
use crate::run::{PYTHON, Run, command, files, json, lacks, repository, run};
use std::process::Command;

/// Runs a line of bash in the workspace, in which `$0` is gen.
fn bash(workspace: &Workspace, line: &str) -> Run {
    let mut bash = Command::new("bash");
    bash.args(["-c", line, env!("CARGO_BIN_EXE_gen")]).current_dir(&workspace.home);
    Run::of(bash.env("XDG_CACHE_HOME", &workspace.cache))
}

#[test]
fn children_that_gen_has_inherited_are_not_killed() {
    if lacks_language("py") {
        return;
    }
    let workspace = Workspace::new("ok.py", edited("block.py", &[]));
    // The pipe to `cat` closes only when tee has ended.
    let piped = bash(&workspace, "(exec \"$0\" stress block ok.py --count 9 > >(tee log)) | cat");
    assert!(piped.exits(0).starts_with("PASS"));
    assert!(
        std::fs::read_to_string(workspace.home.path().join("log")).unwrap().starts_with("PASS")
    );

    let server = "(until [ -f stop ]; do sleep 0.02; done; echo survived) &";
    let line =
        format!("{{ ({server} exec \"$0\" stress block ok.py --count 9); touch stop; }} | cat");
    assert!(bash(&workspace, &line).exits(0).ends_with("survived\n"));
}

#[test]
fn settings_of_the_parent_stop_no_solution() {
    if lacks_language("py") || lacks_language("js") {
        return;
    }
    let checks = "assert False or (board := board[:])\n    __import__('warnings').warn('old')";
    let python = Workspace::new("ok.py", starting_with("py", checks));
    let settings = "PYTHONSAFEPATH=1 PYTHONWARNINGS=error PYTHONINSPECT=1";
    bash(&python, &format!("trap '' CHLD; {settings} exec \"$0\" stress block ok.py --count 9"))
        .exits(0);
    let node = Workspace::new("ok.js", edited("block.js", &[]));
    node.with("NODE_OPTIONS", "--require no-such").report("block --count 9", "pass");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn the_memory_of_gen_is_not_the_solutions() {
    let cases = run("block --n 50 --pieces 1 --seed 1 --format text").exits(0).repeat(25_000);
    let folder = tempfile::tempdir().unwrap();
    let corpus = folder.path().join("many.txt");
    std::fs::write(&corpus, cases).unwrap();
    if lacks_language("py") || lacks_language("cpp") {
        return;
    }
    // Reading the cases takes long, so one run takes all three. It exits with 0 only if all pass.
    let mut stress = command("stress block --seed 1 --count 3 --memory-limit 64 --json --corpus");
    let files = ["py", "cpp", "c"].map(|it| repository(&format!("tests/solutions/block.{it}")));
    stress.arg(corpus).args(files).env("XDG_CACHE_HOME", folder.path());
    assert_eq!(Run::of(&mut stress).exits(0).lines().count(), 3);
}

#[test]
#[cfg(target_os = "linux")]
fn no_core_is_dumped_even_to_a_pipe() {
    // Of all limits, only that of one byte stops a dump to a pipe.
    let limit = "import resource; return resource.getrlimit(resource.RLIMIT_CORE)[0]";
    if !lacks_language("py") && !lacks("sh", &["-c", "ulimit -c 1"]) {
        let report =
            Workspace::new("core.py", starting_with("py", limit)).report("block", "wrong-answer");
        assert_eq!(report["actual"], 1);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_temporary_folder_that_is_mounted_noexec_is_named() {
    // Few containers allow a mount, so this is skipped under CI too.
    let can_mount =
        Command::new("unshare").args(["-rm", "mount", "-t", "tmpfs", "none", "/mnt"]).output();
    if lacks_language("cpp") || !can_mount.is_ok_and(|it| it.status.success()) {
        return;
    }
    let workspace = Workspace::new("ok.c", edited("block.c", &[]));
    let inside = "mount -t tmpfs -o noexec none tmp; TMPDIR=$PWD/tmp \"$0\" stress block ok.c";
    bash(&workspace, &format!("unshare -rm sh -c '{inside}' \"$0\"")).says(2, "noexec. Set TMPDIR");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_cached_build_does_not_outlive_a_change_to_a_header() {
    if lacks_language("cpp") {
        return;
    }
    let folder = tempfile::Builder::new().prefix("my #$ headers").tempdir().unwrap();
    let header = folder.path().join("more.h");
    for (file, name) in [("block.cpp", "more.h"), ("block.c", header.to_str().unwrap())] {
        let source = edited(file, &[("return removed;", "return removed + MORE;")]);
        let workspace = Workspace::new(file, format!("#include \"{name}\"\n{source}"))
            .with("CXX", &format!("g++ -I '{}'", folder.path().display()));
        for (more, verdict) in [(0, "pass"), (1, "wrong-answer"), (0, "pass")] {
            std::fs::write(&header, format!("#define MORE {more}\n")).unwrap();
            workspace.report("block --count 3", verdict);
        }
    }
}

#[test]
fn a_clang_for_visual_cpp_is_passed_over() {
    if lacks_language("cpp") {
        return;
    }
    let workspace = Workspace::new("ok.c", edited("block.c", &[]));
    let clang =
        workspace.script("clang", "echo 'clang version 21.1.0\nTarget: x86_64-pc-windows-msvc'");
    workspace.stress("block --toolchain bin/clang").says(2, "builds for Visual C++");
    let path = format!("{}:{}", clang.trim_end_matches("/clang"), std::env::var("PATH").unwrap());
    workspace.with("PATH", &path).report("block --count 3", "pass");
}

#[test]
#[cfg(target_os = "linux")]
fn a_descendant_that_has_left_its_group_dies_even_if_gen_is_killed() {
    if lacks(PYTHON, &["--version"]) {
        return;
    }
    let escapes = "import os\n    if not os.fork(): os.setsid(); os.fork() and os._exit(0); open(os.environ['WORKSPACE'] + '/started', 'w')\n    while True: pass";
    let workspace = Workspace::new("odd.py", starting_with("py", escapes));
    let mut stress = workspace.command("stress block odd.py --jobs 1").spawn().unwrap();
    crate::run::wait_until(|| workspace.home.path().join("started").exists());
    stress.kill().unwrap();
    stress.wait().unwrap();
    crate::run::wait_until(|| workspace.processes() == 0);
}

/// A script that gives a command once its keeper has settled, which shows in its reaping an orphan.
#[cfg(target_os = "linux")]
fn hanging_after(command: &str) -> Workspace {
    let settle = "it=$(sleep 600 >/dev/null & echo $!); kill $it; while kill -0 $it; do :; done";
    let workspace = Workspace::new("unused.py", "");
    workspace.script("hangs", &format!("{settle}; sleep 600 & {command}; wait"));
    workspace
}

#[cfg(target_os = "linux")]
const HANGS: &str = "stress block --cmd bin/hangs --jobs 1 --time-limit 60";

#[test]
#[cfg(target_os = "linux")]
fn a_signal_to_the_keeper_ends_the_solution_without_a_verdict() {
    // Like pkill, the last one reaches the solution too.
    for kill in
        ["TERM $PPID", "INT $PPID", "HUP $PPID", "QUIT $PPID", "KILL $PPID", "TERM $PPID $$"]
    {
        let workspace = hanging_after(&format!("kill -{kill}"));
        let printed = Run::of(&mut workspace.command(HANGS)).says(2, "stopped from outside");
        assert_eq!(printed, "", "{kill}");
        crate::run::wait_until(|| workspace.processes() == 0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_solution_dies_even_if_gen_and_its_keeper_are_both_killed() {
    let workspace = hanging_after("cd \"$WORKSPACE\"; echo $PPID >draft; mv draft keeper");
    let mut stress = workspace.command(HANGS).spawn().unwrap();
    crate::run::wait_until(|| workspace.home.path().join("keeper").exists());
    crate::run::signal(&stress, "STOP");
    bash(&workspace, "kill -KILL $(cat keeper)").exits(0);
    stress.kill().unwrap();
    stress.wait().unwrap();
    crate::run::wait_until(|| workspace.processes() == 0);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn the_headline_of_a_timeout_has_the_number_of_the_case_that_is_shown() {
    if lacks_language("py") {
        return;
    }
    let slow = "while len(board) > 30 and any(map(any, board)) and sum(map(bool, sum(board, []))) > 300: pass";
    let workspace = Workspace::new("slow.py", starting_with("py", slow));
    let text = workspace.stress("block --seed 1 --time-limit 0.5 --start 1600").exits(1);
    let number: u64 = text.split(' ').nth(5).unwrap().parse().unwrap();
    let again = format!("block --time-limit 0.5 --count 1 --start {}", number - 1);
    let numbered = &workspace.report(&again, "timeout")["original"];
    // Whether the shown case was shrunk depends on the clock. If it was, the headline has the first one's N.
    match text.split_once("That case, with N = ") {
        Some((_, rest)) => assert!(rest.starts_with(&format!("{},", numbered["n"])), "{text}"),
        None => {
            let file =
                text.lines().last().unwrap().split_once("--case ").unwrap().1.trim_matches('\'');
            let shown = Run::of(workspace.command("solve block").arg(file)).exits(0);
            assert_eq!(json(&shown), numbered["expected"], "{text}");
            assert!(text.contains(&format!("N = {},", numbered["n"])), "{text}");
        }
    }
}

fn with_wrong_solution() -> Workspace {
    let problem = "def generate(): return 'a'\ndef solution(s): return 1";
    beside(problem, "wrong.py", "def solution(s): return 2")
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_file_that_cannot_be_written_whole_leaves_the_earlier_one() {
    if lacks_language("py") {
        return;
    }
    let workspace = with_wrong_solution();
    workspace.stress("p.py --repro out/repro.py").exits(1);
    let before = files(workspace.home.path().join("out"));
    add(&workspace, "p.py", "def generate(): return 'a' * 200_000\ndef solution(s): return 1");
    for flag in ["--repro out/repro.py", "--repro out/new.py", "--save out"] {
        let line =
            format!("trap '' XFSZ; ulimit -f 100; \"$0\" stress p.py wrong.py --count 1 {flag}");
        assert!(bash(&workspace, &line).err.contains("cannot write out/"), "{flag}");
        assert!(files(workspace.home.path().join("out")) == before, "{flag}");
    }
}

#[test]
fn a_repro_replaces_an_empty_file_and_keeps_its_link_and_its_permissions() {
    if lacks_language("py") {
        return;
    }
    let workspace = with_wrong_solution();
    let line = "umask 022; : >real.py; chmod 750 real.py; ln -s real.py link.py
        for file in link.py new.py; do \"$0\" stress p.py wrong.py --repro $file >&2; done
        cmp real.py new.py && ls -l link.py new.py real.py | cut -c -10";
    let listing = bash(&workspace, line).exits(0);
    assert!(listing.starts_with('l') && listing.ends_with("-rw-r--r--\n-rwxr-x---\n"), "{listing}");
}
