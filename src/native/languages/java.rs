//! Java: compiled in memory, so that neither its package nor its classes need agree with a file's name.

use super::repro::{Notation, ReproCall};
use super::syntax::{Replacement, below};
use super::{Language, Launch, Source, Syntax, around, jvm, main_for};
use crate::messages::message;
use crate::problem::{Signature, Type};

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    tools: &["java"],
    variable: "JAVA",
    probe: jvm::PROBE,
    how_to_install: |installer| message!("install-java", installer),
    as_program,
    as_repro,
    with_input,
    comment: "//",
    can_check_overflows: true,
    prepare,
};

const COPY: &str = "own-solution.java";

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let text = if source.is_program { with_soft_exit(source.syntax) } else { source.text.into() };
    let syntax = &Syntax::of(&LANGUAGE, &text);
    jvm::build(&Source { text: &text, syntax, ..*source }, source.tool, COPY, |_| Ok(COPY))?;
    Ok(jvm::launch(source, source.tool, Type::name))
}

/// No class of the user's may stay public, since that would name the file.
fn without_public(file: &Syntax<'_>) -> Vec<Replacement> {
    let modifiers = file.classes().filter_map(|(class, _)| class.child(0)).flat_map(below);
    modifiers.filter(|it| it.kind() == "public").map(|it| (it.byte_range(), "")).collect()
}

fn with_caller(template: &str, file: &Syntax<'_>, codes: &str) -> String {
    let caller = include_str!("../drivers/jvm/Caller.java").replace("CODES", codes);
    template.replace("\"CLASSES\"", &file.class_names()) + &caller
}

/// The file's one public class is ours, and has the file's name. The user's lose their package.
fn as_program(stem: &str, file: &Syntax<'_>, signature: &Signature) -> (String, String) {
    let text = file.without_main(without_public(file));
    let name = format!("{stem}_main");
    let main =
        main_for(include_str!("../drivers/mains/Main.java"), signature).replace("STEM", stem);
    let main = with_caller(&main.replace("BoardgenMain", &name), file, &signature.codes());
    (format!("{name}.java"), around(&main, &text) + include_str!("../drivers/jvm/Json.java"))
}

/// `java FILE` runs the first class of a file, so ours goes just before the user's first.
fn as_repro(file: &Syntax<'_>, owner: &str, call: &ReproCall) -> String {
    let brackets = |of, is_inner| {
        [if is_inner { "{".into() } else { format!("new {} {{", Type::name(of)) }, "}".into()]
    };
    let arguments = call.literals(&Notation { brackets, long_suffix: "L", ..Notation::JSON });
    let template = include_str!("../drivers/repros/Repro.java").replace("OWNER", owner);
    let case = call.fill(&with_caller(&template, file, &call.codes()), &arguments);
    let at = file.nodes(&["import_declaration"]).last().map_or(0, |it| it.end_byte());
    let first = " class Repro { public static void main(String[] a) throws Exception { ReproCase.run(); } } ";
    let edits = [without_public(file), vec![(at..at, first)]].concat();
    format!("{}\n\n{case}", file.without_main(edits))
}

fn with_input(file: &Syntax<'_>, path: &str) -> String {
    let has_main = |(class, _): &(_, _)| file.text_of(*class).contains("void main");
    let owner = file.classes().find(has_main).map_or("Main", |it| it.1);
    let body = format!("System.setIn(new java.io.FileInputStream({path})); {owner}.main(a);");
    let first = format!(
        " class Repro {{ public static void main(String[] a) throws Throwable {{ {body} }} }} "
    );
    let at = file.nodes(&["import_declaration"]).last().map_or(0, |it| it.end_byte());
    let plain =
        [without_public(file), file.without_package()].concat().into_iter().map(|(at, _)| (at, ""));
    file.edited(plain.chain([(at..at, first.as_str())]).collect())
}

/// A driver that lives on can take the next case at once.
fn with_soft_exit(file: &Syntax<'_>) -> String {
    let calls = file
        .nodes(&["method_invocation"])
        .into_iter()
        .filter(|it| file.text_of(*it).starts_with("System.exit("));
    let exit = "java.util.function.IntConsumer.class.cast(System.getProperties().get(\"boardgen-exit\")).accept";
    let place = |it: tree_sitter::Node<'_>| it.start_byte()..it.start_byte() + "System.exit".len();
    file.edited(calls.map(|it| (place(it), exit)).collect())
}
