//! Typed values, through the real drivers of every language.

use super::{Runner, Solution};
use crate::native::BuildOptions;
use crate::problem::{Kind, Scalar, Signature, Type, is_same};
use crate::problem::{TestCase, Values};
use crate::search::drivers::Declared;
use crate::search::{Executor, RunOptions};
use serde_json::{Value, json};
use std::time::Duration;

/// For each language, a file that returns its second argument. `<T>` is the
/// type of that argument, and `<N>` is C's lengths.
const ECHOES: [(&str, &str); 8] = [
    (
        "c",
        "#include <stdbool.h>\n#include <stddef.h>\n<T> solution(int first, <T> it<N>) { return it; }",
    ),
    (
        "cpp",
        "#include <string>\n#include <vector>\nusing namespace std;\n<T> solution(int first, <T> it) { return it; }",
    ),
    ("cs", "public class Solution { public <T> solution(int first, <T> it) { return it; } }"),
    ("go", "func solution(first int, it <T>) <T> { return it }"),
    ("java", "class Solution { public <T> solution(int first, <T> it) { return it; } }"),
    ("js", "function solution(first, it) { return it; }"),
    ("kt", "class Solution { fun solution(first: Int, it: <T>): <T> = it }"),
    ("py", "def solution(first, it): return it"),
];

/// The type as the judge's template has it.
fn spelled(extension: &str, it: Type) -> String {
    let named = |names| it.scalar_name(names).to_owned();
    let inner = || spelled(extension, Type { depth: it.depth - 1, ..it });
    match (extension, it.depth) {
        ("c", 0) => named(["int", "long long", "double", "bool", "const char*"]),
        ("c", _) => inner() + "*",
        ("cpp", 0) => named(["int", "long long", "double", "bool", "string"]),
        ("cpp", _) => format!("vector<{}>", inner()),
        ("cs", 0) => named(["int", "long", "double", "bool", "string"]),
        ("cs", 2..) => inner().replace(']', ",]"),
        ("go", 0) => named(["int", "int64", "float64", "bool", "string"]),
        ("go", _) => format!("[]{}", inner()),
        ("kt", 0) => named(["Int", "Long", "Double", "Boolean", "String"]),
        ("kt", 1) if it.scalar != Scalar::String => inner() + "Array",
        ("kt", _) => format!("Array<{}>", inner()),
        (_, 0) => named(["int", "long", "double", "boolean", "String"]),
        _ => inner() + "[]",
    }
}

fn echoes(extension: &str, scalar: Scalar, depth: usize, values: &[Value]) {
    let it = Type { scalar, depth };
    let template = ECHOES.iter().find(|(own, _)| *own == extension).unwrap().1;
    let lengths: String = (0..depth).map(|at| format!(", size_t length{at}")).collect();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("echo.{extension}"));
    std::fs::write(
        &file,
        template.replace("<T>", &spelled(extension, it)).replace("<N>", &lengths),
    )
    .unwrap();

    let result = Kind::Of(scalar, depth);
    let parameters = vec![Kind::Of(Scalar::Int, 0), result];
    let signature = Signature {
        parameters,
        result,
        names: vec![String::new(); 2],
        game: None,
        reads_input: false,
    };
    let options =
        BuildOptions { has_bounds_checks: true, ..BuildOptions::plain(signature, 1 << 30) };
    let solution = Solution::from_file(&file, &options).unwrap_or_else(|error| panic!("{error:#}"));
    let mut runner = Runner::new(&solution, 1);
    for value in values {
        let case = TestCase::new(Values::new(&[json!(-7), value.clone()]).unwrap())
            .expecting(Some(value.clone()));
        let run = runner.run(&case, RunOptions::within(Duration::from_secs(20))).unwrap();
        let shown: String = format!("{:?}", run.outcome).chars().take(300).collect();
        let is_echoed = run.outcome.value().is_some_and(|it| is_same(&it, value));
        assert!(is_echoed, "{extension} {it}: {shown}");
    }
    let declared = Declared { parameters: vec![Some(Type::INT), Some(it)], result: Some(it) };
    let has_types = !["py", "js"].contains(&extension);
    assert_eq!(runner.declared(), has_types.then_some(&declared), "{extension}");
}

/// Each build takes seconds, so every scalar comes at one depth, and every depth with one scalar.
fn every_type_goes_in_and_comes_out(extension: &str) {
    // JavaScript has no larger whole number.
    let long = if extension == "js" { (1 << 53) - 1 } else { i64::MAX };
    let many: Vec<i32> = (0..100_000).collect();
    let words = json!([["한글 \"q\" \\ [a],b", ""], ["\n\t\u{1}\u{1f}", "😀"]]);
    echoes(extension, Scalar::Int, 1, &[json!([i32::MIN, 0, i32::MAX]), json!([]), json!(many)]);
    echoes(extension, Scalar::Long, 0, &[json!(long), json!(-long)]);
    echoes(extension, Scalar::Float, 1, &[json!([0.5, -1.25e-3, 2.0, 1e20])]);
    echoes(extension, Scalar::Bool, 3, &[json!([[[true, false]], [[false, true]]])]);
    echoes(extension, Scalar::String, 2, &[words]);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn every_type_passes_through_the_compiled_languages() {
    ["c", "cpp", "go", "cs"].into_iter().for_each(every_type_goes_in_and_comes_out);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn every_type_passes_through_the_others() {
    ["py", "js", "java"].into_iter().for_each(every_type_goes_in_and_comes_out);
}

#[test]
#[ignore = "slow: .ci/run --all has it"]
fn every_type_passes_in_kotlin() {
    every_type_goes_in_and_comes_out("kt");
}
