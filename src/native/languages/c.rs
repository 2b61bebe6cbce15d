//! C: a process for each case.
//!
//! An array comes as a pointer, and then its length at each depth. C cannot ask a function for its
//! parameters, so they are counted in the text.

use super::c_family::{self, FLAGS, TO_OBJECT};
use super::code::{find, without_comments, without_main};
use super::repro::{ReproCall, Syntax};
use super::tool::Probe;
use super::{Language, Launch, Source, Typing};
use crate::messages::message;
use crate::stress::Warning;
use crate::stress::drivers::{Signature, Type, c_macros};
use serde_json::Value;

pub const LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["clang", "gcc", "cc"],
    variable: "CC",
    probe: Probe { oldest: [5, 0], ..c_family::PROBE },
    how_to_install: |installer| message!("install-compiler", installer),
    as_program: |stem, text, signature| {
        (format!("{stem}.c"), c_family::with_main(&with_adapter(text, signature)))
    },
    as_repro,
    typing: Typing::C,
    comment: "//",
    prepare,
};

const COPY: &str = "solution.c";

const AS_C: [&str; 3] = ["-std=gnu11", "-x", "c"];

/// Mistakes that older compilers let pass, and that clang 16 and GCC 14 refuse.
const ONCE_ALLOWED: [&str; 4] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
];

/// Every compiler is first made strict and then lenient, so that all of them give one verdict.
fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let compiler = &source.tool.command;
    let is_clang = source.tool.identity.contains("clang");
    let unit = with_adapter(source.text, &source.options.signature);
    c_family::build(source, &[(COPY, &unit)], "", spell_with_lengths, |folder| {
        let extras = c_family::extras(folder, compiler, is_clang, "c")?;
        let compile = compiler.clone().args(FLAGS).args(c_family::checks(source)).args(extras);
        let compile = compile.args(AS_C).arg(COPY).args(TO_OBJECT);
        let lenient = compile.clone().arg("-w").args(ONCE_ALLOWED.map(|it| format!("-Wno-{it}")));
        let mut strict = compile.args(ONCE_ALLOWED.map(|it| format!("-Werror={it}")));
        if is_clang {
            // It counts this among the pointer types, though no version refuses it.
            strict = strict.arg("-Wno-incompatible-pointer-types-discards-qualifiers");
        }
        let mut warnings = Vec::new();
        if let Err(printed) = folder.run(&strict)? {
            folder.run(&lenient)?.map_err(|printed| source.does_not_compile(COPY, &printed))?;
            warnings.push(Warning::OnlyOldC(c_family::first_error(source, COPY, &printed)));
        }
        c_family::link(source, folder, compiler, AS_C, lenient)?;
        Ok(warnings)
    })
}

fn spell(it: Type) -> String {
    it.scalar_name(["int", "long long", "double", "_Bool", "char*"]).to_owned()
        + &"*".repeat(it.depth)
}

fn spell_with_lengths(it: Type) -> String {
    spell(it) + &", size_t".repeat(it.depth)
}

fn with_adapter(text: &str, signature: &Signature) -> String {
    let Signature { parameters, result, .. } = signature;
    let mut arguments = Vec::new();
    for (at, &parameter) in parameters.iter().enumerate() {
        let as_type = if parameter.depth == 0 { spell(parameter) } else { "void*".into() };
        arguments.push(format!("BOARDGEN_VALUE({at}, {as_type})"));
        arguments
            .extend((0..parameter.depth).map(|depth| format!("boardgen_lengths[{at}][{depth}]")));
    }
    // Where the parameters are not the problem's, they may be more or fewer of its first kind.
    let written = parameter_count(text);
    let fits = written == arguments.len();
    let per_value = 1 + parameters[0].depth;
    let arity = match written / per_value {
        _ if fits => parameters.len(),
        other if written.is_multiple_of(per_value) && other != parameters.len() => other,
        _ => 0,
    };
    let result_type = if result.depth == 0 {
        c_macros::result_type(*result, spell)
    } else {
        "const void*".into()
    };
    let result_code = if result_type == "long double" { "N".into() } else { result.to_string() };
    let macros = [
        ("ARITY", arity.to_string()),
        ("TYPES", signature.spelled(|it| format!("\"{it}\""))),
        ("CALL", if fits { format!("solution({})", arguments.join(", ")) } else { "0".into() }),
        ("RESULT", result_type),
        ("RESULT_CODE", format!("\"{result_code}\"")),
    ];
    let macros = c_macros::defined(signature, &macros);
    c_family::with_adapter(text, &macros, include_str!("../drivers/c/c_adapter.inc"))
}

/// How many parameters the definition of `solution` has, or 0.
fn parameter_count(text: &str) -> usize {
    let code = without_comments(text);
    let lists = find(r"\bsolution\s*\(([^()]*)\)\s*\{", &code);
    lists.first().map_or(0, |list| code[list.clone()].split(',').count())
}

fn as_repro(text: &str, _: &str, call: &ReproCall) -> String {
    let brackets =
        |of: Type, _| [format!("({}[]){{", spell(Type { depth: of.depth - 1, ..of })), "}".into()];
    let syntax = Syntax { brackets, long_suffix: "LL", booleans: ["0", "1"] };
    let mut arguments = Vec::new();
    for (of, value) in &call.arguments {
        arguments.push(syntax.literal(*of, value));
        let mut level = vec![value];
        for _ in 0..of.depth {
            let arrays = level.into_iter().filter_map(Value::as_array);
            arguments.push(arrays.clone().map(Vec::len).max().unwrap_or(0).to_string());
            level = arrays.flatten().collect();
        }
    }
    let template = include_str!("../drivers/repros/repro.c").replace("RESULT", &spell(call.result));
    let template = template.replace("PRINT", &printing("actual", call.result, &call.expected));
    format!("{}\n\n{}", without_main(text), call.fill(&template, &arguments))
}

/// The statement that prints a variable. An array is only a pointer, so it gets the lengths of the right answer.
fn printing(variable: &str, of: Type, expected: &Value) -> String {
    let Some(items) = expected.as_array() else {
        let format = of.scalar_name(["%d", "%lld", "%.17g", "%d", "%s"]);
        return format!("printf(\"{format}\", {variable});");
    };
    let index = format!("i{}", of.depth);
    let item_type = Type { depth: of.depth.saturating_sub(1), ..of };
    let item = items
        .first()
        .map_or(String::new(), |it| printing(&format!("{variable}[{index}]"), item_type, it));
    let each = format!("for (signed {index} = 0; {index} < {}; {index}++)", items.len());
    format!("printf(\"[\"); {each} {{ if ({index}) printf(\",\"); {item} }} printf(\"]\");")
}

#[cfg(test)]
#[test]
fn only_the_definition_of_solution_counts() {
    let others = "// int solution(int a) {\nint my_solution(int a) { return solution(a); }\n";
    let six =
        "int solution (int** a, // (rows, then columns)\n size_t, size_t, int** b, int, int)\n{";
    assert_eq!(parameter_count(&format!("{others}{six}")), 6);
    assert_eq!(parameter_count(others), 0);
    assert_eq!(parameter_count("int solution(int** a, size_t n) {"), 2);
}
