//! The cases of a problem file, as records or as people copy them.
//!
//! Records are lines of JSON, alone or in an array. Anything else is values in JSON or as Python writes them,
//! among words that are passed over: the arguments in order, and then perhaps the answer. A blank line ends such
//! a case.

use super::Problem;
use crate::format::read::text::is_in_word;
use crate::messages::escape::quote;
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::drivers::Kind;
use crate::stress::source::Input;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

pub struct Written {
    pub arguments: Vec<Value>,
    pub expected: Option<Value>,
}

impl<E: From<Message>> Problem<'_, E> {
    /// The cases in a text, each with the answer that came with it. One that is invalid is an `Err`.
    pub fn read(&self, text: &[u8]) -> Result<Vec<Result<Call, Message>>, E> {
        let wanted = self.types.in_words(&self.parameters, Kind::name);
        let mut cases = Vec::new();
        for written in read(text, self.parameters.len())? {
            let call = Call::new(&written.arguments).ok().filter(|call| self.types.may_hold(call));
            cases.push(match call {
                None => Err(message!("problem-case-types", wanted = &wanted)),
                Some(call) if !self.generator.borrow_mut().accepts(&call)? => {
                    Err(message!("problem-case-invalid", case = call.in_short()))
                }
                Some(call) => {
                    let expected = written.expected.map(|it| self.types.as_expected(it).into());
                    Ok(Call { expected, ..call })
                }
            });
        }
        Ok(cases)
    }
}

fn read(bytes: &[u8], arity: usize) -> Result<Vec<Written>, Message> {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if is_garbled || text.contains('\0') {
        return Err(message!("read-not-utf8"));
    }
    let text: String = text.replace("\r\n", "\n").replace('\r', "\n").nfc().collect();
    let mut cases = Vec::new();
    let mut loose = Vec::new();
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let word = rest.split(|it| !is_in_word(it)).next().unwrap_or_default();
        if starts_a_value(rest, word) {
            let (value, length) =
                value_at(rest).ok_or_else(|| message!("read-call-value", text = quote(rest)))?;
            if is_part_of_a_formula(&text[..text.len() - rest.len()], &rest[length..]) {
                return Err(message!("read-call-formula", text = quote(rest)));
            }
            rest = &rest[length..];
            match value {
                Value::Object(_) => cases.push(record(value, arity)?),
                Value::Array(items) if items.first().is_some_and(Value::is_object) => {
                    for item in items {
                        cases.push(record(item, arity)?);
                    }
                }
                value => loose.push(value),
            }
        } else {
            rest = &rest[word.len().max(first.len_utf8())..];
            if first == '\n'
                && rest.trim_start_matches([' ', '\t']).starts_with('\n')
                && loose.len() >= arity
            {
                cases.push(split(std::mem::take(&mut loose), arity)?);
            }
        }
    }
    if !loose.is_empty() {
        cases.push(split(loose, arity)?);
    }
    Ok(cases)
}

/// `word` is the letters and digits at the start of the text.
fn starts_a_value(text: &str, word: &str) -> bool {
    let suffix = word.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_ordinal = !suffix.is_ascii() || ["st", "nd", "rd", "th"].contains(&suffix);
    let is_number =
        text.strip_prefix('-').unwrap_or(text).starts_with(|it: char| it.is_ascii_digit());
    text.starts_with(['[', '{', '"', '\''])
        || is_number && !is_ordinal
        || ["true", "false", "True", "False"].contains(&word)
}

/// Whether the value between these texts is not all of what was meant, as in `.5`, `−2`, `10**9` or `[0] * 5`.
fn is_part_of_a_formula(before: &str, after: &str) -> bool {
    let next = after.trim_start_matches(' ');
    let operand = next.trim_start_matches(['*', '^', '+', '/', '<', '×', ' ']);
    let has_operator = operand.len() < next.len()
        && operand.starts_with(|it: char| it.is_ascii_digit() || it == '[');
    has_operator || before.ends_with(['.', '−', '–']) || after.starts_with('_')
}

