//! The types of a solution's parameters and of its result.

use super::Kind;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Type {
    pub scalar: Scalar,
    pub depth: usize,
}

/// How a problem calls a solution.
#[derive(Clone, Debug)]
pub struct Signature {
    /// What the problem's arguments have been seen to hold. There is at least one.
    pub parameters: Vec<Kind>,
    pub result: Kind,
    pub names: Vec<String>,
    /// The problem's name, if it is a game.
    pub game: Option<&'static str>,
    /// Whether its solutions are whole programs. Their input then counts as one string, and so does their output.
    pub reads_input: bool,
}

impl Signature {
    /// The narrowest types for the parameters.
    pub fn types(&self) -> impl Iterator<Item = Type> {
        self.parameters.iter().map(|kind| kind.as_type().unwrap_or(Type::INT))
    }

    /// Those types as drivers know them, such as `[I,J`.
    pub fn codes(&self) -> String {
        Vec::from_iter(self.types().map(|it| it.to_string())).join(",")
    }

    /// Such as `int[] prices, int days`.
    pub fn named_parameters(&self) -> String {
        let named = |(name, kind): (&String, &Kind)| format!("{} {name}", kind.name());
        self.names.iter().zip(&self.parameters).map(named).collect::<Vec<_>>().join(", ")
    }

    pub fn head(&self, spell: Spelling) -> String {
        head(self.types().map(Some), self.result.as_type(), spell)
    }
}

/// How a language writes a parameter of a type. In C, the lengths of an array follow it.
pub type Spelling = fn(Type) -> String;

/// Such as `solution(int[], int) → long`.
pub fn head(
    parameters: impl Iterator<Item = Option<Type>>,
    result: Option<Type>,
    spell: Spelling,
) -> String {
    let name = |it: Option<Type>| it.map_or("?".into(), spell);
    let (parameters, result) = (Vec::from_iter(parameters.map(name)).join(", "), name(result));
    format!("solution({parameters}) → {}", result.split(", ").next().unwrap_or_default())
}

impl Type {
    pub const INT: Self = Self { scalar: Scalar::Int, depth: 0 };

    /// The type that has this code.
    pub fn parse(code: &str) -> Option<Self> {
        Self::as_deep_as(code).find(|it| it.to_string() == code)
    }

    /// The type that has this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::as_deep_as(name).find(|it| it.name() == name.replace(' ', ""))
    }

    fn as_deep_as(text: &str) -> impl Iterator<Item = Self> {
        let scalars = [Scalar::Int, Scalar::Long, Scalar::Float, Scalar::Bool, Scalar::String];
        let depth = text.matches('[').count();
        scalars.into_iter().map(move |scalar| Self { scalar, depth })
    }

    /// Of five names in the order of [`Scalar`], that of this type's.
    pub fn scalar_name(self, names: [&'static str; 5]) -> &'static str {
        names[self.scalar as usize]
    }

    /// As the judge's statements and Java write it.
    pub fn name(self) -> String {
        self.scalar_name(["int", "long", "double", "boolean", "String"]).to_owned()
            + &"[]".repeat(self.depth)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", "[".repeat(self.depth), self.scalar_name(["I", "J", "D", "Z", "S"]))
    }
}
