//! The types that a solution declares, read from its text.
//!
//! The judge's templates use few types, and all six typed languages name them with the same few words. What
//! is not understood, such as a class of the user's, is left open.

use crate::stress::drivers::code::{find, replace, without_comments};
use crate::stress::drivers::{Scalar, Type};

/// Where a language writes the types of a function.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Typing {
    #[default]
    None,
    /// Before each name, as in Java.
    Before,
    /// The same, and only `long long` has 64 bits everywhere.
    Cpp,
    /// As in C++, and an array is a pointer that is followed by its lengths.
    C,
    /// After each name, as in Go.
    After,
}

pub struct Declared {
    /// The head of the function, as it is written.
    pub text: String,
    pub names: Vec<String>,
    pub parameters: Vec<Option<Type>>,
    pub result: Option<Type>,
}

/// The functions named `solution` in a file. There may be several, where one calls another.
#[derive(Default)]
pub struct Declarations {
    pub file: String,
    pub functions: Vec<Declared>,
    pub(super) garbled_line: Option<u32>,
    pub typing: Typing,
}

impl Declarations {
    pub fn read(file: String, text: &str, typing: Typing) -> Self {
        Self { file, functions: declared(text, typing), garbled_line: garbled_line(text), typing }
    }

    /// The names of so many parameters.
    pub(super) fn names(&self, arity: usize) -> Vec<String> {
        match self.functions.iter().find(|function| function.names.len() == arity) {
            Some(function) => function.names.clone(),
            None => (1..=arity).map(|number| format!("arg{number}")).collect(),
        }
    }
}

/// The first line with a string that was saved in another encoding, such as CP949. Its text is lost.
pub fn garbled_line(text: &str) -> Option<u32> {
    let is_garbled =
        |line: &str| !find(r#"^(?:[^#/]|/[^/*])*?(["'][^"']*\x{FFFD})"#, line).is_empty();
    let mut lines = text.lines().zip(1..).filter(|(line, _)| line.contains('\u{fffd}'));
    Some(lines.find(|(line, _)| is_garbled(line))?.1)
}

/// The head of a function with the types themselves for the names that the code has given them.
fn without_aliases(head: &str, code: &str) -> String {
    let mut aliases = Vec::new();
    for at in find(r"\btypedef\s+([^;{}()]+\w)\s*;", code) {
        let name = find(r"(\w+)$", &code[at.clone()])[0].start;
        let (meaning, name) = code[at.clone()].split_at(name);
        aliases.push((at.start, name, meaning));
    }
    for at in find(r"(?:\busing|#[ \t]*define)[ \t]+(\w+[ \t=][^;\n]*)", code) {
        if let Some((name, meaning)) = code[at.clone()].split_once([' ', '\t', '=']) {
            aliases.push((at.start, name, meaning));
        }
    }
    // A later one may be made of earlier ones.
    aliases.sort_unstable();
    let mut head = head.to_owned();
    for (_, name, meaning) in aliases.into_iter().rev() {
        let places = find(&format!(r"\b({name})\b"), &head);
        head = replace(&head, places, meaning.trim_start_matches([' ', '=']));
    }
    head
}

fn declared(text: &str, typing: Typing) -> Vec<Declared> {
    let code = without_comments(text);
    let head = match typing {
        Typing::None => r"((?:\b(?:def|function)\s+solution|\bsolution\s*=\s*\w*)\s*\([^()]*\))",
        _ => r"([^;{}()\n]*\bsolution\s*\([^()]*\)[^;{}()=]*)[{=]",
    };
    let function = |head: &str| {
        let text = head.split_whitespace().collect::<Vec<_>>().join(" ");
        parse(&without_aliases(head, &code), text, typing)
    };
    // `solution(1, 2) == 3` is a call, and names no type.
    let is_declaration = |it: &Declared| {
        typing == Typing::None || it.result.is_some() || it.parameters.iter().any(Option::is_some)
    };
    let heads = find(head, &code).into_iter();
    heads.filter_map(|at| function(code[at].trim())).filter(is_declaration).collect()
}

fn parse(head: &str, text: String, typing: Typing) -> Option<Declared> {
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
        let lengths = own.filter(|_| typing == Typing::C).map_or(0, |it| it.depth);
        written.by_ref().take(lengths).for_each(drop);
        parameters.push(own);
    }
    // Go writes `a, b int` for two of one type.
    for at in (1..parameters.len()).rev().filter(|_| typing == Typing::After) {
        parameters[at - 1] = parameters[at - 1].or(parameters[at]);
    }
    let result = type_in(if typing == Typing::After { after } else { before });
    Some(Declared { text, names, parameters, result })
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
            Typing::C,
            "char* solution(const char* words[], size_t words_len, int** a, size_t r, size_t c, long long n) {",
            "[S [[I J -> S",
        ),
        (
            Typing::C,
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
        (
            Typing::Before,
            "typedef long long ll; using vl = vector<ll>;\n#define S string\nvl solution(ll x, S s) {",
            "J S -> [J",
        ),
        (
            Typing::Before,
            "f(new Solution().solution(1) == 3); }\nlong solution(long a) {",
            "J -> J",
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
