use crate::run::{pipe, run, run_in};

const ONE: &str = "[[0,0,0,0],[0,1,0,0],[1,1,1,0],[0,0,0,0]]";

#[test]
fn solve_prints_one_answer_a_line_from_solver_or_oracle() {
    for flags in ["", "--oracle"] {
        let files = "src/games/puzzle/examples.jsonl src/games/puzzle/examples.jsonl";
        assert_eq!(
            run_in(env!("CARGO_MANIFEST_DIR"), &format!("solve puzzle {flags} {files}")).exits(0),
            "14\n0\n14\n0\n"
        );
    }
    assert_eq!(pipe(ONE, "solve block -").exits(0), "1\n");
}

#[test]
fn an_invalid_case_gets_no_answer() {
    let answers = pipe(format!("{ONE}\n[[0,0],[0,0]]\n{ONE}"), "solve block");
    assert_eq!(
        answers.says(1, "standard input: case 2, line 2: invalid board: too small"),
        "1\n1\n"
    );
}

#[test]
fn check_compares_expected_where_there_is_one() {
    pipe(format!(r#"{{"board":{ONE},"expected":1}} {ONE}"#), "check block")
        .says(0, "2 cases: 0 invalid, 0 with");
    pipe(format!(r#"{{"board":{ONE},"expected":0}}"#), "check block")
        .says(1, "expected is 0, but the answer is 1");
}

#[test]
fn input_without_a_case_is_an_error() {
    pipe(" \n", "solve block").says(2, "standard input holds no case");
    run("check block missing.json").says(2, "cannot open missing.json");
}
