//! A user's file, with the structure that a parser has found in it.
//!
//! The command line parses with tree-sitter, and the page with its editor's parser. Lines count from 1.

use serde::Deserialize;

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Code {
    /// The user's name for it.
    pub file: String,
    pub source: String,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, as = "Option<Structure>"))]
    pub structure: Structure,
}

/// Each list is in the order in which its entries start.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Structure {
    pub functions: Vec<Function>,
    pub loops: Vec<Loop>,
    /// The name that is called, and the line.
    pub calls: Vec<(String, u32)>,
}

/// The first line and the last.
pub type Lines = [u32; 2];

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Definition"))]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    pub lines: Lines,
}

/// Its texts have spaces for comments and strings.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Loop {
    pub lines: Lines,
    /// Such as `while (k < 9)`, also where that comes after the body.
    pub head: String,
    pub statements: Vec<String>,
}

impl Loop {
    /// Whether it makes this call in each turn. The head of a `for` may be worked out only once.
    pub fn repeats(&self, name: &str, line: u32) -> bool {
        let is_in_head =
            line == self.lines[0] && self.head.starts_with("for") && self.head.contains(name);
        holds(self.lines, line) && !is_in_head
    }
}

impl Structure {
    /// The name of the innermost function that has this line in it.
    pub fn function_around(&self, line: u32) -> Option<&str> {
        self.functions.iter().rfind(|it| holds(it.lines, line)).map(|it| &*it.name)
    }

    /// The lines that call this function.
    pub fn calls_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = u32> {
        self.calls.iter().filter(move |(called, _)| called == name).map(|&(_, line)| line)
    }

    /// Whether a function may call itself, directly or through others.
    pub fn has_recursion(&self) -> bool {
        let call = |(called, line): &(String, u32)| {
            Some([self.function_around(*line)?.to_owned(), called.clone()])
        };
        let mut calls = Vec::from_iter(self.calls.iter().filter_map(call));
        // A call that leads to no further one is on no cycle.
        while let Some(at) =
            calls.iter().position(|[_, called]| calls.iter().all(|it| it[0] != *called))
        {
            calls.swap_remove(at);
        }
        !calls.is_empty()
    }

    /// The names that `solution` gives so many parameters, or else numbers.
    pub fn parameters(&self, count: usize) -> Vec<String> {
        let fits = |it: &&Function| it.name == "solution" && it.parameters.len() == count;
        let numbered = || (1..=count).map(|number| format!("arg{number}")).collect();
        self.functions.iter().find(fits).map_or_else(numbered, |it| it.parameters.clone())
    }
}

pub fn holds([first, last]: Lines, line: u32) -> bool {
    (first..=last).contains(&line)
}
