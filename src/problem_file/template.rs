//! A problem file to fill in, for a solution's signature.

use crate::messages::message;
use crate::problem::{Kind, Scalar, Signature};
use serde_json::Value;

/// A parameter of another language may have one of these names, which the file cannot use.
const RESERVED: &str = "and as assert async await def del elif except from global import in is lambda nonlocal not or \
                        pass raise random range with yield";
const A_NUMBER: &str = "random.randint(..., ...)";

/// Each example has the arguments and then the answer. Every limit is left as `...`, so the file fails until it is
/// filled in.
pub fn template(signature: &Signature, examples: &[Vec<Value>]) -> String {
    let names = Vec::from_iter(signature.names.iter().map(|it| in_python(it)));
    let mut text =
        format!("import random\n\n\ndef generate():\n    # {}\n", message!("new-generate"));
    for (name, &kind) in names.iter().zip(&signature.parameters) {
        text += &drawing(name, kind);
    }
    let names = names.join(", ");
    text += &format!("    return {names}\n\n\ndef solution({names}):\n");
    text += &format!("    # {}\n    raise NotImplementedError\n\n\n", message!("new-solution"));
    text += &format!("# {}\nexamples = [\n", message!("new-examples"));
    for row in examples {
        text += &format!("    ({}),\n", listed(row));
    }
    text + "]\n"
}

fn in_python(name: &str) -> String {
    let name = name.replace(|it: char| !it.is_alphanumeric(), "_");
    if RESERVED.split(' ').any(|it| it == name) { name + "_" } else { name }
}

/// The lines that draw one argument. Its rows are equally long.
fn drawing(name: &str, kind: Kind) -> String {
    let Kind::Of(scalar, depth) = kind else { return format!("    {name} = ...\n") };
    let mut value = match scalar {
        Scalar::Int | Scalar::Long => A_NUMBER.into(),
        Scalar::Float => "random.uniform(..., ...)".into(),
        Scalar::Bool => "random.choice([False, True])".into(),
        Scalar::String => {
            format!(r#""".join(random.choices("abcdefghijklmnopqrstuvwxyz", k={A_NUMBER}))"#)
        }
    };
    let lengths =
        Vec::from_iter((0..depth).map(|level| format!("{name}_{}length", "row_".repeat(level))));
    for length in lengths.iter().rev() {
        value = format!("[{value} for _ in range({length})]");
    }
    let lines = lengths.iter().map(|length| format!("    {length} = {A_NUMBER}\n"));
    String::from_iter(lines) + &format!("    {name} = {value}\n")
}

fn listed(values: &[Value]) -> String {
    let literal = |value: &Value| match value {
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::Array(items) => format!("[{}]", listed(items)),
        other => other.to_string(),
    };
    Vec::from_iter(values.iter().map(literal)).join(", ")
}
