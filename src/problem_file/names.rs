//! Names for the parameters of a problem file that has no function to give them.

use crate::problem::read::text::words_in;
use crate::search::drivers::code::{find, without_comments};

/// Those in the text of another solution, or else numbers. They only label the arguments.
pub fn names(file: &str, text: &str, arity: usize) -> Vec<String> {
    let code = without_comments(text);
    let lists = find(r"\bsolution\s*(?:=\s*\w*\s*)?\(([^()]*)\)", &code).into_iter();
    let mut lists = lists.filter_map(|at| names_in(&code[at], file.ends_with(".go")));
    let numbered = || (1..=arity).map(|number| format!("arg{number}")).collect();
    lists.find(|it| it.len() == arity).unwrap_or_else(numbered)
}

fn names_in(list: &str, is_name_first: bool) -> Option<Vec<String>> {
    let mut depth = 0;
    let parameters = list.split(|symbol| {
        depth += i32::from("<[".contains(symbol)) - i32::from(">]".contains(symbol));
        symbol == ',' && depth == 0
    });
    // In C, the lengths of an array follow it.
    let named = parameters.filter(|it| !it.contains("size_t")).map(|parameter| {
        let plain = parameter.replace("::", " ");
        let mut words = words_in(plain.split([':', '=']).next()?);
        let name = if is_name_first { words.next() } else { words.last() }?;
        (!name.starts_with(char::is_numeric)).then(|| name.into())
    });
    named.collect()
}

#[cfg(test)]
#[test]
fn every_language_gives_its_names() {
    for (file, text) in [
        ("a.c", "int solution(const char* a[], size_t a_len, int b) {"),
        ("a.cpp", "int solution(const std::vector<std::string>& a, long long b = 2) {"),
        ("a.cs", "f(solution(1, 2)); public int solution(int[,] a, int b) {"),
        ("a.go", "func solution(a, b []int) (c int) {"),
        ("a.js", "const solution = (a, b) => 0"),
        ("a.py", "def solution(a: dict[int, int], b=3):"),
    ] {
        assert_eq!(names(file, text, 2), ["a", "b"], "{file}");
    }
    assert_eq!(names("", "", 2), ["arg1", "arg2"]);
}
