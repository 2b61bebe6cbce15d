//! A problem setter's way: from a folder of solutions to a corpus that none of the wrong ones survives.

use crate::run::{Run, files, json, repository, run_in};
use crate::stress::{edited, lacks_language, starting_with};
use std::fs;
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
        ("wrong_answer/memo.py", edited("wrong/block_memo_three_pieces.py", &[])),
        ("wrong_answer/gap.py", edited("wrong/block_id_gap.py", &[])),
        ("run_time_error/last.js", starting_with("js", "if (board.length === 50) board[50][0];")),
        ("time_limit_exceeded/hangs.js", starting_with("js", "while (board.length > 40);")),
        ("README.md", String::new()),
    ]);
    let build = "corpus build block --out cases --solutions mine --time-limit 0.5";
    let report =
        json(&run_in(&home, &format!("{build} --json")).says(0, "mine/README.md is passed over"));
    let cases = report["cases"].as_array().unwrap();
    assert!(cases.len() == 101 && cases[100].as_str().unwrap().starts_with("found-"), "{cases:?}");
    assert!(report["solutions"].as_array().unwrap().iter().all(|it| it["as_declared"] == true));
    run_in(&home, "corpus verify cases").says(0, "101 cases in the manifest, 0 differences");

    let table = run_in(&home, &format!("{build} --minimal")).exits(0);
    assert!(table.contains("A time limit of 0.") && table.contains("3: found-"), "{table}");
    run_in(&home, "corpus verify cases").says(0, "3 cases in the manifest, 0 differences");

    run_in(&home, "corpus export cases --to kattis-2025 --out package").exits(0);
    let package = home.path().join("package");
    assert_eq!(files(package.join("data/sample")).len(), 2);
    assert!(files(package.join("submissions/wrong_answer")).keys().eq(["gap.py", "memo.py"]));
    let mut node = std::process::Command::new("node");
    node.arg(package.join("submissions/run_time_error/last.js"));
    let sample = fs::File::open(package.join("data/sample/001-example.in")).unwrap();
    assert_eq!(Run::of(node.stdin(sample)).exits(0), "2\n");
}

#[test]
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
    assert_eq!(table.matches("NOT AS DECLARED").count(), 2, "{table}");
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
