//! A solution and one case as a program of its own, for a debugger.
//!
//! The user's lines keep their numbers, so whatever must come before them shares a line with them. Each
//! language's part is in its own file, and its text in `../drivers/repros`.

use super::structure::{FUNCTIONS, LAMBDAS};
use super::syntax::{Syntax, children};
use crate::problem::{Scalar, Type};
use serde_json::Value;
use tree_sitter::Node;

/// A call of `solution`, with its right answer.
pub struct ReproCall {
    pub arguments: Vec<(Type, Value)>,
    pub result: Type,
    pub expected: Value,
}

/// How a language writes values.
pub struct Notation {
    /// What stands before and after the items of an array of this type, and whether it is inside another.
    pub brackets: fn(Type, bool) -> [String; 2],
    /// What follows an integer of 64 bits.
    pub long_suffix: &'static str,
    pub booleans: [&'static str; 2],
}

impl Notation {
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
    /// As [`Signature::codes`](crate::problem::Signature::codes) gives them.
    pub fn codes(&self) -> String {
        Vec::from_iter(self.arguments.iter().map(|(of, _)| of.to_string())).join(",")
    }

    pub fn literals(&self, notation: &Notation) -> Vec<String> {
        self.arguments.iter().map(|(of, value)| notation.literal(*of, value)).collect()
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
pub fn before_trial_calls(file: &Syntax<'_>, main: &str) -> String {
    let structure = file.structure();
    let defined =
        structure.functions.iter().rfind(|it| it.name == "solution").map_or(0, |it| it.lines[1]);
    let mut later =
        file.top_level().into_iter().filter(|it| it.start_position().row >= defined as usize);
    let trial = later.find(|&it| tries_solution(file, it));
    let lines: Vec<&str> = file.text.lines().collect();
    let (before, after) = lines.split_at(trial.map_or(lines.len(), |it| it.start_position().row));
    format!("{}\n\n{main}{}\n", before.join("\n"), after.join("\n"))
}

/// What a function only holds does not run yet.
fn tries_solution(file: &Syntax<'_>, statement: Node<'_>) -> bool {
    let mut open = vec![statement];
    while let Some(node) = open.pop() {
        if node.kind() == "identifier" && ["solution", "__name__"].contains(&file.text_of(node)) {
            return true;
        }
        // A function that is an argument may well run at once.
        let is_argument = node.parent().is_some_and(|it| it.kind().starts_with("argument"));
        if is_argument || ![FUNCTIONS, LAMBDAS].concat().contains(&node.kind()) {
            open.extend(children(node));
        }
    }
    false
}

#[cfg(test)]
#[test]
fn the_call_comes_after_all_definitions_and_before_the_first_trial() {
    let placed = |language, text: &str| before_trial_calls(&Syntax::of(language, text), "MAIN\n");
    let py = &super::python::LANGUAGE;
    let python =
        "import os\ndef solution(b):\n    return f(b)\ndef f(b):\n    return solution(b)\nX = 1\n";
    assert_eq!(placed(py, python), format!("{python}\nMAIN\n\n"));
    for trial in [
        "print(solution([]))",
        "if X:\n    pass\nelse:\n    solution([])",
        "for b in []:\n    solution(b)",
        "if __name__ == '__main__':\n    f(1)",
    ] {
        assert_eq!(placed(py, &format!("{python}{trial}")), format!("{python}\nMAIN\n{trial}\n"));
    }
    let quoted = format!("{python}'''\nprint(solution([]))\n'''");
    assert_eq!(placed(py, &quoted), format!("{quoted}\n\nMAIN\n\n"));
    let script = "const solution = (b) => f(b);\nconst f = (b) => solution(b);\n";
    let trial = "console.log(solution([]));";
    assert_eq!(
        placed(&super::javascript::LANGUAGE, &format!("{script}{trial}")),
        format!("{script}\nMAIN\n{trial}\n")
    );
}
