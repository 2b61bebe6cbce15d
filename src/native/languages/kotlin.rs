//! Kotlin: compiled to a jar, whose classes Java's driver runs.

use super::repro::{Notation, ReproCall};
use super::tool::{self, Probe, first_version};
use super::{Language, Launch, Source, Syntax, around, java, jvm, main_for};
use crate::messages::message;
use crate::problem::{Scalar, Signature, Type};

pub const LANGUAGE: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    grammar: || tree_sitter_kotlin_ng::LANGUAGE.into(),
    tools: &["kotlinc"],
    variable: "KOTLINC",
    probe: Probe {
        arguments: &["-version"],
        read: first_version,
        oldest: [1, 6],
        set: &[("JAVA_OPTS", JAVA_OPTIONS)],
        ..jvm::PROBE
    },
    how_to_install: |installer| message!("install-kotlin", installer),
    as_program,
    as_repro,
    with_input,
    comment: "//",
    can_check_overflows: false,
    prepare,
};

const COPY: &str = "solution.kt";

/// The compiler runs for seconds, so optimising it costs more than it saves.
const JAVA_OPTIONS: &str =
    "-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dstderr.encoding=UTF-8";

/// Plain classes spare each fresh class loader a slow bootstrap.
const FLAGS: [&str; 5] =
    ["-nowarn", "-include-runtime", "-no-reflect", "-Xlambdas=class", "-Xsam-conversions=class"];

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let java = tool::find(&java::LANGUAGE, None, source.home, source.scratch)?;
    jvm::build(source, &java, COPY, |folder| {
        let compiler = source.tool.command.clone().args(FLAGS);
        (folder.run(&compiler.args([COPY, "-d", "own.jar"]))?)
            .map_err(|printed| source.does_not_compile(COPY, &printed))?;
        Ok("own.jar")
    })?;
    Ok(jvm::launch(source, &java, spell))
}

fn spell(it: Type) -> String {
    let scalar = it.scalar_name(["Int", "Long", "Double", "Boolean", "String"]);
    match it.depth {
        0 => scalar.into(),
        1 if it.scalar != Scalar::String => format!("{scalar}Array"),
        depth => format!("Array<{}>", spell(Type { depth: depth - 1, ..it })),
    }
}

fn with_caller(template: &str, file: &Syntax<'_>) -> String {
    template.to_owned()
        + &include_str!("../drivers/jvm/Caller.kt").replace("\"CLASSES\"", &file.class_names())
}

/// A judge finds `main` by the file's name, so the user's package and `main` have to go.
fn as_program(stem: &str, file: &Syntax<'_>, signature: &Signature) -> (String, String) {
    let text = file.without_main(Vec::new());
    let main = with_caller(&main_for(include_str!("../drivers/mains/main.kt"), signature), file);
    (format!("{stem}.kt"), around(&main, &text))
}

fn as_repro(file: &Syntax<'_>, owner: &str, call: &ReproCall) -> String {
    let brackets = |of: Type, _| {
        let item = spell(Type { depth: of.depth - 1, ..of });
        let is_primitive = of.depth == 1 && of.scalar != Scalar::String;
        let open = if is_primitive {
            item.to_lowercase() + "ArrayOf("
        } else {
            format!("arrayOf<{item}>(")
        };
        [open, ")".into()]
    };
    let arguments = call.literals(&Notation { brackets, long_suffix: "L", ..Notation::JSON });
    let template =
        with_caller(&include_str!("../drivers/repros/repro.kt").replace("OWNER", owner), file);
    // In a string of Kotlin's, a dollar sign starts a template.
    let main = call.fill(&template, &arguments).replace('$', "\\$");
    format!("{}\n\n{main}", file.without_main(Vec::new()))
}

fn with_input(file: &Syntax<'_>, path: &str) -> String {
    let at =
        file.nodes(&["import", "package_header"]).iter().map(|it| it.end_byte()).max().unwrap_or(0);
    let at = file.text[..at].trim_end().len();
    let first = format!(
        "private val reproInput = System.setIn(java.io.FileInputStream({}));",
        path.replace('$', "\\$")
    );
    file.edited(vec![(at..at, if at == 0 { first } else { format!("; {first}") })])
}
