//! C#: one .NET runtime, and a fresh copy of the user's assembly for each case.
//!
//! The compiler is called directly. `dotnet build` would need a project, and takes many times as long.

use super::build::BuildFolder;
use super::code::{find, replace, top_level, without_comments};
use super::repro::{ReproCall, Syntax};
use super::tool::Probe;
use super::{Language, Launch, Source, around};
use crate::messages::message;
use crate::native::os::CommandLine;
use crate::problem::{Cause, Crash, Outcome, Type};
use crate::search::Warning;
use anyhow::Context;
use std::path::{Path, PathBuf};

pub const LANGUAGE: Language = Language {
    name: "C#",
    extensions: &["cs"],
    tools: &["dotnet"],
    variable: "DOTNET",
    probe: Probe {
        arguments: &["--list-sdks"],
        read: |printed| (printed.lines().last().unwrap_or_default(), None),
        oldest: [8, 0],
        unset: &[],
        set: &[
            ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
            ("DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY", "false"),
            ("DOTNET_EnableDiagnostics", "0"),
            ("DOTNET_TieredPGO", "0"),
        ],
    },
    how_to_install: |installer| message!("install-csharp", installer),
    as_program: |stem, text, _| {
        let main = include_str!("../drivers/mains/Main.cs");
        (format!("{stem}.cs"), around(main, &without_main(text)))
    },
    as_repro,
    comment: "//",
    prepare,
};

const COPY: &str = "solution.cs";
const PROBED_COPY: &str = "probed/solution.cs";
/// This probe can stand before any statement without braces, and the compiler sees the same paths as without it.
const IN_BODY: &str = " if (BoardgenProbe.Stops()) throw null; else ";
const IN_CONDITION: &str = "BoardgenProbe.Stops() || ";
const FLAGS: &str = "-nologo -unsafe -debug:embedded -warn:0 -utf8output";
/// The error for statements at the top level, which only a program may have.
const NEEDS_PROGRAM: &str = "CS8805";
/// What the runtime needs beside its heap.
const RUNTIME_MEMORY: u64 = 256 << 20;

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    // The driver is the same for every solution, so it has a place of its own in the cache.
    let driver = [("Driver.cs", include_str!("../drivers/dotnet/Driver.cs"))];
    source.build(&driver, "", &["driver.dll"], |folder| {
        let csc = compiler(source, folder)?;
        let built =
            folder.run(&csc.args(["-t:exe", "-optimize", "-out:driver.dll", "Driver.cs"]))?;
        Ok(built.map_err(|printed| source.does_not_compile(COPY, &printed))?)
    })?;
    let probed = with_probes(source.text);
    let probe = include_str!("../drivers/dotnet/Probe.cs");
    let files = [(COPY, source.text), (PROBED_COPY, &probed), ("Probe.cs", probe)];
    source.build(&files, "", &["own.dll", "sampled.dll"], |folder| {
        let csc = compiler(source, folder)?;
        let mut compile = |flags: &[&str]| folder.run(&csc.clone().args(flags));
        let mut kind = "-t:library";
        let mut built = compile(&[kind, "-optimize", "-out:own.dll", COPY])?;
        if built.as_ref().is_err_and(|printed| printed.contains(NEEDS_PROGRAM)) {
            kind = "-t:exe";
            built = compile(&[kind, "-optimize", "-out:own.dll", COPY])?;
        }
        built.map_err(|printed| source.does_not_compile(COPY, &printed))?;
        // Only code that is not optimised tells a sample its line.
        if compile(&[kind, "-optimize-", "-out:sampled.dll", PROBED_COPY, "Probe.cs"])?.is_err() {
            // A probe has landed where no statement may stand. That costs only the samples.
            std::fs::copy(folder.path.join("own.dll"), folder.path.join("sampled.dll"))?;
        }
        Ok(())
    })?;
    let settings = include_str!("../drivers/dotnet/driver.runtimeconfig.json");
    let folder = source.unpack(&[("driver.runtimeconfig.json", settings)])?;
    let command = (source.tool.command.clone().arg(folder.join("driver.dll")))
        .env("DOTNET_GCHeapHardLimit", format!("{:x}", source.options.memory))
        .env("BOARDGEN_CLASS", source.options.class.as_deref().unwrap_or_default());
    let mut launch = Launch {
        allowance: RUNTIME_MEMORY,
        last_words,
        trace_starts: &["Stack overflow.", "Out of memory."],
        ..source.launch(command, source.wanted(spell))
    };
    let statements = top_level_statements(source.text);
    if !statements.is_empty() {
        launch.warnings.push(Warning::TrialLines(statements));
    }
    Ok(launch)
}

