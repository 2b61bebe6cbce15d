//! C#: one .NET runtime, and a fresh copy of the user's assembly for each case.
//!
//! The compiler is called directly. `dotnet build` would need a project, and takes many times as long.

use super::build::BuildFolder;
use super::repro::{Notation, ReproCall};
use super::structure::{LOOPS, body};
use super::syntax::line_of;
use super::tool::Probe;
use super::{Arithmetic, Language, Launch, Source, Syntax, around, main_for};
use crate::messages::message;
use crate::native::os::CommandLine;
use crate::problem::{Cause, Crash, Outcome, Type};
use crate::search::Warning;
use anyhow::Context;
use std::path::{Path, PathBuf};
use tree_sitter::Node;

pub const LANGUAGE: Language = Language {
    name: "C#",
    extensions: &["cs"],
    grammar: || tree_sitter_c_sharp::LANGUAGE.into(),
    tools: &["dotnet"],
    variable: "DOTNET",
    probe: Probe {
        arguments: &["--list-sdks"],
        read: |printed| (printed.lines().last().unwrap_or_default(), None),
        oldest: [8, 0],
        unset: &[],
        set: &[
            (INVARIANT, "1"),
            ("DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY", "false"),
            ("DOTNET_EnableDiagnostics", "0"),
            ("DOTNET_TieredPGO", "0"),
        ],
    },
    how_to_install: |installer| message!("install-csharp", installer),
    as_program: |stem, file, signature| {
        let main = with_caller(
            &main_for(include_str!("../drivers/mains/Main.cs"), signature),
            &signature.codes(),
        );
        (format!("{stem}.cs"), around(&main, &file.without_main(Vec::new())))
    },
    as_repro,
    with_input,
    comment: "//",
    can_check_overflows: true,
    prepare,
};

const INVARIANT: &str = "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT";
const COPY: &str = "solution.cs";
const PROBED_COPY: &str = "probed/solution.cs";
/// This probe can stand before any statement without braces, and the compiler sees the same paths as without it.
const PROBE: &str = " if (BoardgenProbe.Stops()) throw null; else ";
const FLAGS: &str = "-nologo -unsafe -debug:embedded -warn:0 -utf8output";
/// A new project has these, and so do the judges that take whole programs.
const IMPLICIT_USINGS: &str = "global using System; global using System.Collections.Generic; global using System.IO; \
    global using System.Linq; global using System.Threading; global using System.Threading.Tasks;";
/// The error for statements at the top level, which only a program may have.
const NEEDS_PROGRAM: &str = "CS8805";
/// What the runtime needs beside its heap.
const RUNTIME_MEMORY: u64 = 256 << 20;

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    // The driver is the same for every solution, so it has a place of its own in the cache.
    let driver = with_caller(include_str!("../drivers/dotnet/Driver.cs"), "");
    let settings =
        ("driver.runtimeconfig.json", include_str!("../drivers/dotnet/driver.runtimeconfig.json"));
    let products = ["driver.dll", settings.0, "invariant"];
    source.build(&[("Driver.cs", &driver), settings], "", &products, |folder| {
        let csc = compiler(source, folder)?;
        let built =
            folder.run(&csc.args(["-t:exe", "-optimize", "-out:driver.dll", "Driver.cs"]))?;
        built.map_err(|printed| source.does_not_compile(COPY, &printed))?;
        // By default .NET sorts "a" before "B". It needs the library ICU for that, and does not start without it.
        let lacks_icu = folder
            .run(&source.tool.command.clone().env(INVARIANT, "0").arg("driver.dll"))?
            .is_err();
        Ok(std::fs::write(folder.path.join("invariant"), lacks_icu.to_string())?)
    })?;
    let probed = with_probes(source.syntax);
    let probe = include_str!("../drivers/dotnet/Probe.cs");
    let arithmetic = source.options.arithmetic;
    let altered = (arithmetic == Arithmetic::Altered).then(|| with_wrapping(source.syntax));
    let own = altered.as_deref().unwrap_or(source.text);
    let usings = if source.is_program { IMPLICIT_USINGS } else { "" };
    let files = [(COPY, own), (PROBED_COPY, &probed), ("Probe.cs", probe), ("Usings.cs", usings)];
    let is_checked = arithmetic == Arithmetic::Checked;
    // Only code that is not optimised tells an overflow or a sample its line.
    let manner = if is_checked { "-checked" } else { "-optimize" };
    let first_kind = if source.is_program { "-t:exe" } else { "-t:library" };
    source.build(
        &files,
        &[manner, first_kind].concat(),
        &["own.dll", "sampled.dll"],
        |folder| {
            let csc = compiler(source, folder)?;
            let mut compile =
                |flags: &[&str]| folder.run(&csc.clone().args(flags).arg("Usings.cs"));
            let mut kind = first_kind;
            let mut built = compile(&[kind, manner, "-out:own.dll", COPY])?;
            if built.as_ref().is_err_and(|printed| printed.contains(NEEDS_PROGRAM)) {
                kind = "-t:exe";
                built = compile(&[kind, manner, "-out:own.dll", COPY])?;
            }
            built.map_err(|printed| source.does_not_compile(COPY, &printed))?;
            if arithmetic != Arithmetic::Plain
                || compile(&[kind, "-out:sampled.dll", PROBED_COPY, "Probe.cs"])?.is_err()
            {
                // A probe may have landed where no statement can stand. That costs only the samples.
                std::fs::copy(folder.path.join("own.dll"), folder.path.join("sampled.dll"))?;
            }
            Ok(())
        },
    )?;
    let folder = source.unpack(&[])?;
    let invariant = std::fs::read_to_string(folder.join("invariant"))?;
    let command = (source.tool.command.clone().arg(folder.join("driver.dll")))
        .env(INVARIANT, invariant)
        .env("DOTNET_GCHeapHardLimit", format!("{:x}", source.options.memory))
        .env("BOARDGEN_CLASS", source.options.class.as_deref().unwrap_or_default());
    let mut launch = Launch {
        allowance: RUNTIME_MEMORY,
        last_words,
        trace_starts: &["Stack overflow.", "Out of memory."],
        ..source.launch(command, spell)
    };
    // We never run these, but in any other program they are the entry point.
    let mut statements =
        Vec::from_iter(source.syntax.nodes(&["global_statement"]).into_iter().map(line_of));
    statements.dedup();
    if !statements.is_empty() && !source.is_program {
        launch.warnings.push(Warning::TrialLines(statements));
    }
    Ok(launch)
}

