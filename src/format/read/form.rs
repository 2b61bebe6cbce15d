//! What the reader knows about a problem.

use crate::model::Case;

#[derive(Clone)]
pub struct Form {
    /// The name that its records must have. A file may be renamed, so its problem has none.
    pub problem: Option<&'static str>,
    /// At least one, in the judge's order.
    pub parameters: Vec<Parameter>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    /// Words in lower case that name it even as a part of a longer one.
    pub words: Vec<&'static str>,
}

impl Form {
    pub fn of_game<C: Case>() -> Self {
        let parameter = |(at, &name): (usize, &&'static str)| {
            let others = C::GRID_WORDS.get(at).copied().unwrap_or_default();
            Parameter { name: name.into(), words: [&[name], others].concat() }
        };
        let parameters = C::GRID_NAMES.iter().enumerate().map(parameter).collect();
        Self { problem: Some(C::PROBLEM), parameters }
    }

    pub fn arity(&self) -> usize {
        self.parameters.len()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|parameter| parameter.name.as_str())
    }

    /// The parameter that a word names, also as a part of `myGrid2` or with a Korean particle after it.
    pub fn name_of(&self, word: &str) -> Option<usize> {
        let mut spaced = String::new();
        for (symbol, before) in word.chars().zip(" ".chars().chain(word.chars())) {
            if !symbol.is_ascii_alphabetic() || symbol.is_uppercase() && before.is_lowercase() {
                spaced.push(' ');
            }
            if symbol.is_ascii_alphabetic() {
                spaced.push(symbol.to_ascii_lowercase());
            }
        }
        let has = |name: &&str| match name.is_ascii() {
            true => {
                spaced.split(' ').any(|part| part == *name || part.strip_suffix('s') == Some(name))
            }
            false => word.contains(name),
        };
        let is_named = |&at: &usize| {
            self.parameters[at].name == word || self.parameters[at].words.iter().any(has)
        };
        let named: Vec<usize> = (0..self.arity()).filter(is_named).collect();
        if let [only] = named[..] { Some(only) } else { None }
    }
}
