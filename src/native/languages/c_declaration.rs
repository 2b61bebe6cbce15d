//! The types of a solution in C, which alone cannot ask a function for them.

use super::code::{find, replace, without_comments};
use crate::problem::{Scalar, Type};
use crate::search::drivers::Declared;

/// The first definition of `solution` in a text. Macros count only if the preprocessor has been through that.
pub fn declared(text: &str) -> Declared {
    let code = without_comments(text);
    let code = replace(&code, find(r"(?m)^(\s*#.*)", &code), "");
    let heads = find(r"([^;{}()]*\bsolution\s*\([^()]*)\)\s*\{", &code);
    let Some((before, list)) = heads.first().and_then(|at| code[at.clone()].split_once('(')) else {
        return Declared { parameters: Vec::new(), result: None };
    };
    let typedefs = find(r"\btypedef\s+([^;{}()]+);", &code);
    let typedefs: Vec<&str> = typedefs.into_iter().map(|at| &code[at]).collect();
    let mut parameters = Vec::new();
    let mut written = list.split(',');
    while let Some(parameter) = written.next() {
        let of = type_of(parameter, &typedefs);
        // An array is followed by its length at each depth.
        let lengths = of.map_or(0, |it| it.depth);
        let has_lengths = written.by_ref().take(lengths).count() == lengths;
        parameters.push(of.filter(|_| has_lengths));
    }
    Declared { parameters, result: type_of(before, &typedefs) }
}

/// The type in a declaration such as `const char* words[]`. A typedef can use only those before it.
fn type_of(declaration: &str, typedefs: &[&str]) -> Option<Type> {
    let words = words_of(declaration);
    let (_name, words) = words.split_last()?;
    let depth = declaration.matches(['*', '[']).count();
    let has = |names: &[&str]| words.iter().any(|word| names.contains(word));
    let scalars: [(&[&str], _); 4] = [
        (&["_Bool", "bool"], Scalar::Bool),
        (&["double"], Scalar::Float),
        (&["long"], Scalar::Long),
        (&["int", "unsigned", "signed"], Scalar::Int),
    ];
    if has(&["char"]) {
        // A string is itself a pointer.
        return Some(Type { scalar: Scalar::String, depth: depth.checked_sub(1)? });
    } else if let Some((_, scalar)) = scalars.into_iter().find(|(names, _)| has(names)) {
        return Some(Type { scalar, depth });
    }
    let at = typedefs.iter().position(|it| words_of(it).last().is_some_and(|name| has(&[name])))?;
    type_of(&(typedefs[at].to_owned() + &"*".repeat(depth)), &typedefs[..at])
}

fn words_of(text: &str) -> Vec<&str> {
    let before_lengths = text.split('[').next().unwrap_or_default();
    crate::problem::read::text::words_in(before_lengths).collect()
}

#[cfg(test)]
#[test]
fn the_templates_of_the_judge_are_read() {
    for (source, codes) in [
        (
            "char* solution(const char* words[], size_t n, int** a, size_t r, size_t c, long long n) {",
            "[S,[[I,J S",
        ),
        ("// int solution(int n) {\nint* solution (_Bool point, const char* s)\n{", "Z,S [I"),
        (
            "typedef long a; typedef a b; int my_solution() { solution(1); } b* solution(b x) {",
            "J [J",
        ),
        ("struct s solution(int** a, size_t rows) {", "? ?"),
        ("int solution(int n);", " ?"),
    ] {
        assert_eq!(Some(declared(source)), Declared::parse(codes), "{source}");
    }
}
