//! The cases of a problem file, as records or as people copy them.
//!
//! Records are lines of JSON, alone or in an array. Anything else is values in JSON or as Python writes them,
//! among words that are passed over: the arguments in order, and then perhaps the answer. A blank line ends such
//! a case.

use crate::messages::escape::quote;
use crate::messages::{Message, message};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

pub struct Written {
    pub arguments: Vec<Value>,
    pub expected: Option<Value>,
}

pub fn read(bytes: &[u8], arity: usize) -> Result<Vec<Written>, Message> {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if is_garbled || text.contains('\0') {
        return Err(message!("read-not-utf8"));
    }
    let text: String = text.nfc().collect();
    let mut cases = Vec::new();
    let mut loose = Vec::new();
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let word =
            rest.split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap_or_default();
        let is_ordinal =
            first.is_ascii_digit() && !word.bytes().all(|it| it.is_ascii_digit() || it == b'e');
        let starts_number = first.is_ascii_digit()
            || first == '-' && rest[1..].starts_with(|it: char| it.is_ascii_digit());
        if "[{\"'".contains(first)
            || starts_number && !is_ordinal
            || ["true", "false", "True", "False"].contains(&word)
        {
            let (value, length) =
                value_at(rest).ok_or_else(|| message!("read-call-value", text = quote(rest)))?;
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
                && rest.trim_start_matches([' ', '\t', '\r']).starts_with('\n')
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
        "solution([\"한 \\\"글\\\"\", true], -2)",
    ] {
        assert_eq!(as_text(text).as_deref(), Ok(case), "{text}");
        assert_eq!(as_text(&format!("{text}\n\n{text}")), Ok(case.repeat(2)), "{text}");
    }
    assert!(["[1, 2", "[1] 2 3 4", "[1]", "{}"].iter().all(|text| as_text(text).is_err()));
}
