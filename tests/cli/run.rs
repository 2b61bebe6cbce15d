//! Running `gen`.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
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
    command.args(arguments.split_whitespace());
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
