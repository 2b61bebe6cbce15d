//! What a report says about the cause, on the files of `tests/solutions/wrong` and a few variants.

use super::{LANGUAGES, Workspace, edited, lacks_language, languages, line_of, starting_with};
use crate::run::{Run, json, pipe};
use serde_json::Value;

fn wrong(file: &str) -> Workspace {
    Workspace::new(file, edited(&format!("wrong/{file}"), &[]))
}

#[track_caller]
fn assert_has(text: &Value, part: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(part)), "no {part:?} in {text}");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_wrong_answer_gets_its_circumstance_and_a_contrast_that_replays() {
    if lacks_language("py") {
        return;
    }
    for (file, need, resembles, another_bug) in [
        ("puzzle_crop.py", "a neighbour inside the bounding box", "box-crop", ""),
        ("puzzle_every_rotation.py", "looks the same when turned", "", ""),
        ("puzzle_two_bugs.py", "a match of 2 or more cells", "", ""),
        ("block_two_bugs.py", "wait for an upright one", "", "from above"),
        ("block_memo.py", "pieces that block each other in a ring", "", ""),
        ("block_id_gap.py", "a gap in the ids", "", ""),
    ] {
        let (workspace, problem) = (wrong(file).patient(), file.split('_').next().unwrap());
        let report = workspace.report(problem, "wrong-answer");
        assert_has(&report["circumstances"][0]["text"], need);
        assert_eq!(report["circumstances"].as_array().unwrap().len(), 1, "{report}");
        assert!(report["diagnosis"].is_null());
        assert_eq!(report["resembles"][0].as_str().unwrap_or_default(), resembles, "{report}");
        match another_bug {
            "" => assert!(report["another_bug"].is_null(), "{report}"),
            sign => assert_has(&report["another_bug"], sign),
        }
        assert!(report["contrast"]["case"]["expected"].as_u64() > Some(0), "{report}");
        let contrast = report["contrast"]["case"].to_string();
        pipe(&contrast, &format!("check {problem}")).exits(0);
        workspace.report(&format!("{problem} --case {contrast}"), "pass");
    }
}

#[test]
fn a_failure_on_an_example_says_so_and_is_shown_with_a_piece() {
    if !lacks_language("py") {
        let report = wrong("block_crash_on_most.py").stress("block").exits(1);
        assert!(
            report.contains("fails on example 1 of") && report.contains("N = 4, 1 piece"),
            "{report}"
        );
    }
}

