//! The daily loop: all the prints, a program for the debugger, the last failure, and a table of solutions.

use super::{Workspace, edited, lacks_language, line_of, starting_with};
use crate::run::{PYTHON, Run, json};
use serde_json::Value;
use std::fs;
use std::process::Command;

const CASE: &str = "[[1,2,0,0],[1,2,2,2],[1,1,0,0],[0,0,0,0]]";

fn one_scan() -> String {
    edited("block.py", &[("for _ in board:", "for _ in [0]:")])
}

#[test]
fn one_case_shows_all_its_prints_and_a_found_one_a_generous_start() {
    if lacks_language("py") {
        return;
    }
    let prints = "for line in range(5000): print('line', line)";
    let right = Workspace::new("right.py", starting_with("py", prints));
    let text = right.stress(&format!("block --case {CASE}")).exits(0);
    assert_eq!(text.matches("  | line ").count(), 5000);
    let report = json(&right.stress(&format!("block --case {CASE} --json")).exits(0));
    assert_eq!(report["output"].as_str().unwrap().lines().count(), 5000);

    let wrong = Workspace::new("wrong.py", starting_with("py", "print('line\\n' * 99); return -1"));
    assert_eq!(
        wrong.stress(&format!("block --case {CASE}")).exits(1).matches("| line").count(),
        99
    );
    let found = wrong.stress("block --seed 1").exits(1);
    assert!(found.contains("left out here") && found.matches("| line").count() >= 40, "{found}");
}

#[test]
fn the_case_that_failed_last_time_runs_first_unless_there_is_a_seed() {
    if lacks_language("py") {
        return;
    }
    let workspace = Workspace::new("mine.py", one_scan());
    let run = |flags: &str, code| {
        json(&workspace.stress(&format!("block --json --count 60 {flags}")).exits(code))
    };
    let first = run("", 1);
    assert!(first["last_failure"].is_null());
    let again = run("", 1);
    assert_eq!((&again["last_failure"], &again["cases"]), (&"remains".into(), &1.into()));
    assert_eq!(again["case"]["board"], first["case"]["board"]);
    assert!(workspace.stress("block --lang ko").exits(1).contains("아직 통과하지 못합니다"));
    assert!(run("--seed 1", 1)["last_failure"].is_null());

    fs::write(workspace.home.path().join("mine.py"), edited("block.py", &[])).unwrap();
    assert!(run("--seed 1", 0)["last_failure"].is_null());
    let fixed = run("", 0);
    assert_eq!((&fixed["last_failure"], &fixed["cases"]), (&"fixed".into(), &60.into()));
    assert!(run("", 0)["last_failure"].is_null());
}

#[test]
fn a_folder_gives_a_row_for_each_file_even_if_one_does_not_compile() {
    if lacks_language("py") {
        return;
    }
    let workspace = Workspace::new("notes.txt", "");
    let study = workspace.home.path().join("study/week 1");
    fs::create_dir_all(&study).unwrap();
    for (name, source) in
        [("a.py", "def solution(:"), ("b.py", &one_scan()), ("c.py", &edited("block.py", &[]))]
    {
        fs::write(study.join(name), source).unwrap();
    }
    let stress = |flags: &str| {
        Run::of(&mut workspace.command(&format!("stress block --seed 1 --count 60 {flags}")))
    };

    let reports: Vec<Value> = stress("study --json").exits(1).lines().map(json).collect();
    let verdicts: Vec<&Value> = reports.iter().map(|it| &it["verdict"]).collect();
    assert_eq!(verdicts, ["error", "wrong-answer", "pass"]);
    assert!(reports[0]["detail"].as_str().unwrap().contains("SyntaxError"));
    assert!(reports[1]["solution"].as_str().unwrap().ends_with("b.py"));

    let table = stress("study").exits(1);
    for part in ["cannot run", "SyntaxError", "scans the board once", "b.py' --seed 1 --count 60"] {
        assert!(table.contains(part), "no {part:?} in\n{table}");
    }
    assert_eq!(table.lines().filter(|line| !line.starts_with(' ')).count(), 4, "{table}");
    stress("study --repro x.py").says(2, "single solution");
    stress("tmp").says(2, "holds no file");

    let mut grade = workspace.command("corpus grade block --json");
    grade.arg(crate::run::repository("generated/block/001-example.json")).arg("--solution");
    let grade =
        json(&Run::of(grade.args([study.join("a.py"), study.join("c.py")])).says(2, "SyntaxError"));
    assert!(
        grade["solutions"][0]["verdict"] == "error"
            && grade["solutions"][1]["caught_by"] == json("[]")
    );
}

