//! Korean, by locale or by `--lang`.

use crate::run::{Run, command, files, json, repository, run};
use crate::stress::lacks_language;
use regex::Regex;

/// All that a command prints under a Korean locale.
fn in_korean(arguments: &str, code: i32) -> String {
    let mut command = command(arguments);
    command.envs([("LANGUAGE", ""), ("LC_ALL", ""), ("LC_MESSAGES", ""), ("LANG", "ko_KR.UTF-8")]);
    let run = Run::of(command.current_dir(repository("")));
    assert_eq!(run.code, code, "{arguments}: {}", run.err);
    run.out + &run.err
}

#[test]
fn a_whole_run_has_no_english_sentence() {
    // Commands, and the names in them, stay as they are typed.
    let typed = Regex::new(r"gen(\.exe)? [a-z]+ [^\n]*|`[^`]*`").unwrap();
    let english =
        Regex::new(r"\b[A-Za-z][a-z]+ [a-z]+ [a-z]+\b|Usage|Options|Print|default|error\b")
            .unwrap();
    let mut commands = vec![
        ("stress block a.py --sed 7", 2),
        ("strss", 2),
        ("stress", 2),
        ("stress blok a.py", 2),
        ("stress block a.py --cmd b", 2),
        ("block --seed x", 2),
        ("block --n 3", 2),
        ("", 2),
        ("--help", 0),
        ("block --help", 0),
        ("corpus export -h", 0),
        ("stress --help", 0),
        ("strategies puzzle", 0),
        ("faults block", 0),
        ("puzzle --n 6 --seed 1 --format grid", 0),
        ("corpus grade block generated/block/001-example.json", 0),
    ];
    if !lacks_language("py") {
        commands.push(("stress block examples/one_scan.py", 1));
        commands.push(("stress puzzle tests/solutions/wrong/puzzle_two_bugs.py", 1));
    }
    for (arguments, code) in commands {
        let printed = in_korean(arguments, code);
        assert!(printed.chars().any(|it| ('가'..='힣').contains(&it)), "{printed}");
        let prose = typed.replace_all(&printed, "").replace("run_time_error", "");
        assert_eq!(english.find(&prose).map(|it| it.as_str()), None, "{arguments}:\n{printed}");
    }
}

#[test]
fn the_flag_beats_the_locale_and_what_programs_read_stays_the_same() {
    assert!(in_korean("block --n 3 --lang en", 2).starts_with("error: --n for block"));
    run("--lang=ko block --n 3").says(2, "오류: block 문제의");
    assert_eq!(run("block --seed 7 --lang ko").exits(0), run("block --seed 7").exits(0));
    let report = json(&run("stress block --cmd hostname --seed 1 --json --lang ko").exits(1));
    assert!(
        report["verdict"] == "wrong-answer" && report["stages"][0]["stage"] == "official examples"
    );

    let home = tempfile::tempdir().unwrap();
    Run::of(command("corpus build puzzle --out . --n 3 --count 4 --lang ko").current_dir(&home))
        .exits(0);
    let english = tempfile::tempdir().unwrap();
    Run::of(command("corpus build puzzle --out . --n 3 --count 4").current_dir(&english)).exits(0);
    assert!(files(&home) == files(&english) && files(&home).len() == 5);
}
