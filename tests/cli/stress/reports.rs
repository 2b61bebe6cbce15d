//! Wrong solutions, and what is said about them.

use super::{Workspace, edited, lacks_language, languages, line_of, starting_with};
use crate::run::{Run, json, lacks, pipe, repository};

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_known_mistake_is_shrunk_from_50_and_named() {
    for extension in languages() {
        let (edit, fault) = match extension {
            "cpp" => (("pieces.erase(found)", "0"), "reuses-pieces"),
            "java" => (("Long.bitCount(hole)", "1"), "counts-pieces"),
            "py" => (
                (
                    "min(map(at_origin, turns))",
                    "min(map(at_origin, turns + [[(r, -c) for r, c in t] for t in turns]))",
                ),
                "mirror-equal",
            ),
            _ => (("[[0, 1], [1, 0], [0, -1], [-1, 0]]", "[[0, 1], [1, 0]]"), "right-and-down"),
        };
        let file = format!("puzzle.{extension}");
        let report = Workspace::new(&file, edited(&file, &[edit]))
            .patient()
            .report("puzzle --n 50", "wrong-answer");
        assert_eq!(
            (&report["original"]["n"], &report["case"]["n"], &report["diagnosis"]),
            (&50.into(), &3.into(), &fault.into())
        );
        assert_ne!(report["actual"], report["case"]["expected"]);
        pipe(report["case"].to_string(), "check puzzle").exits(0);
    }
}

#[test]
fn a_hang_is_shrunk_and_named() {
    if lacks_language("py") {
        return;
    }
    let is_removable =
        "len({c for r, c in cells if r == cells[-1][0]}) == len({c for _, c in cells})";
    let hang = format!(
        "    while any(p not in removed and {is_removable} for p, cells in pieces.items()): pass\n    return len"
    );
    let report = Workspace::new("hang.py", edited("block.py", &[("    return len", &hang)]))
        .patient()
        .report("block --time-limit 0.5", "timeout");
    assert_eq!(report["diagnosis"], "loops-on-blocked");
}

#[test]
fn an_unknown_mistake_gets_no_diagnosis() {
    if lacks_language("js") {
        return;
    }
    let workspace = Workspace::new(
        "odd.js",
        edited(
            "block.js",
            &[("return removed.size", "return removed.size === 1 ? 0 : removed.size")],
        ),
    );
    assert!(workspace.report("block", "wrong-answer")["diagnosis"].is_null());
    assert!(!workspace.stress("block --seed 1").exits(1).contains("Likely cause"));
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_crash_has_its_exception_and_line() {
    for (extension, statement, words) in [
        ("cpp", "board.at(99);", "std::out_of_range: vector"),
        ("cpp", "board[board.size()][0] = 1;", "a bounds check fired: an index lies outside"),
        ("cpp", "top[board.size() + 200] = 1;", "a bounds check fired: an index lies outside"),
        (
            "cpp",
            "if (board.size() < 9) board[0][9] = 1; else board[1][99] = 1;",
            "a bounds check fired",
        ),
        ("cpp", "*(volatile int*) board.size() = 1;", "Segmentation fault"),
        ("java", "board[99][0] = 1;", "java.lang.ArrayIndexOutOfBoundsException"),
        ("py", "board[99]", "IndexError: list index out of range"),
        ("js", "board[99][0];", "TypeError: Cannot read"),
    ] {
        if !lacks_language(extension) {
            let source = starting_with(extension, statement);
            let report = Workspace::new(&format!("내 풀이.{extension}"), &source)
                .patient()
                .report("block", "crash");
            assert!(report["detail"].as_str().unwrap().starts_with(words), "{report}");
            assert_eq!(report["case"]["board"], json("[[1,0,0,0],[1,1,1,0],[0,0,0,0],[0,0,0,0]]"));
            if extension != "cpp" || super::KNOWS_COMPILED_LINES {
                assert_eq!(report["line"], line_of(&source, statement), "{report}");
            }
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn bounds_checks_can_be_turned_off() {
    if lacks_language("cpp") {
        return;
    }
    let workspace = Workspace::new(
        "past.cpp",
        starting_with("cpp", "board[0].reserve(99); board[0][board.size()] = 1;"),
    );
    assert!(workspace.stress("block").exits(1).contains("add --no-bounds-checks"));
    workspace.report("block --count 50 --no-bounds-checks", "pass");
}

#[test]
fn the_report_has_all_that_a_learner_needs_and_its_command_replays_it() {
    if lacks_language("py") {
        return;
    }
    let edits = [("for _ in board:", "for _ in [print('\\x1b[2Jseen', len(board))]:")];
    for (source, sizes) in [
        (edited("block.py", &edits), "4..50"),
        (edited("block.py", &[("len(removed)", "len(removed) * (len(board) < 20)")]), "20"),
    ] {
        let workspace = Workspace::new("it's $HOME.py", source).patient();
        let report = workspace.stress(&format!("block --seed 1 --n {sizes}")).exits(1);
        if sizes != "20" {
            for part in [
                "expected: 2\n  actual:   1",
                "just like a solution that scans the board once",
                "Round 2: piece",
                "  | \\u{1b}[2Jseen 4",
                "  board: [[",
                "  return: 2",
            ] {
                assert!(report.contains(part), "no {part:?} in\n{report}");
            }
        }
        let (shell, program) = match cfg!(windows) {
            true => ("pwsh", "& $env:GEN"),
            false => ("sh", "\"$GEN\""),
        };
        if lacks(shell, &["-c", "exit"]) {
            continue;
        }
        let replay = report.lines().last().unwrap().replacen("gen", program, 1);
        let again = Run::of(
            std::process::Command::new(shell)
                .args(["-c", &replay])
                .env("GEN", env!("CARGO_BIN_EXE_gen"))
                .envs(["XDG_CACHE_HOME", "LOCALAPPDATA"].map(|it| (it, &workspace.cache)))
                .current_dir(&workspace.home),
        )
        .exits(1);
        let answers = |text: &str| {
            text.split_once("expected:").unwrap().1.lines().take(2).collect::<String>()
        };
        assert_eq!(answers(&again), answers(&report));
        assert!(again.lines().last() == report.lines().last() && report.lines().count() <= 40);
    }
}

#[test]
fn grade_says_which_cases_catch_which_solutions() {
    if lacks_language("js") {
        return;
    }
    let workspace = Workspace::new(
        "capped.js",
        edited("block.js", &[("removed.size", "Math.min(removed.size, 199)")]),
    );
    let grade = |flags: &str| {
        let mut command = workspace.command(&format!("corpus grade block {flags}"));
        command
            .arg(repository("generated/block"))
            .args(["--solution", "capped.js", "--solution"])
            .arg(repository("tests/solutions/block.js"));
        Run::of(&mut command).exits(0)
    };
    let solutions = json(&grade("--json"))["solutions"].clone();
    let catchers = solutions[0]["caught_by"].as_array().unwrap();
    assert!(!catchers.is_empty() && solutions[1]["caught_by"] == json("[]"));
    assert!(
        catchers.iter().all(|catcher| json(
            &std::fs::read_to_string(catcher["case"].as_str().unwrap()).unwrap()
        )["expected"]
            == 200)
    );
    let text = grade("");
    assert!(
        text.contains("capped.js is caught by ")
            && text.contains(": wrong answer\n")
            && text.contains("block.js survives")
    );
}