#[test]
fn a_crash_at_the_largest_size_gets_no_name_without_evidence_and_its_case_goes_to_a_file() {
    if lacks_language("py") {
        return;
    }
    let workspace =
        Workspace::new("divides.py", starting_with("py", "1 // (50 - len(board))")).patient();
    let report = workspace.report("block", "crash");
    assert!(report["diagnosis"].is_null() && report["resembles"] == json("[]"), "{report}");
    assert_has(&report["circumstances"][0]["text"], "with N = 50:");
    let text = workspace.stress("block --n 50 --seed 1").exits(1);
    assert!(text.lines().count() < 20 && text.contains("It divided by zero"), "{text}");
    let file =
        text.lines().find(|line| line.ends_with(".txt") && !line.contains("stress")).unwrap();
    Run::of(workspace.command("check block").arg(file.trim())).says(0, "1 expected answer checked");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn what_only_goes_with_a_crash_is_not_named_beside_its_line() {
    if lacks_language("py") {
        return;
    }
    let statements = "if any(row[0] for row in board): found = True\n    assert found";
    let source = starting_with("py", statements);
    let report = Workspace::new("a.py", &source).patient().report("block", "crash");
    assert_eq!(report["line"], line_of(&source, "assert found"));
    assert_eq!(report["circumstances"], json("[]"));
}

#[test]
fn an_index_past_the_end_is_told_in_plain_words() {
    if !lacks_language("cpp") {
        let report = wrong("block_index.cpp").patient().report("block", "crash");
        assert_has(&report["reasons"][0], "An index is past the end");
        assert_has(&report["circumstances"][0]["text"], "a piece in the last column");
        assert_eq!(report["output"], "");
        assert!(report["line"] == 8 || !super::KNOWS_COMPILED_LINES, "{report}");
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_hang_gets_the_lines_of_its_loop_in_every_language() {
    let loops = [
        "while (top[0] == 0) {\n        cells[0] ^= can_go(board, 0);\n    }",
        "while (board != null) {\n        canGo(board, 1, new int[] {0, 3, 0, 3});\n    }",
        "while board:\n        spare = 1\n        can_go(board, [(0, 0), (3, 3)])",
        "while (board) {\n        canGo(board, 1, [[0, 0], [3, 3]]);\n    }",
    ];
    for extension in languages().filter(|&it| it != "cpp" || cfg!(target_os = "linux")) {
        let statement = loops[LANGUAGES.iter().position(|(own, _)| *own == extension).unwrap()];
        let source = starting_with(extension, statement);
        let report = Workspace::new(&format!("hang.{extension}"), &source)
            .report("block --time-limit 0.5", "timeout");
        let first = line_of(&source, "while");
        assert_eq!(
            (&report["line"], &report["lines"]),
            (&first.into(), &vec![first, first + 2].into()),
            "{report}"
        );
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_hang_is_put_on_an_inner_loop_that_cannot_advance() {
    for extension in languages().filter(|&it| it == "py" || it == "java") {
        let nest = match extension {
            "py" => {
                "while board:\n        k = 0\n        while k < len(board):\n            board[k][0] = 0"
            }
            _ => {
                "while (board != null) {\n        for (int k = 0; k < 3; )\n            board[k][0] = 0;\n    }"
            }
        };
        let source = starting_with(extension, nest);
        let report = Workspace::new(&format!("hang.{extension}"), &source)
            .report(&format!("{} --time-limit 0.5", super::ONE), "timeout");
        let first = line_of(&source, "k < ");
        assert_eq!(
            (&report["line"], &report["lines"]),
            (&first.into(), &vec![first, first + 1].into())
        );
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_hang_in_java_is_shown_at_the_smallest_size() {
    if !lacks_language("java") {
        let report = wrong("block_hang.java").patient().report("block --time-limit 1", "timeout");
        assert_eq!(
            (&report["case"]["n"], &report["lines"]),
            (&4.into(), &json("[9, 29]")),
            "{report}"
        );
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn endless_recursion_and_endless_growth_get_their_lines() {
    if lacks_language("py") {
        return;
    }
    let deep = "import sys\nsys.setrecursionlimit(10**6)\ndef f(d): return f(d + 1) + 1\ndef solution(b): return f(0)";
    let report = Workspace::new("deep.py", deep).report("block", "crash");
    assert!(report["line"] == 3 && report["case"]["n"] == 4, "{report}");
    let greedy = "def solution(b):\n    rows = []\n    while True: rows.append([0] * 999)";
    assert_eq!(
        Workspace::new("greedy.py", greedy).report("block --memory-limit 128", "memory")["line"],
        3
    );
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_slow_solution_gets_its_line_its_growth_and_a_word_on_its_answers() {
    if lacks_language("py") {
        return;
    }
    let report = wrong("puzzle_slow.py").patient().report("puzzle --time-limit 2", "timeout");
    assert_eq!(report["line"], line_of(&edited("wrong/puzzle_slow.py", &[]), "if spot in"));
    let growth = &report["growth"];
    assert!(growth["exponent"].as_f64().unwrap() > 3.0 && growth["wrong"] == 0, "{report}");
    assert!(growth["finished"].as_u64().unwrap() > 1000);
}

#[test]
#[cfg(unix)]
fn any_program_is_explained_through_cmd() {
    let workspace = Workspace::new(
        "capped.sh",
        format!("'{}' solve block | sed 's/^[2-9]$/1/'", env!("CARGO_BIN_EXE_gen")),
    );
    let report = json(
        &Run::of(workspace.command("stress block --json --seed 1 --cmd").arg("sh capped.sh"))
            .exits(1),
    );
    assert!(report["contrast"]["case"]["expected"].as_u64().unwrap() < 2, "{report}");
}
