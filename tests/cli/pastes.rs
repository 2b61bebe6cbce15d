//! Cases for a problem file, as people have them. The reader's own tests have each form.

use crate::run::{PYTHON, Run, command, lacks};
use std::io::Write;
use std::process::Stdio;

const SUBTRACT: &str = "import random
def generate():
    return random.randint(1, 99), random.randint(1, 99)
def solution(a, b):
    return a - b
";

const ECHO: &str = r#"import random
def generate():
    return "".join(random.choices("\u1100\u1161\uf90a\u00a0\u200b\ufeff\0\r\n\"\\", k=9)), random.random()
def solution(text, share):
    return text + repr(share)
"#;

fn run(problem: &str, arguments: &str, cases: &str) -> Run {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("p.py"), problem).unwrap();
    std::fs::write(home.path().join("cases.txt"), cases).unwrap();
    let input = std::fs::File::open(home.path().join("cases.txt")).unwrap();
    Run::of(command(arguments).current_dir(&home).stdin(input))
}

#[test]
fn an_expected_answer_is_checked_or_said_not_to_be() {
    if lacks(PYTHON, &["--version"]) {
        return;
    }
    let table = "b\ta\treturn\n3\t5\t2\n1\t9\t7\n";
    let note = "case 2, line 3: expected is 7, but the answer is 8";
    assert_eq!(run(SUBTRACT, "solve p.py", table).says(0, note), "2\n8\n");
    run(SUBTRACT, "check p.py cases.txt", table).says(1, "1 with a wrong expected answer (2 ");
    let without_solution = SUBTRACT.split("def solution").next().unwrap();
    run(without_solution, "check p.py", "5 3 2").says(0, "1 with one that could not be checked");
}

#[test]
fn generated_strings_and_floats_come_back_exactly() {
    if lacks(PYTHON, &["--version"]) {
        return;
    }
    for format in ["json", "args"] {
        let cases = run(ECHO, &format!("p.py --seed 1 --count 20 --format {format}"), "").exits(0);
        run(ECHO, "check p.py", &cases).says(0, "0 with a wrong expected answer (20 ");
    }
}

#[test]
fn endless_input_is_refused_and_earlier_cases_are_answered() {
    if lacks(PYTHON, &["--version"]) {
        return;
    }
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("p.py"), SUBTRACT).unwrap();
    for (repeated, message) in [("\0", "NUL byte"), ("[", "nested more"), ("\n", "over 1 MiB")] {
        let mut solve = command("solve p.py");
        solve.current_dir(&home).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = solve.stderr(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"5 3\n").unwrap();
        let chunk = repeated.repeat(1 << 16);
        let accepted = (0..99).take_while(|_| input.write_all(chunk.as_bytes()).is_ok()).count();
        drop(input);
        let output = child.wait_with_output().unwrap();
        assert!(accepted < 40 && output.status.code() == Some(2) && output.stdout == b"2\n");
        assert!(String::from_utf8(output.stderr).unwrap().contains(message));
    }
}