/// The value at the start of a text, and its length there. Python's quotes and booleans become JSON's.
fn value_at(text: &str) -> Option<(Value, usize)> {
    let mut json = String::new();
    let mut depth = 0;
    let mut quote = None;
    let mut symbols = text.char_indices().peekable();
    while let Some((_, symbol)) = symbols.next() {
        match (quote, symbol) {
            (Some(_), '\\') => match symbols.next()?.1 {
                '\'' => json.push('\''),
                other => json.extend(['\\', other]),
            },
            (Some(open), _) if symbol == open => {
                quote = None;
                json.push('"');
            }
            (Some(_), '"') => json += "\\\"",
            (Some(_), _) => json.push(symbol),
            (None, '"' | '\'') => {
                quote = Some(symbol);
                json.push('"');
            }
            (None, _) => {
                depth += i32::from("[{".contains(symbol)) - i32::from("]}".contains(symbol));
                json.push(if symbol.is_whitespace() { ' ' } else { symbol.to_ascii_lowercase() });
            }
        }
        let (end, next) = symbols.peek().copied().unwrap_or((text.len(), ' '));
        let goes_on =
            !"\"']}".contains(symbol) && (next.is_ascii_alphanumeric() || ".+-".contains(next));
        if quote.is_none() && depth == 0 && !goes_on {
            return Some((json.parse().ok()?, end));
        }
    }
    None
}

fn record(mut value: Value, arity: usize) -> Result<Written, Message> {
    let mut field = |name| value.get_mut(name).map(Value::take).filter(|it| !it.is_null());
    let Some(Value::Array(arguments)) = field("args") else {
        return Err(message!("read-missing-field", name = "args"));
    };
    if arguments.len() != arity {
        return Err(message!("read-call-count", count = arguments.len(), arity));
    }
    Ok(Written { arguments, expected: field("expected") })
}

fn split(mut values: Vec<Value>, arity: usize) -> Result<Written, Message> {
    if values.len() != arity && values.len() != arity + 1 {
        return Err(message!("read-call-count", count = values.len(), arity));
    }
    let expected = values.split_off(arity).pop();
    Ok(Written { arguments: values, expected })
}

#[cfg(test)]
#[test]
fn a_case_reads_the_same_however_it_is_written() {
    let as_text = |text: &str| {
        let cases = read(text.as_bytes(), 2).map_err(|it| it.to_string())?;
        Ok::<_, String>(
            cases.into_iter().map(|it| Value::from(it.arguments).to_string()).collect::<String>(),
        )
    };
    let case = r#"[["한 \"글\"",true],-2]"#;
    for text in [
        r#"{"problem":"p","args":[["한 \"글\"",true],-2],"expected":1}"#,
        "\u{feff}[\"한 \\\"글\\\"\",true]\r\n-2\r\n7\r\n",
        "words2 = ['\u{1112}\u{1161}\u{11ab} \"글\"',\u{a0}True]\n\nk = -2",
        "입력값 〉\t[\"한 \\\"글\\\"\", true], -2\n기댓값 〉\t5",
        "[\"한 \\\"글\\\"\",true]\r-2\r\r",
        "solution([\"한 \\\"글\\\"\", true], -2)",
    ] {
        assert_eq!(as_text(text).as_deref(), Ok(case), "{text}");
        assert_eq!(as_text(&format!("{text}\n\n{text}")), Ok(case.repeat(2)), "{text}");
    }
    let broken = ["[1, 2", "[1] 2 3 4", "[1]", "{}"];
    let unclear = ["1, .5", "1, −2", "1, 10**9", "[0] * 5, 3", "1, 1_000, 2", "1, 1000L, 2"];
    for text in broken.into_iter().chain(unclear) {
        assert!(as_text(text).is_err(), "{text}");
    }
}
