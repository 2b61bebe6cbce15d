//! Solutions that do what they should not. Every run also checks that nothing is left behind.

use super::{ONE, Workspace, lacks_language, languages, starting_with};
use serde_json::Value;

/// The reports for the statements in C++, Java, Python and JavaScript. An empty one is left out.
fn each_language(flags: &str, verdict: &str, statements: [&str; 4]) -> Vec<Value> {
    let statement = |extension| {
        statements[super::LANGUAGES.iter().position(|(own, _)| *own == extension).unwrap()]
    };
    let workspace = |extension| {
        Workspace::new(&format!("odd.{extension}"), starting_with(extension, statement(extension)))
    };
    languages()
        .filter(|&extension| !statement(extension).is_empty())
        .map(|extension| workspace(extension).report(flags, verdict))
        .collect()
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn one_that_loops_times_out() {
    let loops = [
        "for (volatile int i = 0;; i = 0);",
        "while (board != null);",
        "while True: pass",
        "for (;;);",
    ];
    for report in each_language(&format!("{ONE} --time-limit 0.2"), "timeout", loops) {
        assert!(report["actual"].is_null() && report["detail"].as_str().unwrap().contains("CPU"));
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn one_that_sleeps_meets_the_wall_clock() {
    let sleeps = ["sleep(999);", "Thread.sleep(999999);", "", ""];
    for report in each_language(&format!("{ONE} --time-limit 1"), "timeout", sleeps) {
        assert!(report["detail"].as_str().unwrap().contains("sleeps"));
    }
    each_language(
        &format!("{ONE} --time-limit 0.2"),
        "pass",
        ["", "", "__import__('time').sleep(0.6)", ""],
    );
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn endless_output_is_capped() {
    let floods = [
        r#"for (;;) printf("again\n%999d\n", 1);"#,
        r#"while (board != null) System.out.println("again\n".repeat(999));"#,
        "while True: print('again\\n' * 999)",
        "for (;;) console.log('again\\n'.repeat(999));",
    ];
    for report in each_language(&format!("{ONE} --time-limit 0.4"), "timeout", floods) {
        // The first megabyte is kept, and the end.
        let output = report["output"].as_str().unwrap();
        assert!(
            output.starts_with("again\n") && output.contains("bytes left out"),
            "{}",
            report["solution"]
        );
        assert!(output.len() < (1 << 20) + 5000);
    }
    // Of a case that gen has found, a person is shown far less.
    if !lacks_language("py") {
        let workspace = Workspace::new("odd.py", starting_with("py", floods[2]));
        let text = workspace.stress("block --n 4 --count 1 --time-limit 0.4").exits(1);
        assert!(text.contains("| again\n") && text.len() < 5000, "{text}");
    }
}

#[test]
fn standard_input_is_empty() {
    each_language(
        "block --count 9",
        "pass",
        [
            "if (getchar() != EOF) return -1;",
            "if (System.in.read() != -1) return -1;",
            "",
            "if (require('fs').readFileSync(0).length) return -1;",
        ],
    );
    let report = each_language(ONE, "crash", ["", "", "input()", ""]);
    assert!(report.iter().all(|report| report["detail"].as_str().unwrap().starts_with("EOFError")));
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn one_that_exits_has_crashed() {
    each_language(
        ONE,
        "crash",
        ["exit(0);", "System.exit(0);", "raise SystemExit(0)", "process.exit(0);"],
    );
    each_language(ONE, "crash", ["", "", "__import__('os')._exit(0)", ""]);
}

#[test]
fn a_non_number_is_a_wrong_answer() {
    let others = [
        ["", "", "return None", "return;"],
        ["", "", "return '1'", "return '1';"],
        ["", "", "return True", "return 1.5;"],
    ];
    for report in others.into_iter().flat_map(|returns| each_language(ONE, "wrong-answer", returns))
    {
        assert!(
            report["actual"].is_null()
                && report["detail"].as_str().unwrap().ends_with("not a whole number")
        );
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn one_that_eats_memory_is_stopped() {
    let eats = [
        "for (vector<vector<int>> all;;) all.emplace_back(1 << 20, 1);",
        "for (List<int[]> all = new ArrayList<>(); board != null;) all.add(new int[1 << 20]);",
        "while True: board.append([1] * 2**20)",
        "for (;;) board.push(new Array(1 << 20).fill(1));",
    ];
    each_language(&format!("{ONE} --memory-limit 128"), "memory", eats);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn endless_recursion_is_a_crash_and_not_memory() {
    let dives = [
        "volatile int depth = solution(board); if (depth) return depth;",
        "solution(board);",
        "solution(board)",
        "solution(board);",
    ];
    each_language(ONE, "crash", dives);
}

#[test]
#[ignore = "slow: .ci/run has it"]
#[cfg(target_os = "linux")]
fn children_do_not_outlive_the_run() {
    let spawns = [
        "if (fork() == 0) { setsid(); if (fork() == 0) sleep(999); _exit(0); }",
        r#"new ProcessBuilder("sleep", "999").inheritIO().start();"#,
        "__import__('subprocess').Popen(['sleep', '999'], start_new_session=True)",
        "require('child_process').spawn('sleep', ['999'], { detached: true, stdio: 'inherit' });",
    ];
    each_language("block --count 20", "pass", spawns);
    each_language(
        &format!("{ONE} --time-limit 0.2"),
        "timeout",
        ["fork(); fork(); for (volatile int i = 0;; i = 0);", "", "", ""],
    );
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    if !lacks_language("py") {
        let once = "import os; mark = os.environ['MARK']\n    if len(board) == 4 and not os.path.exists(mark): return -open(mark, 'w').write('1')";
        let workspace = Workspace::new("once.py", starting_with("py", once));
        let mark = workspace.home.path().join("mark").display().to_string();
        let report = workspace.with("MARK", &mark).report("block --jobs 1", "flaky");
        assert_eq!((&report["cases"], &report["actual"]), (&2.into(), &(-1).into()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_under_nohup_outlives_its_terminal() {
    if lacks_language("py") {
        return;
    }
    let hang_up = "import os; os.kill(int(os.environ['GEN']), 1); __import__('time').sleep(0.2)";
    let workspace = Workspace::new("odd.py", starting_with("py", hang_up));
    let script = "GEN=$$ exec nohup \"$0\" stress block odd.py --n 4 --count 2";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_gen")]).current_dir(&workspace.home);
    crate::run::Run::of(shell.env("XDG_CACHE_HOME", workspace.home.path())).exits(0);
}

#[test]
#[cfg(unix)]
fn no_signal_leaves_a_process_running() {
    use crate::run::{signal, wait_until};
    use std::process::Stdio;

    if lacks_language("py") {
        return;
    }
    for (name, code) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
        let workspace = Workspace::new(
            "odd.py",
            starting_with(
                "py",
                "__import__('subprocess').Popen(['sleep', '999']); open(__import__('os').environ['STARTED'], 'w')\n    while True: pass",
            ),
        );
        let started = workspace.home.path().join("started");
        let mut stress = workspace
            .command("stress block odd.py --time-limit 999")
            .env("STARTED", &started)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(|| started.exists());
        assert!(workspace.processes() >= 3);
        signal(&stress, name);
        assert_eq!(stress.wait().unwrap().code(), code);
        if code.is_some() {
            workspace.assert_tidy()
        } else {
            wait_until(|| workspace.processes() == 0)
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
#[cfg(unix)]
fn any_program_can_stand_in_with_cmd() {
    use crate::run::{Run, json};

    let workspace = Workspace::new(
        "my solver.sh",
        format!(
            "echo debug; echo 9 >&2; touch litter; '{}' solve block | sed 's/$/\\r/'",
            env!("CARGO_BIN_EXE_gen")
        ),
    );
    let verdict = |line: &str| {
        let run = Run::of(
            workspace.command("stress block --count 30 --time-limit 0.2 --json --cmd").arg(line),
        );
        workspace.assert_tidy();
        json(&run.out)["verdict"].clone()
    };
    assert_eq!(verdict("sh 'my solver.sh'"), "pass");
    assert!(!workspace.home.path().join("litter").exists());
    assert_eq!(verdict("sh -c 'sleep 999 & echo 0'"), "wrong-answer");
    assert_eq!(verdict("echo many"), "wrong-answer");
    assert_eq!(verdict("false"), "crash");
    assert_eq!(verdict("yes"), "timeout");
    Run::of(&mut workspace.command("stress block --cmd ./missing")).says(2, "there is no program");
}
