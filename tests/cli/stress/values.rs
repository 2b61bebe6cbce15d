//! The file that the user wrote is run, and its answers are compared as the judge compares them.

use super::{beside, lacks_language};
use crate::run::lacks;
use serde_json::Value;

/// A problem whose one argument is this expression of `n`, and whose reference returns that of `a`.
fn problem(argument: &str, answer: &str) -> String {
    format!(
        "import random
def generate():
    n = random.randint(1, 9)
    return {argument}
def solution(a): return {answer}"
    )
}

#[track_caller]
fn gets(verdict: &str, (argument, answer): (&str, &str), file: &str, source: &str) -> Value {
    beside(&problem(argument, answer), file, source).report("p.py --count 30", verdict)
}

#[test]
fn a_literal_keeps_its_odd_space_and_the_report_shows_that() {
    if lacks_language("py") {
        return;
    }
    gets(
        "pass",
        ("'\u{3000}' * n", "len(a)"),
        "a.py",
        "def\u{a0}solution(a): return a.count('\u{3000}')",
    );
    let report = gets("wrong-answer", ("n", "'a b'"), "a.py", "def solution(a): return 'a\u{a0}b'");
    assert_eq!(report["detail"], r#""a\u00a0b""#);
}

#[test]
fn a_python_file_keeps_its_declared_encoding_and_may_convert_long_numbers() {
    if lacks_language("py") {
        return;
    }
    let workspace = beside(&problem("n", "'풀' * a"), "a.py", "");
    let source = b"# coding: cp949\ndef solution(a): return '\xc7\xae' * a";
    std::fs::write(workspace.home.path().join("a.py"), source).unwrap();
    workspace.report("p.py --count 30", "pass");
    gets("pass", ("n", "5000 + a"), "a.py", "def solution(a): return len(str(10 ** (4999 + a)))");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn without_types_a_whole_number_is_exact_and_a_fraction_is_not() {
    if lacks_language("py") || lacks_language("js") {
        return;
    }
    let halves = ("[n * 10**8]", "[[x / 2 for x in a]]");
    gets("wrong-answer", halves, "a.py", "def solution(a): return [[x / 2 + 1 for x in a]]");
    let mixed = ("n * 10**8", "[a, 0.5]");
    gets("wrong-answer", mixed, "a.py", "def solution(a): return [a + 1, 0.5]");
    gets("pass", halves, "a.py", "def solution(a): return [[x // 2 for x in a]]");
    gets("wrong-answer", ("n * 10**7 + 1", "a / 2 // 1"), "a.py", "def solution(a): return a / 2");
    gets("pass", ("n", "a * 1.0"), "a.py", "def solution(a): return a - 1e-9");
    gets("pass", ("n + 53", "[2**a]"), "a.js", "const solution = (a = 0) => [2 ** a];");
    gets("wrong-answer", ("n + 53", "2**a - 1"), "a.js", "const solution = (a) => 2 ** a - 1;");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn java_may_return_any_collection_or_text_and_its_declared_type_decides() {
    let halves = ("[n * 10**8]", "[x / 2 for x in a]");
    for (verdict, problem, head, body) in [
        (
            "pass",
            ("[n]", "a"),
            "Queue<Integer> solution(int[] a)",
            "new ArrayDeque<>(List.of(a[0]))",
        ),
        (
            "pass",
            ("str(n)", "[a]"),
            "Set<StringBuilder> solution(String a)",
            "Set.of(new StringBuilder(a))",
        ),
        ("pass", ("str(n)", "[a]"), "char[] solution(String a)", "a.toCharArray()"),
        ("wrong-answer", halves, "int[] solution(int[] a)", "new int[] {a[0] / 2 + 1}"),
        ("pass", halves, "List<Double> solution(long[] a)", "List.of(a[0] / 2 + 1.0)"),
        ("pass", ("n * 10**8", "a"), "double solution(long a)", "a + 1e-7"),
        ("wrong-answer", ("n * 10**8", "a"), "double solution(long a)", "a + 1.0"),
        ("wrong-answer", ("n * 10**17 + 1", "a"), "double solution(long a)", "a"),
    ] {
        let helper = "private int solution(int a, int b) { return 0; }";
        let source = format!(
            "import java.util.*;\nclass Solution {{ {helper} public {head} {{ return {body}; }} }}"
        );
        gets(verdict, problem, "a.java", &source);
    }
    let float = "class Solution { public double solution(float a) { return a; } }";
    beside(&problem("n / 2", "a"), "a.java", float)
        .stress("p.py")
        .says(2, "parameter 1 of solution");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn the_compiler_says_which_solution_counts_and_what_its_types_are() {
    let squares = ("n * 10**8", "a * a");
    let old = "int solution(int a) { return 0; }";
    let new = "typedef long long ll;\nll solution(ll a) { return a * a; }";
    for (file, source) in [
        ("a.c", format!("#if 0\n{old}\n#endif\n{new}")),
        ("a.cpp", format!("#if 0\n{old}\n#endif\n{new}")),
        ("a.cpp", format!("namespace old {{ {old} }}\nint solution(int, int);\n{new}")),
        ("a.cpp", "long long solution(const long long& a, int b = 0) { return a * a + b; }".into()),
        ("a.cpp", "template <class T> long long solution(T a) { return 1LL * a * a; }".into()),
        ("a.cpp", "#define size 2\nlong long solution(long long a) { return a * a * size / 2; }".into()),
        ("a.cs", "public class Solution { object c = new System.Globalization.CultureInfo(\"en-US\"); public long solution(long a) => a * a; }".into()),
        ("a.go", "func solution(a int) (square int64) { return int64(a) * int64(a) }".into()),
        (
            "a.cs",
            "public class Solution { static int[] z = {0}; public long solution(long a, int b = 0) => a * a + z[b]; }"
                .into(),
        ),
    ] {
        let tool = [("a.go", "go", "version"), ("a.cs", "dotnet", "--version")];
        if !tool.iter().any(|&(own, tool, probe)| own == file && lacks(tool, &[probe])) {
            gets("pass", squares, file, &source);
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_nul_and_ragged_rows_work_or_are_refused_for_that_reason() {
    let with_nul = ("'a\\0' * n", "len(a)");
    gets(
        "pass",
        with_nul,
        "a.cpp",
        "#include <string>\nint solution(std::string a) { return a.size(); }",
    );
    let workspace = beside(
        &problem(with_nul.0, with_nul.1),
        "a.c",
        "int solution(const char* a) { return 0; }",
    );
    workspace.stress("p.py").says(2, "a string with a NUL");

    let triangle = "#include <stdlib.h>
int** solution(int n) {
    int** rows = malloc(n * sizeof *rows);
    for (int i = 0; i < n; i++) rows[i] = calloc(i + 1, sizeof(int)), rows[i][i] = 1;
    return rows;
}";
    gets("pass", ("n", "[[0] * i + [1] for i in range(a)]"), "a.c", triangle);
    if !lacks("dotnet", &["--version"]) {
        let ragged = ("[[n], [n, n]]", "a[1][1]");
        let source = "public class Solution { public int solution(int[,] a) => a[1, 1]; }";
        beside(&problem(ragged.0, ragged.1), "a.cs", source)
            .stress("p.py")
            .says(2, "differ in length");
        gets("pass", ragged, "a.cs", &source.replace("[,]", "[][]").replace("1, 1", "1][1"));
    }
}

#[test]
fn too_many_arguments_for_one_call_are_no_recursion() {
    if lacks_language("py") || lacks_language("js") {
        return;
    }
    let source = "function solution(a) {\n  return Math.max(...Array(500000).fill(a));\n}";
    let report = beside(&problem("n", "a"), "a.js", source).report("p.py --case 1", "crash");
    let reason = report["reasons"][0].as_str().unwrap();
    assert!(reason.contains("line 2") && reason.contains("more arguments"), "{reason}");
}

#[test]
fn a_short_input_is_shown_however_long_its_answer() {
    if lacks_language("py") {
        return;
    }
    let workspace =
        beside(&problem("n", "[a] * 2000"), "a.py", "def solution(a): return [1] * 2000");
    assert!(workspace.stress("p.py --seed 1").exits(1).contains("\na: 2\n"));
}

#[test]
fn python_recurses_no_deeper_than_it_would_in_a_script() {
    if lacks_language("py") {
        return;
    }
    let source = "def solution(a): return 1 if a == 1 else 1 + solution(a - 1)";
    let workspace = beside(&problem("n", "a"), "a.py", source);
    workspace.report("p.py --case 990", "pass");
    workspace.report("p.py --case 1000", "crash");
}

#[test]
fn a_trial_call_that_spoils_only_one_case_is_found() {
    if lacks_language("py") {
        return;
    }
    let source =
        "memo = {}\ndef solution(a, b=0): return memo.setdefault(a, a + b)\nprint(solution(77, 1))";
    let report = beside(&problem("random.randint(1, 99)", "a"), "a.py", source)
        .report("p.py", "wrong-answer");
    assert_eq!(report["case"]["args"][0], 77);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn the_address_of_an_end_is_no_bad_index() {
    for sorting in [
        "std::sort(&a[0], &a[a.size()]);",
        "for (int* p = a.data(); p != &a[2]; ++p) std::iter_swap(p, std::min_element(p, a.data() + 2));",
    ] {
        let source = format!(
            "#include <algorithm>\n#include <vector>
std::vector<int> solution(std::vector<int> a) {{ {sorting} return a; }}"
        );
        gets("pass", ("[n, 5]", "sorted(a)"), "a.cpp", &source);
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_solution_that_no_other_class_may_call_is_refused() {
    let source = "class Solution { private int solution(int a) { return a; } }";
    for file in ["a.java", "a.cs"] {
        if file == "a.java" || !lacks("dotnet", &["--version"]) {
            beside(&problem("n", "a"), file, source).stress("p.py").says(2, "Make it public");
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_pass_says_so_if_a_trial_call_is_too_slow_for_every_case() {
    let source = "import time
def solution(a, seconds=0):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
    return a
solution(1, 1)";
    let report = gets("pass", ("n", "a"), "a.py", source);
    assert_eq!(super::warnings(&report), ["trial-call"]);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_trial_call_that_fills_a_table_is_run() {
    let python = "table = {}
def solution(a):
    if a == 0: table.update({n: n for n in range(99)})
    return table.get(a, 0)
solution(0)";
    let script = "const table = [];
function solution(a) { if (a === 0) for (let n = 0; n < 99; n++) table[n] = n; return table[a] | 0; }
solution(0);";
    for (extension, source) in [("py", python), ("js", script)] {
        if !lacks_language("py") && !lacks_language(extension) {
            let (problem, file) = (problem("random.randint(1, 98)", "a"), format!("a.{extension}"));
            beside(&problem, &file, source).report("p.py", "pass");
            let wrong = beside(&problem, &file, &source.replace("99", "50"));
            assert_eq!(wrong.report("p.py", "wrong-answer")["case"]["args"][0], 50);
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn so_is_one_that_makes_the_solution_quick() {
    let source = "table = {0: 0, 1: 1}
def solution(a): return table[a] if a in table else solution(a - 1) + solution(a - 2)
for n in range(2, 91): table[n] = solution(n)";
    if !lacks_language("py") {
        gets("pass", ("n * 7", "round(((1 + 5**0.5) / 2)**a / 5**0.5)"), "a.py", source);
    }
}

#[test]
fn no_case_inherits_a_librarys_settings() {
    let source = "import decimal
def solution(a):
    digits = len(str(decimal.Decimal(1) / 3)) - 2
    decimal.getcontext().prec = 99
    return min(a, digits)";
    if !lacks_language("py") {
        gets("wrong-answer", ("n * 10", "a"), "a.py", source);
    }
}
