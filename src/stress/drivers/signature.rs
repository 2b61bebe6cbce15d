//! The types of a solution's parameters and of its result.

use crate::model::Case;
use std::fmt;

/// Of the first three, each holds the values of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scalar {
    /// Of 32 bits.
    Int,
    /// Of 64 bits.
    Long,
    Float,
    Bool,
    String,
}

/// A scalar inside `depth` arrays. `Display` gives the code by which drivers know it, such as `[[I`.
#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub scalar: Scalar,
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub struct Signature {
    /// At least one.
    pub parameters: Vec<Type>,
    pub result: Type,
    pub names: Vec<String>,
    /// The problem's name, if it is a game.
    pub game: Option<&'static str>,
    /// The head of the solution's function, if the types are from there and so may be too narrow for a case.
    pub declared: Option<String>,
}

impl Signature {
    /// A game's solution takes its grids, and returns an integer.
    pub fn of<C: Case>() -> Self {
        let grid = Type { scalar: Scalar::Int, depth: 2 };
        let names: Vec<String> = C::GRID_NAMES.iter().map(|&name| name.into()).collect();
        let result = Type { depth: 0, ..grid };
        Self {
            parameters: vec![grid; names.len()],
            result,
            names,
            game: Some(C::PROBLEM),
            declared: None,
        }
    }

    /// The parameters, each as a language writes it, with commas between them.
    pub fn spelled(&self, spell: impl Fn(Type) -> String) -> String {
        self.parameters.iter().map(|&it| spell(it)).collect::<Vec<_>>().join(", ")
    }
}

impl Type {
    /// Of five names in the order of [`Scalar`], that of this type's.
    pub fn scalar_name(self, names: [&'static str; 5]) -> &'static str {
        names[self.scalar as usize]
    }

    /// As the judge's statements and Java write it.
    pub fn name(self) -> String {
        self.scalar_name(["int", "long", "double", "boolean", "String"]).to_owned()
            + &"[]".repeat(self.depth)
    }

    pub fn is_number(self) -> bool {
        self.depth == 0 && !matches!(self.scalar, Scalar::Bool | Scalar::String)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", "[".repeat(self.depth), self.scalar_name(["I", "J", "D", "Z", "S"]))
    }
}
