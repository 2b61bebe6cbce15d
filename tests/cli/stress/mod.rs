//! `gen stress`, with the right solutions of `tests/solutions` and variants of them.
//!
//! Each of those keeps a global that it never resets, and changes its input.

mod built_in;
mod causes;
mod daily;
#[cfg(unix)]
mod environment;
mod evidence;
mod forms;
mod independence;
mod judge;
mod learners;
mod misbehaviour;
mod more_languages;
mod overflows;
mod plan;
mod problem_files;
mod programs;
mod reports;
mod search;
mod toolchains;
mod values;
mod why;
#[cfg(windows)]
mod windows;

use crate::run::{PYTHON, Run, command, json, lacks, repository};
use serde_json::Value;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};
use tempfile::TempDir;

const LANGUAGES: [(&str, &str); 4] =
    [("cpp", "g++"), ("java", "javac"), ("py", PYTHON), ("js", "node")];

/// One small case, so that no time goes into a search or into shrinking.
const ONE: &str = "block --case [[0,0,0,0],[0,1,0,0],[1,1,1,0],[0,0,0,0]]";

/// On macOS a program in C or C++ cannot tell which of its lines an address is in.
const KNOWS_COMPILED_LINES: bool = !cfg!(target_os = "macos");

pub fn lacks_language(extension: &str) -> bool {
    lacks(LANGUAGES.iter().find(|(own, _)| *own == extension).unwrap().1, &["--version"])
}

fn languages() -> impl Iterator<Item = &'static str> {
    LANGUAGES
        .into_iter()
        .map(|(extension, _)| extension)
        .filter(|extension| !lacks_language(extension))
}

/// A file of `tests/solutions` with some text replaced.
pub fn edited(file: &str, edits: &[(&str, &str)]) -> String {
    let source = std::fs::read_to_string(repository("tests/solutions").join(file)).unwrap();
    edits.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{file} has no {old:?}");
        source.replace(old, new)
    })
}

/// The right block solution, with these statements first in its `solution`.
pub fn starting_with(extension: &str, statements: &str) -> String {
    let head = match extension {
        "cpp" => "vector<int>> board) {",
        "java" => "solution(int[][] board) {",
        "py" => "def solution(board):",
        _ => "function solution(board) {",
    };
    let includes = "#include <cstdio>\n#include <cstdlib>\n#include <unistd.h>\n";
    let above = if extension == "cpp" { includes } else { "" };
    let new_head =
        if extension == "java" { "solution(int[][] board) throws Exception {" } else { head };
    format!(
        "{above}{}",
        edited(&format!("block.{extension}"), &[(head, &format!("{new_head}\n    {statements}"))])
    )
}

/// The number of the first line that has this text.
fn line_of(source: &str, text: &str) -> usize {
    1 + source.lines().position(|line| line.contains(text)).unwrap()
}

/// The kinds of a report's warnings.
fn warnings(report: &Value) -> Vec<&str> {
    report["warnings"].as_array().unwrap().iter().map(|it| it["kind"].as_str().unwrap()).collect()
}

/// A solution beside the problem file `p.py`.
fn beside(problem: &str, file: &str, source: &str) -> Workspace {
    let workspace = Workspace::new(file, source);
    add(&workspace, "p.py", problem);
    workspace
}

fn add(workspace: &Workspace, file: &str, text: &str) {
    std::fs::write(workspace.home.path().join(file), text).unwrap();
}

/// With this, each driver and each fixture is built once in a run of the tests.
static SHARED_CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = std::path::absolute(env!("CARGO_TARGET_TMPDIR")).unwrap().join("내 캐시");
    // The builds of an earlier run may have had other flags.
    let _ = std::fs::remove_dir_all(folder.join("boardgen"));
    folder
});

/// A folder with a solution in it, and with its own temporary folder.
struct Workspace {
    home: TempDir,
    cache: PathBuf,
    file: String,
    environment: Vec<(&'static str, String)>,
}

impl Workspace {
    fn new(file: &str, source: impl AsRef<[u8]>) -> Self {
        let home = tempfile::Builder::new().prefix("내 폴더 ").tempdir().unwrap();
        std::fs::create_dir(home.path().join("tmp")).unwrap();
        std::fs::write(home.path().join(file), source).unwrap();
        Self { home, cache: SHARED_CACHE.clone(), file: file.into(), environment: Vec::new() }
    }

    fn with(mut self, variable: &'static str, value: &str) -> Self {
        self.environment.push((variable, value.into()));
        self
    }

    fn with_own_cache(self) -> Self {
        Self { cache: self.home.path().join("cache"), ..self }
    }

    /// For a test of what experiments find, which must not depend on how busy the machine is.
    fn patient(self) -> Self {
        self.with("BOARDGEN_PATIENCE", "4")
    }

    /// Writes a shell script into the folder `bin`, and returns its path.
    #[cfg(unix)]
    fn script(&self, name: &str, body: &str) -> String {
        let path = self.home.path().join("bin").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        // A file that this process writes cannot be run while another thread's child has it open.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod +x "$0""#;
        Run::of(Command::new("sh").args(["-c", write]).arg(&path).arg(body)).exits(0);
        path.display().to_string()
    }

    /// `gen stress` in a shell that has set these limits.
    #[cfg(unix)]
    fn stress_under(&self, ulimit: &str, arguments: &str) -> Run {
        let script = format!("ulimit {ulimit}; exec \"$0\" stress {arguments} \"$1\"");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_gen"), &self.file]).current_dir(&self.home);
        Run::of(shell.env("XDG_CACHE_HOME", &self.cache))
    }

    fn command(&self, arguments: &str) -> Command {
        let (mut command, home) = (command(arguments), self.home.path());
        command
            .current_dir(home)
            .env("WORKSPACE", home)
            .envs(["TMPDIR", "TMP"].map(|name| (name, home.join("tmp"))))
            .envs(["XDG_CACHE_HOME", "LOCALAPPDATA"].map(|name| (name, &self.cache)))
            .envs(self.environment.clone());
        command
    }

    fn stress(&self, arguments: &str) -> Run {
        let before = std::fs::read(self.home.path().join(&self.file)).unwrap();
        let run = Run::of(self.command(&format!("stress {arguments}")).arg(&self.file));
        assert!(std::fs::read(self.home.path().join(&self.file)).unwrap() == before);
        self.assert_tidy();
        run
    }

    #[track_caller]
    fn report(&self, arguments: &str, verdict: &str) -> Value {
        let report = json(
            &self.stress(&format!("{arguments} --json --seed 1")).exits((verdict != "pass").into()),
        );
        assert_eq!(report["verdict"], verdict, "{}: {report}", self.file);
        report
    }

    /// Every process of a run has the workspace in its environment.
    fn processes(&self) -> usize {
        let mark = format!("WORKSPACE={}", self.home.path().display());
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
        let mut table = System::new().unwrap();
        table.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        table.processes().values().filter(|it| it.environ().contains(&(&mark).into())).count()
    }

    fn assert_tidy(&self) {
        assert_eq!(self.processes(), 0, "{} left processes", self.file);
        // On Windows an empty file stands in for a folder's lock.
        let files = self.home.path().join("tmp").read_dir().unwrap().map(|it| it.unwrap().path());
        let left: Vec<_> =
            files.filter(|it| it.extension().is_none_or(|it| it != "lock")).collect();
        assert!(left.is_empty(), "{} left {left:?}", self.file);
    }
}
