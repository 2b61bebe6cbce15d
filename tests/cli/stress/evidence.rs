//! A pass rests on answers that were compared, and says how far those reach.

use super::{Workspace, add, beside, edited, lacks_language, starting_with};
use crate::run::{Run, json};
use serde_json::{Value, json};

const LIST: &str = "import random
def generate():
    return [random.randint(1, 100) for _ in range(random.randint(1, 500))]
";
const SUM: &str = "def solution(a): return sum(a)";

/// A problem of one number up to 12, whose reference never finishes those above `most`.
fn answered_up_to(most: u32) -> String {
    format!(
        "import random
def generate(): return random.randint(1, 12)
def solution(n):
    for _ in range(10**12 * (n > {most})): pass
    return n * n"
    )
}

/// What a run without a verdict gives as its reason.
#[track_caller]
fn doubt(workspace: &Workspace, arguments: &str) -> String {
    let report = json(&workspace.stress(&format!("{arguments} --seed 1 --json")).exits(2));
    assert_eq!(report["verdict"], "inconclusive", "{report}");
    report["detail"].as_str().unwrap().into()
}

#[test]
fn the_headline_counts_different_cases_and_says_how_far_they_reach() {
    if lacks_language("py") {
        return;
    }
    let workspace = beside(&answered_up_to(9), "a.py", "def solution(n): return n * n");
    let text = workspace.stress("p.py --seed 1 --time-limit 0.2").exits(0);
    let headline = "PASS: a.py is right on 9 cases (seed 1), but 3 more could not be compared. Answers were compared only up to n = 9 (the limit is 12).";
    assert_eq!(text.lines().next(), Some(headline));
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_slow_run_rules_out_no_case_that_is_answered_at_once() {
    // The reference is quick only on a sorted list, whatever its length.
    let picky = "def solution(a):
    for _ in range(10**12 * (a != sorted(a) and len(a) > 8)): pass
    return sum(a)";
    let wrong = "def solution(a): return sum(a[:10])";
    let report = beside(&format!("{LIST}{picky}"), "a.py", wrong).report("p.py", "wrong-answer");
    assert_eq!(report["case"]["args"], json!([vec![1; 11]]));
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn cases_that_the_reference_cannot_finish_are_replaced() {
    let shallow = "def solution(a):
    for _ in range(10**12 * (sum(a) > 250)): pass
    return sum(a)";
    let report = beside(&format!("{LIST}{shallow}"), "a.py", SUM)
        .report("p.py --start 300 --count 400", "pass");
    assert!(
        report["unanswered"].as_u64() > Some(50) && report["cases"].as_u64() > Some(400),
        "{report}"
    );
}

#[test]
fn a_reference_that_runs_out_of_stack_is_only_too_slow() {
    if lacks_language("py") {
        return;
    }
    let deep = "def solution(a): return a[0] + solution(a[1:]) if a else 0";
    let problem = LIST.replace("500", "5000") + deep;
    let report = beside(&problem, "a.py", SUM).report("p.py --count 200", "pass");
    let reach = report["compared_up_to"].as_str().unwrap();
    assert!(reach.contains("values in a (the limit is 5000)"), "{reach}");
    assert!(
        report["remarks"].to_string().contains("line 4: the reference runs out of stack"),
        "{report}"
    );
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn too_few_answers_give_no_verdict() {
    if lacks_language("py") {
        return;
    }
    let workspace = beside(&answered_up_to(9), "a.py", "def solution(n): return 12345");
    let why = doubt(&workspace, "p.py --case 12 --time-limit 0.2");
    assert!(why.contains("answered 0 of 1 case") && why.contains("p.py, line 4"), "{why}");

    add(&workspace, "p.py", &answered_up_to(9).replace("n * n", "12345"));
    assert!(doubt(&workspace, "p.py --time-limit 0.2").contains("the same answer"));
    add(&workspace, "b.py", "def solution(n): return 12345");
    let table = workspace.stress("p.py b.py --time-limit 0.2 --seed 1").exits(2);
    assert_eq!(table.matches("inconclusive").count(), 2, "{table}");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_reference_that_hangs_or_crashes_on_a_tiny_case_or_an_example_is_named_with_its_line() {
    for (statement, example, words) in [
        ("while a == [2]: pass", "", "the case [2] after"),
        ("1 // (a != [2])", "", "the case [2]: ZeroDivisionError"),
        ("while a == [61, 62]: pass", "([61, 62], 123)", "the case [61,62] after"),
        ("1 // (a != [61, 62])", "([61, 62], 123)", "the case [61,62]: ZeroDivisionError"),
    ] {
        let reference = format!("def solution(a):\n    {statement}\n    return sum(a)\n");
        let problem = format!("{LIST}examples = [{example}]\n");
        let workspace = beside(&format!("{problem}{reference}"), "a.py", SUM);
        let why = doubt(&workspace, "p.py --time-limit 1");
        assert!(why.starts_with("p.py, line 6: ") && why.contains(words), "{why}");

        add(&workspace, "p.py", &problem);
        add(&workspace, "b.py", &reference);
        let why = doubt(&workspace, "p.py --time-limit 1 --against b.py");
        assert!(why.starts_with("b.py, line 2: ") && why.contains(words), "{why}");
    }
}

#[test]
fn an_answer_of_the_wrong_type_fails_where_nothing_is_compared() {
    if lacks_language("py") {
        return;
    }
    for odd in ["float('nan')", "None", "'144'", "[144]", "143.5"] {
        let source = format!("def solution(n): return {odd} if n == 12 else n * n");
        let workspace = beside(&answered_up_to(9), "a.py", &source);
        let report = workspace.report("p.py --case 12 --time-limit 0.1", "wrong-answer");
        assert_eq!(report["case"]["expected"], Value::Null);
    }
}

#[test]
fn a_replay_keeps_the_answer_that_came_with_the_case() {
    if lacks_language("py") {
        return;
    }
    let workspace = beside(&answered_up_to(9), "a.py", "def solution(n): return 0");
    let report = workspace.report("p.py --case 12,99 --time-limit 0.1", "wrong-answer");
    assert!(report["replay"].as_str().unwrap().contains("12 99"), "{report}");
}

#[test]
fn a_solution_is_no_evidence_for_itself() {
    if lacks_language("py") {
        return;
    }
    let workspace = beside(LIST, "a.py", SUM);
    for copy in [SUM, &format!("\r\n{SUM} \r\n\r\n")] {
        add(&workspace, "b.py", copy);
        assert!(doubt(&workspace, "p.py --against b.py --count 20").contains("the same text"));
    }
    let problem = format!("{LIST}{SUM}");
    let workspace = beside(&problem, "a.py", &problem);
    assert!(doubt(&workspace, "p.py --count 20").contains("compared with itself"));
}

#[test]
fn a_count_reaches_every_stage() {
    if lacks_language("js") {
        return;
    }
    let report = Workspace::new("a.js", edited("block.js", &[])).report("block --count 30", "pass");
    assert_eq!((report["stages"].as_array().unwrap().len(), &report["cases"]), (6, &json!(30)));
}

#[test]
fn the_last_failure_waits_while_its_size_is_left_out() {
    if lacks_language("js") {
        return;
    }
    let workspace =
        Workspace::new("a.js", starting_with("js", "if (board.length > 10) return -1;"));
    workspace.stress("block --count 200").exits(1);
    workspace.stress("block --count 20 --n 4..10").exits(0);
    assert_eq!(json(&workspace.stress("block --json").exits(1))["last_failure"], "remains");
}

#[test]
fn given_cases_all_run_and_a_wrong_answer_among_them_is_told() {
    if lacks_language("py") {
        return;
    }
    let workspace = beside(&format!("{LIST}{SUM}"), "a.py", SUM);
    add(&workspace, "cases.txt", "a(int[])\tReturn\n[1, 2]\t3\n[3, 5]\t99\n[4]\t4\n");
    let text = workspace.stress("p.py --case cases.txt").exits(0);
    assert!(
        text.contains("your 3 cases") && text.contains("is 99, but the reference's is 8"),
        "{text}"
    );

    let workspace = Workspace::new("a.py", edited("block.py", &[]));
    let case = "[[0,0,0,0],[0,1,0,0],[1,1,1,0],[0,0,0,0]]";
    let mut command = workspace.command("stress block a.py --case");
    let text = Run::of(command.arg(format!("{case} 99\n{}", case.replace('1', "2")))).exits(0);
    assert!(
        text.contains("your 2 cases") && text.contains("is 99, but the reference's is 1"),
        "{text}"
    );
}

#[test]
fn a_reach_does_not_hide_the_smaller_cases_that_had_no_answer() {
    let problem = "import random
def generate(): return random.randint(8, 40), random.randint(1, 2)
def solution(a, b):
    while a * b > 30: pass
    return a + b";
    if !lacks_language("py") {
        let workspace = beside(problem, "a.py", "def solution(a, b): return a + b");
        let reach = workspace.report("p.py", "pass")["compared_up_to"].to_string();
        assert!(reach.ends_with("and not on every case within that\""), "{reach}");
    }
}
