//! A problem setter's way: from a folder of solutions to a corpus that none of the wrong ones survives.

use crate::run::{PYTHON, Run, files, json, repository, run_in};
use crate::stress::{edited, lacks_language, starting_with};
use std::collections::HashSet;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

fn with_solutions(solutions: &[(&str, String)]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for (name, source) in solutions {
        let path = home.path().join("mine").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    home
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_survivor_gets_a_case_and_the_fewest_cases_are_exported_with_the_solutions() {
    if lacks_language("py") || lacks_language("js") {
        return;
    }
    let home = with_solutions(&[
        ("accepted/풀이.js", edited("block.js", &[])),
        // No case of the corpus has this size.
        ("wrong_answer/rare.py", starting_with("py", "if len(board) == 23: return -1")),
        ("wrong_answer/gap.py", edited("wrong/block_id_gap.py", &[])),
        ("run_time_error/last.js", starting_with("js", "if (board.length === 50) board[50][0];")),
        ("time_limit_exceeded/hangs.js", starting_with("js", "while (board.length > 40);")),
        ("README.md", String::new()),
    ]);
    let build = "corpus build block --out cases --solutions mine --time-limit 0.5";
    let report =
        json(&run_in(&home, &format!("{build} --json")).says(0, "mine/README.md is skipped"));
    let cases = report["cases"].as_array().unwrap();
    assert!(cases.len() == 101 && cases[100].as_str().unwrap().starts_with("found-"), "{cases:?}");
    assert!(report["solutions"].as_array().unwrap().iter().all(|it| it["as_declared"] == true));
    run_in(&home, "corpus verify cases").says(0, "101 cases in the manifest, 0 differences");

    let table = run_in(&home, &format!("{build} --minimal")).says(0, "no smaller set");
    assert!(table.contains("A time limit of 0.") && table.contains("3: found-"), "{table}");
    run_in(&home, "corpus verify cases").says(0, "3 cases in the manifest, 0 differences");

    run_in(&home, "corpus export cases --to kattis-2025 --out package").exits(0);
    let package = home.path().join("package");
    assert_eq!(files(package.join("data/sample")).len(), 2);
    assert!(files(package.join("submissions/wrong_answer")).keys().eq(["gap.py", "rare.py"]));
    let mut node = Command::new("node");
    node.arg(package.join("submissions/run_time_error/last.js"));
    let sample = fs::File::open(package.join("data/sample/001-example.in")).unwrap();
    assert_eq!(Run::of(node.stdin(sample)).exits(0), "2\n");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_solution_that_is_not_as_declared_is_a_finding() {
    if lacks_language("js") {
        return;
    }
    let rare = starting_with("js", "if (board.length === 4 && board[3][3] === 3) return -1;");
    let home = with_solutions(&[
        ("accepted/rare.js", rare),
        ("wrong_answer/crashes.js", starting_with("js", "null.x;")),
    ]);
    let table = run_in(&home, "corpus build block --out cases --solutions mine --count 2").exits(1);
    assert_eq!(table.matches("NOT AS EXPECTED").count(), 2, "{table}");
    run_in(&home, "corpus build block --out cases --solutions cases")
        .says(2, "has no solution in any of accepted/");
}

#[test]
fn the_committed_corpus_catches_a_memo_that_needs_three_pieces_in_one_order() {
    if !lacks_language("py") {
        let grade = "corpus grade block generated/block --solution tests/solutions/wrong/block_memo_three_pieces.py";
        let report = run_in(repository(""), grade).exits(0);
        assert!(report.lines().next().unwrap().contains("is caught by"), "{report}");
    }
}

#[test]
#[cfg(unix)]
fn grading_takes_a_command_and_ends_soon_after_its_first_timeouts() {
    let mut grade =
        crate::run::command("corpus grade block generated/block --time-limit 0.2 --cmd yes");
    let report = Run::of(grade.current_dir(repository(""))).says(0, "running yes on 100 cases");
    assert!(
        report.starts_with("yes is caught by 2 of 2\n") && report.contains("not run on 98 cases")
    );
}

#[test]
fn any_folder_of_cases_can_be_exported_and_gets_the_samples() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("loose")).unwrap();
    let cases = run_in(&home, "puzzle --seed 1 --count 3 --format text").exits(0);
    fs::write(home.path().join("loose/mine.txt"), cases).unwrap();
    run_in(&home, "corpus export loose --to kattis-2025 --out package").says(0, "wrote 3 cases");
    let count = |group: &str| files(home.path().join("package/data").join(group)).len() / 2;
    assert_eq!(["sample", "secret"].map(count), [2, 3]);
}

/// A folder `cases` with one small case, to which the export adds the statement's example.
fn export(home: &TempDir, format: &str) -> Run {
    fs::create_dir_all(home.path().join("cases")).unwrap();
    let case = run_in(home, "block --n 4 --seed 1 --answer 1").exits(0);
    fs::write(home.path().join("cases/small.json"), case).unwrap();
    run_in(home, &format!("corpus export cases --to {format} --solutions mine --out package"))
}

#[test]
fn solutions_keep_apart_in_a_package_and_run_there_as_they_ran_here() {
    if lacks_language("py") || lacks_language("js") {
        return;
    }
    // It removes no piece, which these solutions would remember.
    let trial = "solution([[1,1,1,0],[0,1,0,0],[0,0,0,0],[0,0,0,0]])";
    let script = format!(
        "const a = require('os');\n{}console.log(`${{{trial}}}\\n`);",
        edited("block.js", &[])
    );
    let python = format!(
        "import numpy.no_such, numbers\n{}print(\"\"\"\\n\"\"\", {trial})",
        edited("block.py", &[])
    );
    let names =
        ["a-b.js", "a_b.js", "A_b.js", "풀이.js", "정답.js"].map(|it| format!("accepted/{it}"));
    let mut solutions: Vec<_> = names.iter().map(|name| (name.as_str(), script.clone())).collect();
    solutions.push(("accepted/numbers.py", python));
    let home = with_solutions(&solutions);
    let written = files(home.path().join("mine/accepted")).len();
    #[cfg(unix)]
    std::os::unix::fs::symlink("me@host.1", home.path().join("mine/accepted/.#a-b.js")).unwrap();
    export(&home, "kattis-2025").exits(0);

    let folder = home.path().join("package/submissions/accepted");
    let mut programs = files(&folder);
    programs.remove("solution.cpp");
    assert_eq!(programs.keys().map(|it| it.to_lowercase()).collect::<HashSet<_>>().len(), written);
    for name in programs.keys() {
        let mut program = Command::new(if name.ends_with(".py") { PYTHON } else { "node" });
        let sample = fs::File::open(home.path().join("package/data/sample/example-1.in")).unwrap();
        assert_eq!(Run::of(program.arg(folder.join(name)).stdin(sample)).exits(0), "2\n", "{name}");
    }
}

#[test]
fn a_solution_that_would_get_another_verdict_in_a_package_is_named() {
    if lacks_language("js") {
        return;
    }
    let both = starting_with("js", "if (board.length === 4) null.x; return -1;");
    let home = with_solutions(&[
        ("wrong_answer/both.js", both),
        ("time_limit_exceeded/quick.js", edited("block.js", &[])),
    ]);
    let run = export(&home, "kattis-2025");
    assert!(run.err.contains("quick.js: It finishes every case"), "{}", run.err);
    run.says(1, "both.js: It gets the verdict \"crash\" on case 001-small");
    // The legacy tools stop at the first failure, which is the wrong answer.
    fs::remove_dir_all(home.path().join("package")).unwrap();
    assert!(!export(&home, "kattis").err.contains("both.js"));
    assert!(home.path().join("package/problem.yaml").exists());
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_slow_solution_that_never_times_out_gets_the_whole_set_and_a_few_time_limits() {
    if lacks_language("py") {
        return;
    }
    let slow = "import time\n    start = time.process_time()\n    while time.process_time() < start + 0.2: pass";
    let counted = format!("open(__import__('os').environ['RUNS'], 'a').write('.')\n    {slow}");
    let home = with_solutions(&[("time_limit_exceeded/slow.py", starting_with("py", &counted))]);
    let runs = home.path().join("runs");
    let mut build = crate::run::command(
        "corpus build block --out cases --solutions mine --time-limit 1 --jobs 1 --count 20",
    );
    Run::of(build.current_dir(&home).env("RUNS", &runs)).says(1, "for about 3 s at most");
    // Two limits for the plan are 10 runs, and a few more may be under way at the end.
    assert!((20..36).contains(&fs::read(runs).unwrap().len()));
}

#[test]
fn a_grade_runs_the_trial_calls_that_a_solution_needs() {
    if lacks_language("py") {
        return;
    }
    let source = edited("block.py", &[("def solution(", "def count(")])
        + "
calls = []
def solution(board):
    calls.append(1)
    return count(board) if len(calls) > 1 else -1
solution([[0] * 4] * 4)
";
    let home = with_solutions(&[("a.py", source)]);
    fs::write(home.path().join("case.txt"), "[[0,0,0,0],[0,1,0,0],[1,1,1,0],[0,0,0,0]]").unwrap();
    let grade = run_in(&home, "corpus grade block case.txt --solution mine/a.py --json").exits(0);
    assert_eq!(
        json(&grade)["solutions"],
        json(r#"[{"solution":"mine/a.py","caught_by":[],"not_run":0}]"#)
    );
}
