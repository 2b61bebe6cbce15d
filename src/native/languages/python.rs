//! Python: one interpreter, and a fresh module for each case.
//!
//! The driver takes the file apart with Python's own parser, so it can leave out trial calls.

use super::repro::{Notation, ReproCall, before_trial_calls};
use super::tool::{self, Probe, Tool};
use super::{Language, Launch, Source, Syntax, build, main_for};
use crate::messages::message;
use crate::native::os::CommandLine;
use crate::problem::{Signature, Type};
use std::path::{Path, PathBuf};

pub const LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py"],
    grammar: || tree_sitter_python::LANGUAGE.into(),
    tools: &["python3", "python", "py"],
    variable: "PYTHON",
    probe: Probe {
        // Python 2 must understand this too, so that it can be told that it is too old.
        arguments: &[
            "-E",
            "-c",
            "import os, sys; os.write(1, (sys.version.split()[0] + '\\n' + sys.executable).encode('utf-8', 'replace'))",
        ],
        read: version_and_program,
        oldest: [3, 8],
        unset: &[
            "PYTHONDEVMODE",
            "PYTHONINSPECT",
            "PYTHONINTMAXSTRDIGITS",
            "PYTHONOPTIMIZE",
            "PYTHONPROFILEIMPORTTIME",
            "PYTHONTRACEMALLOC",
            "PYTHONVERBOSE",
            "PYTHONWARNINGS",
        ],
        set: &[],
    },
    how_to_install: |installer| message!("install-python", installer),
    as_program,
    as_repro,
    with_input,
    comment: "#",
    can_check_overflows: false,
    prepare,
};

const LOADER: &str = include_str!("../drivers/python/boardgen_file.py");

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let folder = source.unpack(&[
        ("driver.py", include_str!("../drivers/python/driver.py")),
        ("boardgen_file.py", LOADER),
        ("boardgen_program.py", include_str!("../drivers/python/boardgen_program.py")),
        ("source.txt", source.text),
    ])?;
    let python = interpreter(source.tool, source.home).arg(folder.join("driver.py"));
    Ok(Launch {
        has_timer: true,
        wanted: "function solution".into(),
        ..source.launch(python, Type::name)
    })
}

/// The command that starts the driver of a problem file's generator.
pub fn generator(path: &Path, scratch: &Path) -> anyhow::Result<CommandLine> {
    let text = super::text::read(path)?;
    let absolute = std::path::absolute(path)?;
    let home = absolute.parent().unwrap_or(scratch);
    let tool = tool::find(&LANGUAGE, None, home, scratch)?;
    let files = [
        ("generator.py", include_str!("../drivers/python/generator.py")),
        ("boardgen_draws.py", include_str!("../drivers/python/boardgen_draws.py")),
        ("boardgen_problem.py", include_str!("../drivers/python/boardgen_problem.py")),
        ("boardgen_random.py", include_str!("../drivers/python/boardgen_random.py")),
        ("source.txt", &text),
    ];
    build::write(scratch, &files)?;
    Ok(interpreter(&tool, home).arg(scratch.join("generator.py")))
}

fn interpreter(tool: &Tool, home: &Path) -> CommandLine {
    // A shim that the user named is to pick the version that it picks beside the solution.
    let python = tool.command.clone().env("PYENV_DIR", home);
    // Sets of strings keep their order from run to run, and numpy's idle threads cost no CPU time.
    let python = python.env("PYTHONHASHSEED", "0").env("OPENBLAS_NUM_THREADS", "1");
    python.env("PYTHONUTF8", "1")
}

fn as_program(stem: &str, file: &Syntax<'_>, signature: &Signature) -> (String, String) {
    let escape =
        |text: &str| format!("\\\n{}\n", text.replace('\\', r"\\").replace(r#"""""#, r#"\"\"\""#));
    let main = main_for(include_str!("../drivers/mains/main.py"), signature)
        .replace("THE LOADER", &escape(LOADER));
    (format!("{stem}.py"), main.replacen("THE SOLUTION", &escape(file.text), 1))
}

/// They are on the last two lines, after anything that a shim has printed.
fn version_and_program(printed: &str) -> (&str, Option<PathBuf>) {
    let mut lines = printed.lines().rev();
    let program = lines.next().map(PathBuf::from);
    (lines.next().unwrap_or_default(), program)
}

fn as_repro(file: &Syntax<'_>, _: &str, call: &ReproCall) -> String {
    let arguments = call.literals(&Notation { booleans: ["False", "True"], ..Notation::JSON });
    before_trial_calls(file, &call.fill(include_str!("../drivers/repros/repro.py"), &arguments))
}

/// Only a simple statement can share the first line.
fn with_input(file: &Syntax<'_>, path: &str) -> String {
    let first = file.top_level().into_iter().find(|it| it.kind() != "future_import_statement");
    let (at, kind) = first.map_or((0, ""), |it| (it.start_byte(), it.kind()));
    let end =
        if kind.starts_with("import") || kind.starts_with("expression") { "; " } else { "\n" };
    file.edited(vec![(
        at..at,
        format!("import os as _os; _os.dup2(_os.open({path}, _os.O_RDONLY), 0){end}"),
    )])
}
