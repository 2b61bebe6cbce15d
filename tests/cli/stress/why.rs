//! Reports that once misled, on the files of `tests/solutions/why`.
//!
//! Those in `tests/snapshots` are kept whole, so that a change to them is read as a user reads it. To write
//! them anew, run this test with `INSTA_UPDATE=always`.

use super::{Workspace, add, beside, edited, lacks_language, languages, line_of, starting_with};
use crate::run::json;
use serde_json::Value;

fn why(file: &str) -> Workspace {
    Workspace::new(file, edited(&format!("why/{file}"), &[]))
}

fn report(file: &str, verdict: &str) -> Value {
    why(file).report(&format!("{} --time-limit 2", file.split('_').next().unwrap()), verdict)
}

/// How many cases were tried depends on the budgets, and so on the machine. Python's words depend on its version.
#[cfg(unix)]
fn steady(report: &str) -> String {
    let count = regex::Regex::new(r"\d{2,}( of| such| others| cases|개)").unwrap();
    let error = regex::Regex::new(r"(Error: ).*(, at line)").unwrap();
    error.replace_all(&count.replace_all(report, "#$1"), "$1…$2").into()
}

#[test]
#[cfg(unix)]
fn whole_reports_read_as_they_were_reviewed() {
    if lacks_language("py") {
        return;
    }
    for (file, language) in [
        ("puzzle_always_zero.py", "en"),
        ("puzzle_minus_one.py", "ko"),
        ("puzzle_singles_only.py", "en"),
        ("block_row_for_column.py", "en"),
        ("block_caller.py", "en"),
        ("block_prints.py", "ko"),
        ("block_wrong_entry.py", "en"),
    ] {
        let problem = file.split('_').next().unwrap();
        let actual = steady(
            &why(file).patient().stress(&format!("{problem} --seed 1 --lang {language}")).exits(1),
        );
        insta::with_settings!({snapshot_path => "../../snapshots", prepend_module_to_snapshot => false}, {
            insta::assert_snapshot!(file.split('.').next().unwrap(), actual);
        });
    }
}

#[test]
fn json_has_every_sentence_of_the_text() {
    if lacks_language("py") {
        return;
    }
    // Counts and times differ between two runs.
    let numbers = regex::Regex::new(r"\d+").unwrap();
    let right = Workspace::new("right.py", edited("block.py", &[]));
    let wrong = ["block_caller.py", "block_wrong_entry.py", "block_row_for_column.py"].map(why);
    for workspace in wrong.into_iter().chain([right]).map(Workspace::patient) {
        let [text, fields] = ["", "--json"].map(|flag| {
            let report = workspace.stress(&format!("block --seed 1 --count 300 {flag}")).out;
            numbers.replace_all(&report, "0").into_owned()
        });
        let (_verdict, text) = text.split_once(": ").unwrap();
        let mut lines = text.lines().map(str::trim);
        let headline = lines.next().unwrap();
        for sentence in lines.filter(|it| it.ends_with('.')).chain([headline]) {
            assert!(fields.contains(sentence), "{sentence}\n{fields}");
        }
    }
}

