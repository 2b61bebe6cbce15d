//! The macros that tell the adapter for C++ how the problem calls a solution.

use crate::problem::{Scalar, Signature, Type};

pub fn defined(macros: &[(&str, String)]) -> String {
    macros.iter().map(|(name, value)| format!("#define BOARDGEN_{name} {value}\n")).collect()
}

pub fn for_cpp(signature: &Signature) -> String {
    let count = signature.names.len();
    let slots = |before: &str| {
        Vec::from_iter((0..count).map(|at| format!("{before}boardgen_{at}"))).join(", ")
    };
    let has_strings = signature.types().any(|it| it.scalar == Scalar::String);
    defined(&[
        ("COUNT", count.to_string()),
        ("SLOTS", slots("")),
        ("SLOT_CLASSES", slots("class ")),
        ("PARAMETERS", Vec::from_iter(signature.types().map(cpp_type)).join(", ")),
        ("HAS_STRINGS", u8::from(has_strings).to_string()),
        // A game's grid may be of whatever a macro has made of `int`.
        ("INT_SIZE", if signature.game.is_some() { "sizeof(int)" } else { "4" }.into()),
    ])
}

pub fn cpp_type(it: Type) -> String {
    let scalar = it.scalar_name(["int", "long long", "double", "bool", "std::string"]);
    format!("{}{scalar}{}", "std::vector<".repeat(it.depth), ">".repeat(it.depth))
}

/// As a solution writes it.
pub fn cpp_name(it: Type) -> String {
    cpp_type(it).replace("std::", "")
}
