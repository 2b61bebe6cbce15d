//! A solution and one case as a program of its own, for a debugger.
//!
//! The user's lines keep their numbers, so whatever must come before them shares a line with them. Each
//! language's part is in its own file, and its text in `../drivers/repros`.

use super::code::{find, without_comments};
use crate::problem::{Scalar, Type};
use serde_json::Value;

// Patterns for the statements of Python and JavaScript.
const DEFINITION: &str =
    r"^((?:export |async )*(?:def|class|function)\b|[^(\n]*=\s*(?:function|[^=\n]*=>))";
const DEFINES_SOLUTION: &str = r"^([^(\n]*\b(?:def |function )solution\b|[^(\n]*\bsolution\s*=)";
const TRIES_SOLUTION: &str = r"(?m)(^if __name__|^[^#/\n]*\bsolution\()";
/// It goes on with the statement before it.
const CLAUSE: &str = r"^(else|elif|except|catch|finally)\b";

/// A call of `solution`, with its right answer.
pub struct ReproCall {
    pub arguments: Vec<(Type, Value)>,
    pub result: Type,
    pub expected: Value,
}

/// How a language writes values.
pub struct Syntax {
    /// What stands before and after the items of an array of this type, and whether it is inside another.
    pub brackets: fn(Type, bool) -> [String; 2],
    /// What follows an integer of 64 bits.
    pub long_suffix: &'static str,
    pub booleans: [&'static str; 2],
}

impl Syntax {
    pub const JSON: Self = Self {
        brackets: |_, _| ["[".into(), "]".into()],
        long_suffix: "",
        booleans: ["false", "true"],
    };

    /// The rows of a grid get a line each.
    pub fn literal(&self, of: Type, value: &Value) -> String {
        self.nested(of, value, false)
    }

    fn nested(&self, of: Type, value: &Value, is_inner: bool) -> String {
        match value {
            Value::Array(items) => {
                let item_type = Type { depth: of.depth.saturating_sub(1), ..of };
                let items: Vec<String> =
                    items.iter().map(|it| self.nested(item_type, it, true)).collect();
                let [open, close] = (self.brackets)(of, is_inner);
                if of.depth > 1 && !is_inner && !items.is_empty() {
                    format!("{open}\n        {},\n    {close}", items.join(",\n        "))
                } else {
                    format!("{open}{}{close}", items.join(", "))
                }
            }
            Value::Bool(is_true) => self.booleans[usize::from(*is_true)].into(),
            Value::Number(_) if of.scalar == Scalar::Float => {
                format!("{:?}", value.as_f64().unwrap_or_default())
            }
            Value::Number(_) if of.scalar == Scalar::Long => format!("{value}{}", self.long_suffix),
            _ => value.to_string(),
        }
    }
}

impl ReproCall {
    pub fn literals(&self, syntax: &Syntax) -> Vec<String> {
        self.arguments.iter().map(|(of, value)| syntax.literal(*of, value)).collect()
    }

    /// What follows the solution in one of `../drivers/repros`, with these arguments and the expected answer.
    pub fn fill(&self, template: &str, arguments: &[String]) -> String {
        let (_, template) = template.split_once("The solution goes here.\n").unwrap_or_default();
        let expected = Value::from(format!("expected: {}", self.expected)).to_string();
        let parts: Vec<String> =
            template.split("ARGUMENTS").map(|it| it.replace("\"EXPECTED\"", &expected)).collect();
        parts.join(&arguments.join(", "))
    }
}

/// A script with `main` before the first statement that tries the solution out, or else at its end. Such a
/// statement would change globals, and stop at the user's breakpoints first.
pub fn before_trial_calls(text: &str, main: &str) -> String {
    let has = |pattern: &str, statement: &str| !find(pattern, statement).is_empty();
    let statements = statements(text);
    let defined = statements.iter().rposition(|(_, it)| has(DEFINES_SOLUTION, it));
    let mut later = statements[defined.map_or(0, |at| at + 1)..].iter();
    let trial = later.find(|(_, it)| has(TRIES_SOLUTION, it) && !has(DEFINITION, it));
    let lines: Vec<&str> = text.lines().collect();
    let (before, after) = lines.split_at(trial.map_or(lines.len(), |&(start, _)| start));
    format!("{}\n\n{main}{}\n", before.join("\n"), after.join("\n"))
}

/// The code of each statement at the top level, after the index of its first line.
fn statements(text: &str) -> Vec<(usize, String)> {
    // A trial call may have been put into a comment or a long string.
    let code = without_comments(&text.replace("'''", "\"\"\""));
    let mut statements: Vec<(usize, String)> = Vec::new();
    for (at, line) in code.lines().enumerate() {
        if line.starts_with(|it: char| it.is_alphabetic() || it == '_')
            && find(CLAUSE, line).is_empty()
        {
            statements.push((at, String::new()));
        }
        if let Some((_, statement)) = statements.last_mut() {
            statement.extend([line, "\n"]);
        }
    }
    statements
}

#[cfg(test)]
#[test]
fn the_call_comes_after_all_definitions_and_before_the_first_trial() {
    let python =
        "import os\ndef solution(b):\n    return f(b)\ndef f(b):\n    return solution(b)\nX = 1\n";
    assert_eq!(before_trial_calls(python, "MAIN\n"), format!("{python}\nMAIN\n\n"));
    for trial in [
        "print(solution([]))",
        "if X:\n    pass\nelse:\n    solution([])",
        "for b in []:\n    solution(b)",
        "if __name__ == '__main__':\n    f(1)",
    ] {
        assert_eq!(
            before_trial_calls(&format!("{python}{trial}"), "MAIN\n"),
            format!("{python}\nMAIN\n{trial}\n")
        );
    }
    let quoted = format!("{python}'''\nprint(solution([]))\n'''");
    assert_eq!(before_trial_calls(&quoted, "MAIN\n"), format!("{quoted}\n\nMAIN\n\n"));
    let script = "const solution = (b) => f(b);\nconst f = (b) => solution(b);\n";
    let trial = "console.log(solution([]));";
    assert_eq!(
        before_trial_calls(&format!("{script}{trial}"), "MAIN\n"),
        format!("{script}\nMAIN\n{trial}\n")
    );
}
