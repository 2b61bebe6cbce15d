//! Running `gen`.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        // The tests read English, whatever the language of whoever runs them.
        if command.get_envs().all(|(name, _)| name != "LANGUAGE") {
            command.env("LANGUAGE", "en");
        }
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Its standard output, if it exited with this code.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self.out
    }

    /// Its standard output, if it exited with this code and said this on standard error.
    #[track_caller]
    pub fn says(self, code: i32, message: &str) -> String {
        assert!(self.err.contains(message), "no {message:?} in: {}", self.err);
        self.exits(code)
    }
}

/// `gen` with arguments that are split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gen"));
    command.args(arguments.split_whitespace()).env("LANGUAGE", "en");
    command
}

pub fn run(arguments: &str) -> Run {
    Run::of(&mut command(arguments))
}

pub fn run_in(folder: impl AsRef<Path>, arguments: &str) -> Run {
    Run::of(command(arguments).current_dir(folder))
}

pub fn pipe(input: impl AsRef<[u8]>, arguments: &str) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    Run::of(command(arguments).stdin(file))
}

pub fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files directly in a folder, by name.
pub fn files(folder: impl AsRef<Path>) -> BTreeMap<String, Vec<u8>> {
    let entries = folder
        .as_ref()
        .read_dir()
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file());
    entries
        .map(|entry| {
            (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap())
        })
        .collect()
}

/// A temporary folder with a copy of the committed corpus in `cases`.
pub fn with_corpus(problem: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("cases")).unwrap();
    for (name, bytes) in files(repository("generated").join(problem)) {
        std::fs::write(home.path().join("cases").join(name), bytes).unwrap();
    }
    home
}

/// Waits for something that another process does.
#[track_caller]
pub fn wait_until(mut has_happened: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if has_happened() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("it never happened");
}

#[cfg(unix)]
pub fn signal(child: &std::process::Child, name: &str) {
    Run::of(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())])).exits(0);
}

/// Python's usual name.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Whether a test that needs this cannot run here. That is a notice, but under CI a failure, unless
/// the variable `MAY_LACK` names the program or the end of an argument.
pub fn lacks(program: &str, arguments: &[&str]) -> bool {
    // Some tools take seconds to start, and hundreds of tests ask.
    static WORKING: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let line = format!("{program} {arguments:?}");
    if WORKING.lock().unwrap().contains(&line) {
        return false;
    }
    let output = which::which(program).map(|path| Command::new(path).args(arguments).output());
    let works = matches!(output, Ok(Ok(output)) if output.status.success());
    if works {
        WORKING.lock().unwrap().push(line);
    } else {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let may_lack = (variable("MAY_LACK").split_whitespace())
            .any(|name| name == program || arguments.iter().any(|it| it.ends_with(name)));
        assert!(variable("CI") != "true" || may_lack, "CI needs {program} {arguments:?}");
        // Past the test harness, which would swallow it.
        let notice =
            format!("notice: a test is skipped, since {program} {arguments:?} does not run\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    !works
}
