//! Java: compiled in memory, so that neither its package nor its classes need agree with a file's name.

use super::code::{class_names, find, replace, top_level, without_package};
use super::{Language, Launch, Source, around, jvm};
use crate::messages::message;
use crate::stress::drivers::{Signature, Type};

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["java"],
    variable: "JAVA",
    probe: jvm::PROBE,
    how_to_install: |installer| message!("install-java", installer),
    as_program,
    is_exported_with_loader: false,
    prepare,
};

const COPY: &str = "own-solution.java";

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let text = jvm::without_garbled_package(source.text);
    let files = [&jvm::DRIVER[..], &[(COPY, &text)]].concat();
    source.build(&files, "", &[jvm::PRODUCT], |it| jvm::build(source, source.tool, it, COPY))?;
    Ok(jvm::launch(source, source.tool, source.wanted(spell)))
}

fn spell(it: Type) -> String {
    it.scalar_name(["int", "long", "double", "boolean", "String"]).to_owned()
        + &"[]".repeat(it.depth)
}

/// The file's one public class is ours, and has the file's name. The user's lose their package.
fn as_program(stem: &str, text: &str, _: &Signature) -> (String, String) {
    let text = without_package(text);
    let text = replace(&text, find(r"\b(public\s)", &top_level(&text)), "");
    let name = format!("{stem}_main");
    let main = include_str!("../drivers/mains/Main.java").replace("BoardgenMain", &name);
    let main = main.replace("\"CLASSES\"", &class_names(&text)).replace("STEM", stem);
    (format!("{name}.java"), around(&main, &text))
}
