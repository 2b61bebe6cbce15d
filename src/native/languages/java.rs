//! Java: compiled in memory, so that neither its package nor its classes need agree with a file's name.

use super::{Language, Launch, Source, around, jvm};
use crate::messages::message;

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &["java"],
    variable: "JAVA",
    probe: jvm::PROBE,
    how_to_install: |installer| message!("install-java", installer),
    as_program,
    prepare,
};

const COPY: &str = "own-solution.java";

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let text = jvm::without_garbled_package(source.text);
    let files = [&jvm::DRIVER[..], &[(COPY, &text)]].concat();
    source.build(&files, "", &[jvm::PRODUCT], |it| jvm::build(source, source.tool, it, COPY))?;
    Ok(jvm::launch(source, source.tool, "int[][]"))
}

/// The file's one public class is ours, and has the file's name. The user's lose their package.
fn as_program(stem: &str, text: &str) -> (String, String) {
    let lines = text.lines().filter(|line| !line.starts_with("package "));
    let text = lines
        .map(|line| line.strip_prefix("public ").unwrap_or(line))
        .collect::<Vec<_>>()
        .join("\n");
    let before_method = text.split(" solution(").next().unwrap_or_default();
    let top_level = before_method.lines().rev().find_map(|line| line.strip_prefix("class "));
    let class = top_level.and_then(|rest| rest.split([' ', '{']).next()).unwrap_or("Solution");
    let name = format!("{stem}_main");
    let main = include_str!("../drivers/mains/Main.java").replace("BoardgenMain", &name);
    (format!("{name}.java"), around(&main.replace("BoardgenSolution", class), &text))
}
