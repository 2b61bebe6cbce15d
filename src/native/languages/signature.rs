//! The types that a solution declares, read from its text.
//!
//! The judge's templates use few types, and all six typed languages name them with the same few words. What
//! is not understood, such as a typedef, is left open.

use super::code::{find, without_comments};
use crate::stress::drivers::{Scalar, Type};

/// Where a language writes the types of a function.
#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    None,
    /// Before each name, as in Java.
    Before,
    /// The same, and an array is a pointer that is followed by its lengths.
    Pointers,
    /// After each name, as in Go.
    After,
}

pub struct Declared {
    /// The head of the function, as it is written.
    pub text: String,
    pub names: Vec<String>,
    /// Whether its language has types.
    pub is_typed: bool,
    pub parameters: Vec<Option<Type>>,
    pub result: Option<Type>,
}

/// The functions named `solution`. There may be several, where one calls another.
pub fn declared(text: &str, typing: Typing) -> Vec<Declared> {
    let code = without_comments(text);
    let head = match typing {
        Typing::None => r"((?:\b(?:def|function)\s+solution|\bsolution\s*=\s*\w*)\s*\([^()]*\))",
        _ => r"([^;{}()\n]*\bsolution\s*\([^()]*\)[^;{}()=]*)[{=]",
    };
    find(head, &code).into_iter().filter_map(|at| parse(code[at].trim(), typing)).collect()
}

fn parse(head: &str, typing: Typing) -> Option<Declared> {
    let (before, rest) = head.split_once('(')?;
    let (list, after) = rest.split_once(')')?;
    let mut names = Vec::new();
    let mut parameters = Vec::new();
    let mut written =
        split_at_commas(list).into_iter().filter(|it| !it.trim().is_empty()).peekable();
    while let Some(parameter) = written.next() {
        let words = find(r"(\w+)", parameter);
        let is_name_first = matches!(typing, Typing::After | Typing::None);
        let name = if is_name_first { words.first() } else { words.last() }?;
        names.push(parameter[name.clone()].into());
        // A name such as `strings` must not be read as a type. Brackets after it stay.
        let own = type_in([&parameter[..name.start], &parameter[name.end..]].concat());
        let lengths = own.filter(|_| typing == Typing::Pointers).map_or(0, |it| it.depth);
        written.by_ref().take(lengths).for_each(drop);
        parameters.push(own);
    }
    // Go writes `a, b int` for two of one type.
    for at in (1..parameters.len()).rev().filter(|_| typing == Typing::After) {
        parameters[at - 1] = parameters[at - 1].or(parameters[at]);
    }
    let result = type_in(if typing == Typing::After { after } else { before });
    Some(Declared {
        text: head.split_whitespace().collect::<Vec<_>>().join(" "),
        names,
        is_typed: typing != Typing::None,
        parameters,
        result,
    })
}

fn split_at_commas(list: &str) -> Vec<&str> {
    let mut depth = 0;
    list.split(|symbol| {
        depth += i32::from("<[".contains(symbol)) - i32::from(">]".contains(symbol));
        symbol == ',' && depth == 0
    })
    .collect()
}

fn type_in(text: impl AsRef<str>) -> Option<Type> {
    let text = text.as_ref();
    let count = |pattern: &str| find(&format!("(?i)({pattern})"), text).len();
    let names = [
        (r"\b(?:string|char)\b", Scalar::String),
        (r"\b_?bool(?:ean)?(?:array)?\b", Scalar::Bool),
        (r"\b(?:double|float|float64)(?:array)?\b", Scalar::Float),
        (r"\b(?:long|int64|int64_t)(?:array)?\b", Scalar::Long),
        (r"\b(?:int|integer|int32_t)(?:array)?\b", Scalar::Int),
    ];
    let (_, scalar) = names.into_iter().find(|(name, _)| count(name) > 0)?;
    let depth = count(r"vector\s*<|list\s*<|array\b|\[|,|\*");
    // In C, a string is itself a pointer.
    Some(Type { scalar, depth: depth.checked_sub(count(r"\bchar\b"))? })
}

#[cfg(test)]
#[test]
fn the_templates_of_the_judge_are_read() {
    for (typing, source, expected) in [
        (
            Typing::Pointers,
            "char* solution(const char* words[], size_t words_len, int** a, size_t r, size_t c, long long n) {",
            "[S [[I J -> S",
        ),
        (
            Typing::Pointers,
            "// int solution(int n) {\nint* solution(bool point, const char* s)\n{",
            "Z S -> [I",
        ),
        (
            Typing::Before,
            "vector<long long> solution(const vector<vector<string>>& list, ll k) {",
            "[[S ? -> [J",
        ),
        (
            Typing::Before,
            "class Solution { public List<Integer> solution(int strings[], double d) throws Exception {",
            "[I D -> [I",
        ),
        (Typing::Before, "public bool solution(int[,] grid, string[] a) {", "[[I [S -> Z"),
        (Typing::After, "func solution(a, b int, c [][]int64) []float64 {", "I I [[J -> [D"),
        (
            Typing::After,
            "fun solution(a: Array<IntArray>, long: Array<String>): LongArray = f(a)",
            "[[I [S -> [J",
        ),
    ] {
        let code = |it: &Option<Type>| it.map_or("?".into(), |it| it.to_string());
        let [Declared { parameters, result, .. }] = &declared(source, typing)[..] else {
            panic!("{source}")
        };
        let parameters: Vec<String> = parameters.iter().map(code).collect();
        assert_eq!(format!("{} -> {}", parameters.join(" "), code(result)), expected, "{source}");
    }
}
