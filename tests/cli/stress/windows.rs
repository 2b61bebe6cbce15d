//! What only Windows has. The other tests run there too, unless they need a Unix shell.

use super::{Workspace, edited, lacks_language, starting_with};
use crate::run::{PYTHON, Run, json, wait_until};
use std::process::{Command, Stdio};

/// Starts a child that would outlive the solution, says so, and hangs.
fn hang_with_a_child(extension: &str) -> Workspace {
    let statements = match extension {
        "py" => {
            "import os, subprocess; subprocess.Popen(['python', '-c', 'import time; time.sleep(999)'], creationflags=subprocess.DETACHED_PROCESS); open(os.environ['WORKSPACE'] + '/started', 'w')\n    while True: pass"
        }
        "js" => {
            "require('child_process').spawn('python', ['-c', 'import time; time.sleep(999)'], { detached: true, stdio: 'inherit' }); require('fs').writeFileSync(process.env.WORKSPACE + '/started', ''); for (;;);"
        }
        _ => {
            r#"new ProcessBuilder("python", "-c", "import time; time.sleep(999)").inheritIO().start(); new java.io.File(System.getenv("WORKSPACE"), "started").createNewFile(); while (board != null);"#
        }
    };
    Workspace::new(&format!("hang.{extension}"), starting_with(extension, statements))
}

#[test]
fn a_hang_with_a_child_leaves_nothing_running() {
    for extension in ["py", "js", "java"].into_iter().filter(|it| !lacks_language(it)) {
        let workspace = hang_with_a_child(extension);
        let case = "[[0,0,0,0],[0,1,0,0],[1,1,1,0],[0,0,0,0]]";
        workspace.report(&format!("block --case {case} --time-limit 2"), "timeout");
        assert!(workspace.home.path().join("started").exists());
    }
}

#[test]
fn nothing_outlives_a_run_that_is_killed() {
    if lacks_language("py") {
        return;
    }
    let workspace = hang_with_a_child("py");
    let mut command = workspace.command("stress block hang.py --time-limit 999");
    let mut stress = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| workspace.home.path().join("started").exists() && workspace.processes() >= 3);
    stress.kill().unwrap();
    stress.wait().unwrap();
    wait_until(|| workspace.processes() == 0);
}

#[test]
fn python_may_be_only_the_launcher() {
    if lacks_language("py") {
        return;
    }
    let real = Run::of(Command::new(PYTHON).args(["-c", "import sys; print(sys.executable)"])).out;
    let workspace = Workspace::new("block.py", edited("block.py", &[]));
    let folder = workspace.home.path().join("bin");
    std::fs::create_dir(&folder).unwrap();
    // A new Windows has such a `python`, which only opens the Store.
    std::fs::write(folder.join("python.cmd"), "@exit /b 9009").unwrap();
    std::fs::write(folder.join("py.cmd"), format!("@\"{}\" %*", real.trim())).unwrap();
    workspace.with("PATH", folder.to_str().unwrap()).report("block --count 9", "pass");
}

#[test]
fn a_command_may_have_backslashes_and_its_replay_is_quoted_for_powershell() {
    if lacks_language("py") {
        return;
    }
    let workspace = Workspace::new("it's $1.py", edited("block.py", &[("len(removed)", "-1")]));
    let report = workspace.stress("block").exits(1);
    assert!(report.contains("gen stress block 'it''s $1.py' --case '[["), "{report}");

    std::fs::write(workspace.home.path().join("one.py"), "print(1)").unwrap();
    let mut command = workspace.command("stress block --json --cmd");
    let report = Run::of(command.arg(r"python .\one.py")).exits(1);
    assert_eq!(json(&report)["actual"], 1);
}
