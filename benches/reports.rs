//! How soon `gen stress` reports, as the table in `docs/performance.md` has it.
//!
//! `cargo bench --bench reports [-- OLDER_GEN]`. With an older build of gen, it also sets the times of a
//! pass and of generating beside that one's. Every build is cached before it is timed.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const GEN: &str = env!("CARGO_BIN_EXE_gen");
const TIME_LIMIT: f64 = 10.0;

/// The best of some runs, in seconds. Each must end with this exit code.
fn seconds(program: &str, arguments: &str, code: i32, runs: usize) -> f64 {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");
    let once = |_| {
        let (mut command, start) = (Command::new(program), Instant::now());
        command
            .args(arguments.split(' '))
            .current_dir(&folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        assert_eq!(command.status().unwrap().code(), Some(code), "{arguments}");
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(once).fold(f64::MAX, f64::min)
}

fn main() {
    println!("| work | seconds | against | seconds | ratio |\n| --- | ---: | --- | ---: | ---: |");
    let row = |work: &str, ours: f64, against: &str, theirs: f64| {
        println!("| {work} | {ours:.2} | {against} | {theirs:.2} | {:.2} |", ours / theirs);
    };
    let empty = "--case [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]";
    seconds(GEN, &format!("stress block wrong/block_hang.java {empty}"), 0, 1);
    for (work, arguments) in [
        ("a hang in Java", "block wrong/block_hang.java"),
        ("a hang in JavaScript", "block learners/first/block_until_stable.js"),
        ("a slow solution in Python", "puzzle wrong/puzzle_slow.py"),
    ] {
        row(
            work,
            seconds(GEN, &format!("stress {arguments} --seed 1"), 1, 1),
            "the time limit",
            TIME_LIMIT,
        );
    }

    // A case that is given is not shrunk, so the difference is the explanation and two confirming runs.
    let chain = "--case [[0,0,0,0],[1,2,0,0],[1,2,2,2],[1,1,0,0]]";
    for (language, file, wrong) in [
        ("C++", "learners/first/block_topological.cpp", chain),
        (
            "Java",
            "learners/first/block_skyline.java",
            "--case [[1,0,0,0],[1,1,1,0],[0,2,0,0],[2,2,2,0]]",
        ),
        ("Python", "../../examples/one_scan.py", chain),
    ] {
        let time = |case, code| seconds(GEN, &format!("stress block {file} {case}"), code, 3);
        row(
            &format!("one wrong answer, explained, {language}"),
            time(wrong, 1),
            "one right answer",
            time(empty, 0),
        );
    }

    let Some(older) = std::env::args().skip(1).find(|it| it != "--bench") else { return };
    let compare = |work: &str, arguments: &str| {
        row(work, seconds(GEN, arguments, 0, 3), "the older gen", seconds(&older, arguments, 0, 3));
    };
    for problem in ["block", "puzzle"] {
        for extension in ["cpp", "java", "py", "js"] {
            let file = format!("{problem}.{extension}");
            compare(&format!("a pass of `{file}`"), &format!("stress {problem} {file} --seed 1"));
        }
        let arguments = format!("{problem} --n 50 --seed 1 --count 50000 --jobs 1");
        compare(&format!("50,000 {problem} cases, N = 50"), &arguments);
    }
}