#[test]
fn a_rule_for_all_answers_is_given_instead_of_a_theory() {
    if lacks_language("py") {
        return;
    }
    for (returned, pattern, words) in [
        ("None", r#"{"kind":"constant","value":"None"}"#, "always returns None"),
        ("len(removed) - 1", r#"{"kind":"offset","value":-1}"#, "always 1 too low"),
        ("len(removed) * 2", r#"{"kind":"factor","value":2}"#, "twice the answer"),
        ("len(pieces)", "null", "always returns the number of pieces"),
    ] {
        let source = edited("block.py", &[("return len(removed)", &format!("return {returned}"))]);
        let report = Workspace::new("rule.py", source).report("block", "wrong-answer");
        assert_eq!(report["pattern"], json(pattern));
        assert!(report["reasons"][0].as_str().unwrap().contains(words), "{report}");
        assert!(report["reasons"][1].is_null() && report["resembles"] == json("[]"), "{report}");
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_crash_has_its_callers_in_every_language() {
    for extension in languages().filter(|&it| it != "cpp" || super::KNOWS_COMPILED_LINES) {
        let call = match extension {
            "cpp" => "bottom[7] = 99; board.assign(4, {0}); can_go(board, 7);",
            "java" => "canGo(board, 1, new int[] {0, 99, 0, 99});",
            "py" => "can_go(board, [(0, 0), (99, 99)])",
            _ => "canGo(board, 1, [[0, 0], [99, 99]]);",
        };
        let source = starting_with(extension, call);
        let report =
            Workspace::new(&format!("calls.{extension}"), &source).report("block", "crash");
        let calls = report["calls"].as_array().unwrap();
        assert_eq!(
            (&calls[0], calls.last().unwrap()),
            (&report["line"], &line_of(&source, call).into())
        );
        assert!(calls.len() >= 2, "{report}");
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn hangs_and_slow_solutions_get_the_right_lines_and_the_right_growth() {
    if lacks_language("py") {
        return;
    }
    assert_eq!(report("puzzle_never_marked.py", "timeout")["lines"], json("[10, 13]"));
    let nested = "n = 1\n    while n:\n        k = 0\n        while k < 9999:\n            k += 1";
    let source = starting_with("py", nested);
    let hang = Workspace::new("a.py", &source)
        .report(&format!("{} --time-limit 1", super::ONE), "timeout");
    let outer = line_of(&source, "while n");
    assert_eq!(hang["lines"], json(&format!("[{outer}, {}]", outer + 3)));
    let exponential = report("block_exponential.py", "timeout");
    assert_eq!(exponential["growth"]["kind"], "exponential");
    assert!(exponential["reasons"].to_string().contains("calls itself"), "{exponential}");
    let slow = report("puzzle_slow_print.py", "timeout");
    assert!(slow["line"] == 38 && slow["growth"]["kind"] != "exponential", "{slow}");
    let function = "`regions`, which a loop calls again and again on lines 36 and 38";
    assert!(slow["reasons"][1].as_str().unwrap().contains(function), "{slow}");
}

#[test]
fn a_program_that_reads_standard_input_is_told_that_a_function_is_due() {
    for (file, source) in [
        ("whole.py", "n = int(input())\nprint(0)"),
        ("whole.cpp", "#include <iostream>\nint main() { int n; std::cin >> n; }"),
        (
            "Main.java",
            "class Main { public static void main(String[] a) { new java.util.Scanner(System.in); } }",
        ),
    ] {
        Workspace::new(file, source).stress("42746").says(2, "a problem file that prints its case");
    }
}

#[test]
fn advice_on_a_type_hint_does_not_say_to_remove_its_line() {
    if !lacks_language("py") {
        let source = edited(
            "block.py",
            &[("def solution(board):", "def solution(board: List[List[int]]):")],
        );
        let report = json(&Workspace::new("hint.py", source).stress("block --count 5 --json").out);
        // Before Python 3.14 the hint is a crash, and so gets no advice.
        let (text, words) = if report["verdict"] == "crash" {
            (&report["detail"], "'List' is not defined")
        } else {
            (&report["warnings"][0]["text"], "remove the hint")
        };
        assert!(text.as_str().unwrap().contains(words), "{report}");
    }
}

/// The sentences about the cause and the contrast.
fn clues(report: &Value) -> String {
    format!("{} {}", report["reasons"], report["contrast"]["change"])
}

#[test]
fn where_two_solutions_disagree_no_clue_takes_a_side() {
    if lacks_language("py") {
        return;
    }
    let problem = "import random\ndef generate(): return random.randint(1, 99)";
    let blame = regex::Regex::new("wrong|right|too |pass|fail|Check|Use |also|the answer").unwrap();
    for (returned, words) in [
        ("0", "It always returns 0"),
        ("n - 1", "always 1 lower than the other solution's"),
        ("2 * n", "twice the other solution's answer"),
        ("n * (n < 50)", "where the two solutions differ, it returned 0"),
        ("n + n // 50", "the two solutions agree if only this changes: n = 49"),
        ("n + n // 50", "it is higher than the other solution's"),
        ("n // (n < 90) + (n < 9)", "It crashes on line 1, on"),
    ] {
        let workspace = beside(problem, "a.py", &format!("def solution(n): return {returned}"));
        add(&workspace, "b.py", "def solution(n): return n");
        let clues = clues(&workspace.patient().report("p.py --against b.py", "wrong-answer"));
        assert!(clues.contains(words) && !blame.is_match(&clues), "{clues}");
    }
}

#[test]
fn a_large_answer_that_goes_wrong_without_an_overflow_gets_only_its_size() {
    if lacks_language("py") {
        return;
    }
    for (most, right, returned, least) in [
        ("60", "2**n - 1", "2**n - 1 if n < 40 else -1", (1_u64 << 40) - 1),
        ("60", "2**n", "2**n * (n < 40)", 1 << 40),
        ("60", "2**n + 1", "int((2**n + 1) / 1)", (1 << 53) + 1),
        ("10**6", "n", "min(n, 10**5)", 100_001),
    ] {
        let problem = format!(
            "import random\ndef generate(): return random.randint(1, {most})\ndef solution(n): return {right}"
        );
        let workspace = beside(&problem, "a.py", &format!("def solution(n): return {returned}"));
        let clues = clues(&workspace.patient().report("p.py", "wrong-answer"));
        let size = format!("only where the answer is {least} or more");
        assert!(clues.contains(&size) && !clues.contains("overflow"), "{clues}");
    }
}

#[test]
fn a_negative_answer_is_pointed_out_unless_a_right_one_is_negative_too() {
    if lacks_language("py") {
        return;
    }
    let source = edited("block.py", &[("return len(removed)", "return 2 * len(removed) - 1")]);
    let report = Workspace::new("a.py", source).report("block", "wrong-answer");
    assert!(clues(&report).contains("a count and cannot be negative"), "{report}");
    for (lowest, is_said) in [(0, true), (-9, false)] {
        let problem = format!(
            "import random\ndef generate(): return random.randint({lowest}, 99)\ndef solution(n): return n"
        );
        let workspace = beside(&problem, "a.py", "def solution(n): return -n if n > 50 else n");
        let report = workspace.patient().report("p.py", "wrong-answer");
        assert_eq!(clues(&report).contains("a negative number"), is_said, "{report}");
    }
}

#[test]
fn a_contrast_is_one_small_change_away_or_is_left_out() {
    if lacks_language("py") {
        return;
    }
    let problem = "import random
def generate(): return [random.randint(1, 999) for _ in range(random.randint(1, 9))]
def solution(a): return 0";
    let contrast = |is_wrong: &str, flags: &str| {
        let workspace =
            beside(problem, "a.py", &format!("def solution(a): return int({is_wrong})"));
        workspace.report(&format!("p.py {flags}"), "wrong-answer")["contrast"]["case"]["args"]
            .take()
    };
    assert_eq!(contrast("a[0] >= 500", ""), json("[[499]]"));
    assert_eq!(contrast("len(a) > 1", "--case [454,45]"), Value::Null);
}

/// The right puzzle solution, which counts `cells` for each match.
fn puzzle_counting(cells: &str) -> Workspace {
    let edit = ("len(shape) * count", &*format!("({cells}) * count"));
    Workspace::new("a.py", edited("puzzle.py", &[edit])).patient()
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn wrong_shapes_are_drawn_only_if_no_other_shape_fails() {
    if lacks_language("py") {
        return;
    }
    let but_one = "0 if shape == ((0, 0), (0, 1), (1, 0), (1, 1)) else len(shape)";
    let report = puzzle_counting(but_one).report("puzzle", "wrong-answer");
    assert!(clues(&report).contains("wrong on only 1 of the 89 shapes"), "{report}");
    // The sweep tries this bar only at N = 5.
    let and_a_bar =
        format!("0 if shape == ((0, 0), (0, 1), (0, 2)) and len(table) == 3 else {but_one}");
    let report = puzzle_counting(&and_a_bar).report("puzzle", "wrong-answer");
    assert!(!clues(&report).contains("wrong on only"), "{report}");
}

#[test]
fn a_match_that_is_miscounted_is_not_said_to_be_missed() {
    if !lacks_language("py") {
        let text = puzzle_counting("len(shape) - 1").stress("puzzle --seed 1").exits(1);
        assert!(text.contains("actual:   0") && !text.contains("does not see"), "{text}");
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_solution_that_is_seen_to_rotate_does_not_resemble_one_that_never_does() {
    if !lacks_language("py") {
        let source = edited("puzzle.py", &[("range(3)", "range(3 * (len(grid) == 6))")]);
        let report = Workspace::new("a.py", source).patient().report("puzzle", "wrong-answer");
        assert!(report["resembles"] == json("[]") && report["diagnosis"].is_null(), "{report}");
    }
}