#[test]
fn a_repro_keeps_the_lines_and_replaces_only_its_own_unchanged_file() {
    if lacks_language("py") {
        return;
    }
    // The global is never reset, so the trial call would change the answer.
    let source = format!("{}\nprint(solution({CASE}))\n", one_scan());
    let workspace = Workspace::new("mine.py", &source);
    let path = workspace.home.path().join("repro.py");
    for _ in 0..2 {
        workspace.stress("block --seed 1 --repro repro.py").says(1, "wrote repro.py");
    }
    let program = fs::read_to_string(&path).unwrap();
    assert_eq!(line_of(&program, "return len"), line_of(&source, "return len"));
    let printed = Run::of(Command::new(PYTHON).arg(&path)).exits(0);
    assert_eq!(printed.lines().collect::<Vec<_>>(), ["expected: 2", "actual:   1"]);

    let changed = program.replace("def solution", "# mine\ndef solution");
    fs::write(&path, &changed).unwrap();
    workspace.stress("block --repro repro.py").says(2, "will not overwrite");
    assert_eq!(fs::read_to_string(&path).unwrap(), changed);
    workspace.stress("block --repro mine.py").says(2, "will not overwrite");
    workspace.stress("block --repro repro.txt").says(2, "must end in .py");
}

#[test]
#[cfg(unix)]
#[ignore = "slow: .ci/run has it"]
fn a_repro_runs_by_itself_in_every_other_language() {
    a_repro_runs("c", "gcc", "--version", "gcc repro.c -o repro && ./repro");
    a_repro_runs("cpp", "g++", "--version", "g++ repro.cpp -o repro && ./repro");
    a_repro_runs("cs", "mcs", "--version", "mcs repro.cs >&2 && mono repro.exe");
    a_repro_runs("go", "go", "version", "go run repro.go");
    a_repro_runs("java", "java", "--version", "java repro.java");
    a_repro_runs("js", "node", "--version", "node repro.js");
}

#[test]
#[cfg(unix)]
#[ignore = "slow: .ci/run --all has it"]
fn a_repro_runs_by_itself_in_kotlin() {
    let script = "kotlinc repro.kt -nowarn -d classes && kotlin -cp classes ReproKt";
    a_repro_runs("kt", "kotlinc", "-version", script);
}

/// `script` builds the program and runs it.
#[cfg(unix)]
fn a_repro_runs(extension: &str, tool: &str, probe: &str, script: &str) {
    if crate::run::lacks(tool, &[probe]) {
        return;
    }
    let source = edited(&format!("puzzle.{extension}"), &[]);
    let workspace = Workspace::new(&format!("mine.{extension}"), &source);
    let case = "[[0,0,1],[1,1,1],[1,1,0]],[[1,0,0],[1,0,1],[0,0,0]]";
    workspace.stress(&format!("puzzle --case {case} --repro repro.{extension}")).exits(0);
    let program =
        fs::read_to_string(workspace.home.path().join(format!("repro.{extension}"))).unwrap();
    assert_eq!(line_of(&program, "solution("), line_of(&source, "solution("), "{program}");
    let printed =
        Run::of(Command::new("sh").args(["-c", script]).current_dir(&workspace.home)).exits(0);
    assert_eq!(printed, "expected: 3\nactual:   3\n", "{program}");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_repro_calls_the_overload_that_the_search_has_called() {
    if lacks_language("java") {
        return;
    }
    let source = "class Base { public int solution(int[][] board) { return 7; } }
class Solution extends Base { int solution(String other) { return 8; } }";
    let workspace = Workspace::new("mine.java", source);
    workspace.stress(&format!("{} --repro repro.java", super::ONE)).exits(1);
    let mut java = Command::new("java");
    let printed = Run::of(java.arg("repro.java").current_dir(&workspace.home)).exits(0);
    assert_eq!(printed.lines().last(), Some("actual:   7"));
}
