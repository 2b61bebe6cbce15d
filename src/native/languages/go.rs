//! Go: a process for each case.
//!
//! The user's file becomes a package of its own, so none of its names can clash with the driver's.
//! The judge's template has no package clause, and a file from an editor has `package main`.

use super::build::executable;
use super::repro::{Notation, ReproCall};
use super::tool::Probe;
use super::{Language, Launch, Source, Syntax, around, main_for};
use crate::messages::message;
use crate::native::os::CommandLine;
use crate::native::process::big_stack;
use crate::problem::{Signature, Type};
use anyhow::bail;

pub const LANGUAGE: Language = Language {
    name: "Go",
    extensions: &["go"],
    grammar: || tree_sitter_go::LANGUAGE.into(),
    tools: &["go"],
    variable: "GO",
    probe: Probe {
        arguments: &["version"],
        read: |printed| (printed.split_once("version go").unwrap_or_default().1, None),
        oldest: [1, 18],
        unset: &["GOFLAGS", "GOOS", "GOARCH", "GO111MODULE"],
        // Only the standard library, and nothing from the network.
        set: &[
            ("GOPROXY", "off"),
            ("GOTOOLCHAIN", "local"),
            ("GOWORK", "off"),
            ("CGO_ENABLED", "0"),
        ],
    },
    how_to_install: |installer| message!("install-go", installer),
    as_program,
    as_repro,
    with_input,
    comment: "//",
    can_check_overflows: false,
    prepare,
};

const COPY: &str = "solution.go";

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let edition: Vec<&str> = source.tool.version.split('.').take(2).collect();
    let text = source.syntax.edited(source.syntax.without_package());
    let adapter = include_str!("../drivers/go/adapter.go");
    let files = [
        (COPY, &*format!("package own; {}", text.strip_prefix(';').unwrap_or(&text))),
        ("go.mod", &format!("module own\ngo {}\n", edition.join("."))),
        (
            "adapter.go",
            &if source.is_program {
                adapter.replace("Solve(solution)", "Run(main)")
            } else {
                adapter.into()
            },
        ),
        ("driver/driver.go", include_str!("../drivers/go/driver/driver.go")),
        ("main/main.go", include_str!("../drivers/go/main/main.go")),
    ];
    let wanted = source.wanted(spell);
    let folder = source.build(&files, "", &[&executable()], |folder| {
        let go = source.tool.command.clone();
        let build =
            go.args(["build", "-trimpath", "-buildvcs=false", "-o", &executable(), "./main"]);
        let Err(printed) = folder.run(&build)? else { return Ok(()) };
        if printed.contains("undefined: solution") && !printed.contains(COPY) {
            bail!(message!("driver-no-solution", file = source.file_name, signature = &wanted));
        }
        bail!(source.does_not_compile(COPY, printed.trim_start_matches("# own\n")))
    })?;
    // Go's stacks grow as they need to, so it has a big one from the start. Growing takes as much again.
    let stack = (big_stack(source.options.memory) / 2).to_string();
    let program = CommandLine::new(folder.join(executable())).env("BOARDGEN_STACK", stack);
    Ok(source.launch(program, spell))
}

fn spell(it: Type) -> String {
    "[]".repeat(it.depth) + it.scalar_name(["int", "int64", "float64", "bool", "string"])
}

fn as_program(stem: &str, file: &Syntax<'_>, signature: &Signature) -> (String, String) {
    let text = file.without_main(Vec::new());
    // Go would pass over a name that ends in `_test` or `_windows`.
    (
        format!("{stem}_main.go"),
        around(&main_for(include_str!("../drivers/mains/main.go"), signature), &text),
    )
}

fn as_repro(file: &Syntax<'_>, _: &str, call: &ReproCall) -> String {
    let brackets = |of, is_inner| [if is_inner { "{".into() } else { spell(of) + "{" }, "}".into()];
    let arguments = call.literals(&Notation { brackets, ..Notation::JSON });
    let main = call.fill(include_str!("../drivers/repros/repro.go"), &arguments);
    let text = file.without_main(Vec::new());
    format!(
        "package main; import (reproJSON \"encoding/json\"; reproFmt \"fmt\"); {text}\n\n{main}"
    )
}

/// A global may hold the pointer already.
fn with_input(file: &Syntax<'_>, path: &str) -> String {
    let init = format!(
        "func init() {{ reproInput, _ = reproOS.Open({path}); *reproOS.Stdin = *reproInput }}"
    );
    let text = file.edited(file.without_package());
    format!("package main; import reproOS \"os\"; {text}\n\nvar reproInput *reproOS.File\n\n{init}")
}
