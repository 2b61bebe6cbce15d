//! The macros that tell the adapters for C and C++ a solution's types.

use super::{Scalar, Signature, Type};

/// Those that both adapters need, and then an adapter's `own`.
pub fn defined(signature: &Signature, own: &[(&str, String)]) -> String {
    let has = |scalar| {
        let mut types = signature.parameters.iter().chain([&signature.result]);
        u8::from(types.any(|it| it.scalar == scalar)).to_string()
    };
    let shared = [("HAS_FLOATS", has(Scalar::Float)), ("HAS_STRINGS", has(Scalar::String))];
    let macros = shared.iter().chain(own);
    macros.map(|(name, value)| format!("#define BOARDGEN_{name} {value}\n")).collect()
}

pub fn for_cpp(signature: &Signature) -> String {
    let own = [
        ("PARAMETERS", signature.spelled(cpp_type)),
        ("RESULT", result_type(signature.result, cpp_type)),
    ];
    defined(signature, &own)
}

pub fn cpp_type(it: Type) -> String {
    let scalar = it.scalar_name(["int", "long long", "double", "bool", "std::string"]);
    format!("{}{scalar}{}", "std::vector<".repeat(it.depth), ">".repeat(it.depth))
}

/// The type of the variable that takes the result. A solution that should return an `int` may return any
/// number, and is judged by its value.
pub fn result_type(result: Type, spell: fn(Type) -> String) -> String {
    if result.is_number() && result.scalar != Scalar::Long {
        "long double".into()
    } else {
        spell(result)
    }
}
