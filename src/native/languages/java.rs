//! Java: compiled in memory, so that neither its package nor its classes need agree with a file's name.

use super::code::{class_names, find, replace, top_level, without_package};
use super::repro::{ReproCall, Syntax};
use super::{Language, Launch, Source, around, jvm};
use crate::messages::message;
use crate::problem::{Signature, Type};

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["java"],
    variable: "JAVA",
    probe: jvm::PROBE,
    how_to_install: |installer| message!("install-java", installer),
    as_program,
    as_repro,
    comment: "//",
    prepare,
};

const COPY: &str = "own-solution.java";

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    jvm::build(source, source.tool, COPY, |_| Ok(COPY))?;
    Ok(jvm::launch(source, source.tool, source.wanted(Type::name)))
}

fn without_package_or_public(text: &str) -> String {
    let text = without_package(text);
    replace(&text, find(r"\b(public\s)", &top_level(&text)), "")
}

/// The file's one public class is ours, and has the file's name. The user's lose their package.
fn as_program(stem: &str, text: &str, _: &Signature) -> (String, String) {
    let text = without_package_or_public(text);
    let name = format!("{stem}_main");
    let main = include_str!("../drivers/mains/Main.java").replace("STEM", stem);
    let main = main.replace("BoardgenMain", &name).replace("\"CLASSES\"", &class_names(&text));
    (format!("{name}.java"), around(&main, &text))
}

/// `java FILE` runs the first class of a file, so ours goes just before the user's first.
fn as_repro(text: &str, owner: &str, call: &ReproCall) -> String {
    let brackets = |of, is_inner| {
        [if is_inner { "{".into() } else { format!("new {} {{", Type::name(of)) }, "}".into()]
    };
    let arguments = call.literals(&Syntax { brackets, long_suffix: "L", ..Syntax::JSON });
    let template =
        include_str!("../drivers/repros/Repro.java").replace("\"CLASSES\"", &class_names(text));
    let case = call.fill(&template.replace("OWNER", owner), &arguments);
    let mut text = without_package_or_public(text);
    let after_imports =
        find(r"(\bimport\b[^;]*;)", &top_level(&text)).last().map_or(0, |it| it.end);
    let first = " class Repro { public static void main(String[] a) throws Exception { ReproCase.run(); } } ";
    text.insert_str(after_imports, first);
    format!("{text}\n\n{case}")
}