/// The text with a probe in each loop and each `if`.
fn with_probes(text: &str) -> String {
    let code = without_comments(text);
    let mut probes: Vec<_> = find(r"\b(do)\b", &code).iter().map(|at| (at.end, IN_BODY)).collect();
    for open in find(r"\b(?:for|foreach|if|while)\s*(\()", &code) {
        let Some(body) = after_bracket(&code, open.start) else { continue };
        let is_while = code[..open.start].trim_end().ends_with("while");
        // A `while` before a semicolon may end a `do`, and then no statement can follow it.
        if !code[body..].trim_start().starts_with(';') {
            probes.push((body, IN_BODY));
        } else if is_while && code[open.end..body - 1].trim() != "true" {
            probes.push((open.end, IN_CONDITION));
        }
    }
    probes.sort();
    let mut text = text.to_owned();
    for (at, probe) in probes.into_iter().rev() {
        text.insert_str(at, probe);
    }
    text
}

/// The offset after the bracket that closes the one at `open`.
fn after_bracket(code: &str, open: usize) -> Option<usize> {
    let mut depth = 0;
    for (at, byte) in code.bytes().enumerate().skip(open) {
        match byte {
            b'(' => depth += 1,
            b')' if depth == 1 => return Some(at + 1),
            b')' => depth -= 1,
            _ => {}
        }
    }
    None
}

fn compiler(source: &Source<'_>, folder: &BuildFolder) -> anyhow::Result<CommandLine> {
    let dotnet = &source.tool.command;
    let (compiler, references) = sdk(&source.tool.identity).with_context(|| {
        let advice = message!("install-csharp", installer = crate::native::os::INSTALLER);
        message!("dotnet-without-sdk", tool = dotnet.program(), advice)
    })?;
    std::fs::write(folder.path.join("flags"), format!("{FLAGS}\n{references}"))?;
    Ok(dotnet.clone().env("DOTNET_gcServer", "0").arg(compiler).arg("@flags"))
}

fn spell(it: Type) -> String {
    let scalar = it.scalar_name(["int", "long", "double", "bool", "string"]);
    if it.depth == 0 { scalar.into() } else { format!("{scalar}[{}]", ",".repeat(it.depth - 1)) }
}

/// The lines on which they end. We never run them, but in any other program they are the entry point.
fn top_level_statements(text: &str) -> Vec<u32> {
    let pattern = r"\b(?:delegate|extern|namespace|record|using)\b[^;{]*;|\}\s*;|(;)";
    let ends = find(pattern, &top_level(text));
    let mut lines: Vec<u32> = ends.iter().map(|at| text[..at.end].lines().count() as u32).collect();
    lines.dedup();
    lines
}

/// The newest SDK's compiler, and the flags that name its libraries. It is listed as `8.0.100 [FOLDER]`.
fn sdk(listed: &str) -> Option<(PathBuf, String)> {
    let (version, folder) = listed.lines().last()?.strip_suffix(']')?.split_once(" [")?;
    let entries = |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten();
    let major = version.split('.').next()?;
    let packs = entries(Path::new(folder).parent()?.join("packs/Microsoft.NETCore.App.Ref"));
    let libraries = packs.map(|pack| pack.path().join(format!("ref/net{major}.0")));
    let mut flags: Vec<String> = entries(libraries.filter(|it| it.is_dir()).max()?)
        .map(|entry| entry.path())
        .filter(|file| file.extension().is_some_and(|it| it == "dll"))
        .map(|library| format!("-r:\"{}\"\n", library.display()))
        .collect();
    flags.sort();
    Some((Path::new(folder).join(version).join("Roslyn/bincore/csc.dll"), flags.concat()))
}

/// No program can catch these.
fn last_words(printed: &str) -> Option<Outcome> {
    if printed.contains("Stack overflow.") {
        return Some(Outcome::Crash(Crash::new(Cause::StackOverflow, "Stack overflow")));
    }
    printed.contains("Out of memory.").then_some(Outcome::OutOfMemory)
}

fn as_repro(text: &str, owner: &str, call: &ReproCall) -> String {
    let brackets = |of, is_inner| {
        [if is_inner { "{".into() } else { format!("new {} {{", spell(of)) }, "}".into()]
    };
    let arguments = call.literals(&Syntax { brackets, long_suffix: "L", ..Syntax::JSON });
    let template = include_str!("../drivers/repros/Repro.cs").replace("OWNER", owner);
    format!("{}\n\n{}", without_main(text), call.fill(&template, &arguments))
}

fn without_main(text: &str) -> String {
    replace(text, find(r"\b(Main)\s*\(", &without_comments(text)), "BoardgenOwnMain")
}

#[cfg(test)]
#[test]
fn each_loop_and_each_if_gets_a_probe() {
    let marked = "do@ { if (f(\")\"))@ g(); else while ((a))@ a--; } while (#b) ; // for (;;) x";
    assert_eq!(
        with_probes(&marked.replace(['@', '#'], "")),
        marked.replace('@', IN_BODY).replace('#', IN_CONDITION)
    );
}
