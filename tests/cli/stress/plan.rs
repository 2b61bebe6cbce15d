//! Which cases run.

use super::{Workspace, edited, lacks_language, starting_with};

#[test]
fn count_is_exact_and_every_case_is_within_n() {
    if lacks_language("js") {
        return;
    }
    let workspace = Workspace::new(
        "sizes.js",
        starting_with("js", "if (board.length < 7 || board.length > 9) return -1;"),
    );
    for count in [1, 3000] {
        assert_eq!(
            workspace.report(&format!("block --n 7..9 --count {count}"), "pass")["cases"],
            count
        );
    }
}

#[test]
fn a_pass_says_what_was_covered() {
    if lacks_language("js") {
        return;
    }
    let report = Workspace::new("right.js", edited("block.js", &[]))
        .patient()
        .stress("block --seed 3")
        .exits(0);
    for part in [
        "PASS: right.js",
        "(seed 3)",
        " 1  official examples",
        "1521  smallest cases",
        "standard test set",
        "many kinds",
        "every size",
        "large and slow",
        "The slowest case took ",
    ] {
        assert!(report.contains(part), "no {part:?} in\n{report}");
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn the_failure_depends_neither_on_jobs_nor_on_sharding() {
    if lacks_language("js") {
        return;
    }
    let workspace = Workspace::new(
        "rare.js",
        starting_with("js", "if (board.length > 4 && board.flat().includes(77)) return -1;"),
    );
    let whole = workspace.report("block --count 99999 --jobs 1", "wrong-answer");
    let spread = workspace.report("block --count 99999 --jobs 5", "wrong-answer");
    assert!(["cases", "original", "case"].iter().all(|&field| spread[field] == whole[field]));
    workspace.report("block --start 0 --count 1000", "pass");
    let rest = workspace.report("block --start 1000", "wrong-answer");
    assert_eq!(
        (&rest["original"], rest["cases"].as_u64().unwrap() + 1000),
        (&whole["original"], whole["cases"].as_u64().unwrap())
    );
}

#[test]
fn the_users_own_cases_run_first_and_must_be_valid() {
    if lacks_language("js") {
        return;
    }
    let workspace =
        Workspace::new("rare.js", starting_with("js", "if (board[1][1] === 123) return -1;"));
    std::fs::create_dir(workspace.home.path().join("mine")).unwrap();
    std::fs::write(
        workspace.home.path().join("mine/a.txt"),
        "0 0 0 0\n0 123 0 0\n123 123 123 0\n0 0 0 0\n",
    )
    .unwrap();
    assert_eq!(workspace.report("block --corpus mine", "wrong-answer")["cases"], 1);
    std::fs::write(workspace.home.path().join("mine/b.txt"), "[[0]]").unwrap();
    workspace
        .stress("block --corpus mine")
        .says(2, "b.txt: case 1, line 1: invalid board: too small");
}
