//! JavaScript: one Node process, and a fresh function scope for each case.
//!
//! V8 holds the solution to the memory limit itself, and aborts when it is reached.

use super::repro::{Notation, ReproCall, before_trial_calls};
use super::syntax::line_of;
use super::tool::Probe;
use super::{Language, Launch, Source, Syntax};
use crate::messages::message;
use crate::native::os::largest_stack;
use crate::problem::{Outcome, Signature};

pub const LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    tools: &["node", "nodejs"],
    variable: "NODE",
    probe: Probe {
        // Asking for its real path would start it in full, which takes as long as a thousand cases.
        arguments: &["--version"],
        read: |printed| (printed.trim_start_matches('v'), None),
        oldest: [14, 0],
        unset: &["FORCE_COLOR", "NODE_OPTIONS"],
        set: &[],
    },
    how_to_install: |installer| message!("install-javascript", installer),
    as_program,
    as_repro,
    comment: "//",
    can_check_overflows: true,
    prepare,
};

/// V8's own default.
const STACK: u64 = 984 << 10;
/// What Node needs beside its heap.
const RUNTIME_MEMORY: u64 = 192 << 20;

const CHECKED: [&str; 9] = ["+", "-", "*", "&", "|", "^", "<<", ">>", ">>>"];

const LOADER: &str = include_str!("../drivers/javascript/solution-file.cjs");

fn prepare(source: &Source<'_>) -> anyhow::Result<Launch> {
    let checked = source.options.has_overflow_checks.then(|| with_checks(source.syntax));
    let folder = source.unpack(&[
        ("overflow.cjs", include_str!("../drivers/javascript/overflow.cjs")),
        ("driver.cjs", include_str!("../drivers/javascript/driver.cjs")),
        ("sampler.cjs", include_str!("../drivers/javascript/sampler.cjs")),
        ("solution-file.cjs", LOADER),
        ("source.txt", checked.as_deref().unwrap_or(source.text)),
    ])?;
    // V8 must notice an overflow before the real stack ends, or a RangeError becomes a signal.
    let stack = format!("--stack-size={}", STACK.min(largest_stack() / 8 * 7) >> 10);
    let heap = format!("--max-old-space-size={}", source.options.memory >> 20);
    let node = source.tool.command.clone().args([stack, heap]).arg(folder.join("driver.cjs"));
    Ok(Launch {
        allowance: RUNTIME_MEMORY,
        last_words: |printed| {
            let signs = ["out of memory", "invalid size error"];
            signs.iter().any(|words| printed.contains(words)).then_some(Outcome::OutOfMemory)
        },
        trace_starts: &["\n<--- Last few GCs", "\n#\n# Fatal", "FATAL ERROR: "],
        has_own_stack: true,
        ..source.launch(node, "function solution".into())
    })
}

/// The text with a call of `overflow.cjs` for each operator that can lose digits.
fn with_checks(file: &Syntax<'_>) -> String {
    let mut edits = Vec::new();
    for node in file.nodes(&["binary_expression", "augmented_assignment_expression"]) {
        let parts = ["left", "operator"].map(|it| node.child_by_field_name(it));
        let [Some(left), Some(operator)] = parts else { continue };
        let (variable, written) = (file.text_of(left), file.text_of(operator));
        let is_assignment = node.kind() != "binary_expression";
        let sign = if is_assignment { written.trim_end_matches('=') } else { written };
        // An assignment then reads its variable twice, so one with side effects is left alone.
        let is_plain = !["(", "=", "++", "--", "\n"].iter().any(|it| variable.contains(it));
        if !CHECKED.contains(&sign) || is_assignment && !is_plain {
            continue;
        }
        let call = format!(" boardgenChecked({}, '{sign}', ", line_of(operator));
        if is_assignment {
            edits.push((operator.byte_range(), format!("={call}{variable},")));
        } else {
            edits.push((node.start_byte()..node.start_byte(), call));
            edits.push((operator.byte_range(), ",".into()));
        }
        edits.push((node.end_byte()..node.end_byte(), ")".into()));
    }
    file.edited(edits)
}

fn as_program(stem: &str, file: &Syntax<'_>, _: &Signature) -> (String, String) {
    let escape = |text: &str| text.replace('\\', r"\\").replace('`', r"\`").replace("${", r"\${");
    let main = include_str!("../drivers/mains/main.js").replace("THE LOADER", &escape(LOADER));
    (format!("{stem}.js"), main.replacen("THE SOLUTION", &escape(file.text), 1))
}

fn as_repro(file: &Syntax<'_>, _: &str, call: &ReproCall) -> String {
    let main =
        call.fill(include_str!("../drivers/repros/repro.js"), &call.literals(&Notation::JSON));
    before_trial_calls(file, &main)
}