fn with_caller(template: &str, codes: &str) -> String {
    template.to_owned() + &include_str!("../drivers/dotnet/Caller.cs").replace("CODES", codes)
}

/// The text with a probe in each loop and each `if`, on the line of its head.
fn with_probes(file: &Syntax<'_>) -> String {
    let branches =
        file.nodes(&["if_statement"]).into_iter().map(|it| it.child_by_field_name("consequence"));
    let bodies = file.nodes(&LOOPS).into_iter().map(body).chain(branches);
    let ends_of_heads = bodies.filter_map(|body| Some(body?.prev_sibling()?.end_byte()));
    file.edited(ends_of_heads.map(|at| (at..at, PROBE)).collect())
}

/// The text with calls of `Wrapping.cs` for its arithmetic, but for what must stay constant or is meant to wrap.
fn with_wrapping(file: &Syntax<'_>) -> String {
    let mut operations = file.nodes(&["binary_expression", "assignment_expression"]);
    operations.retain(|it| may_be_call(file, *it));
    let call = |_, sign: &str| format!("BoardgenWrapping.Of('{sign}', ");
    let text = file.with_calls(operations, &["+", "-", "*"], call);
    let file = Syntax::of(&LANGUAGE, &text);
    let is_cut = |it: &Node<'_>| file.text_of(*it).starts_with("(int)") && may_be_call(&file, *it);
    let casts = file.nodes(&["cast_expression"]).into_iter().filter(is_cut);
    let values = casts.filter_map(|it| Some(it.child_by_field_name("value")?.byte_range()));
    let edits = values
        .flat_map(|it| [(it.start..it.start, "BoardgenWrapping.Cut("), (it.end..it.end, ")")]);
    file.edited(edits.collect()) + include_str!("../drivers/dotnet/Wrapping.cs")
}

fn may_be_call(file: &Syntax<'_>, expression: Node<'_>) -> bool {
    let has_word = |it: Node<'_>| {
        it.children(&mut it.walk()).any(|word| ["const", "unchecked"].contains(&file.text_of(word)))
    };
    let is_constant =
        |it: Node<'_>| ["constant_pattern", "parameter", "enum_declaration"].contains(&it.kind());
    !std::iter::successors(Some(expression), Node::parent).any(|it| is_constant(it) || has_word(it))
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

fn as_repro(file: &Syntax<'_>, owner: &str, call: &ReproCall) -> String {
    let brackets = |of, is_inner| {
        [if is_inner { "{".into() } else { format!("new {} {{", spell(of)) }, "}".into()]
    };
    let arguments = call.literals(&Notation { brackets, long_suffix: "L", ..Notation::JSON });
    let template = include_str!("../drivers/repros/Repro.cs").replace("OWNER", owner);
    let template = with_caller(&template, &call.codes());
    format!("{}\n\n{}", file.without_main(Vec::new()), call.fill(&template, &arguments))
}

fn with_input(file: &Syntax<'_>, path: &str) -> String {
    let open = format!("System.IO.File.OpenRead({path})");
    let text = file
        .text
        .replace("System.Console.OpenStandardInput()", &open)
        .replace("Console.OpenStandardInput()", &open);
    let first = format!(
        "internal static void Open() => System.Console.SetIn(new System.IO.StreamReader({open}));"
    );
    format!(
        "{text}\n\nstatic class ReproInput {{ [System.Runtime.CompilerServices.ModuleInitializer] {first} }}"
    )
}

#[cfg(test)]
#[test]
fn each_loop_and_each_if_gets_a_probe() {
    let marked =
        "do@ { if (f(\")\"))@ g(); else while ((a))@ a--; } while (b) ; while (c)@; // for (;;) x";
    let text = marked.replace('@', "");
    assert_eq!(with_probes(&Syntax::of(&LANGUAGE, &text)), marked.replace('@', PROBE));
}
