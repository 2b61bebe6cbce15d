//! Numbers, booleans and strings, as JSON and the judge's languages write them.

use super::error::{Found, ReadError};
use super::text::Text;
use crate::messages::escape::quote;
use crate::messages::message;
use crate::problem::Scalar;
use serde_json::Value;
use std::io::Read;

/// Blogs and word processors curl quotes.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// No solution takes all but the first two, and they must not be passed over as prose.
const WORDS: [&str; 9] =
    ["true", "false", "null", "none", "nil", "nan", "inf", "infinity", "undefined"];

pub fn closing_quote(opening: char) -> Option<char> {
    QUOTES.iter().find(|pair| pair.0 == opening).map(|pair| pair.1)
}

/// What this JSON starts with, unless that is a bracket. Any number counts as a float.
pub fn first_in(json: &str) -> Option<Scalar> {
    match json.bytes().next()? {
        b'[' | b']' => None,
        b'"' => Some(Scalar::String),
        b't' | b'f' => Some(Scalar::Bool),
        _ => Some(Scalar::Float),
    }
}

pub fn is_next(text: &mut Text<impl Read>) -> bool {
    text.is_at_number()
        || text.peek().and_then(closing_quote).is_some()
        || WORDS.contains(&&*text.look_ahead(Text::word).to_lowercase())
}

/// Takes one, and appends its JSON.
pub fn write(text: &mut Text<impl Read>, json: &mut String) -> Result<(), ReadError> {
    let place = text.cursor.place;
    if text.is_at_number() {
        let written = number(text);
        let error = || place.error(message!("read-no-number", text = quote(written)));
        return write_number(written, json).ok_or_else(error);
    } else if text.peek().and_then(closing_quote).is_some() {
        *json += &Value::from(string(text)?).to_string();
        return Ok(());
    }
    match text.found() {
        Found::Text(word) if WORDS[..2].contains(&&*word.to_lowercase()) => {
            *json += &word.to_lowercase();
            Ok(())
        }
        found => Err(place.unexpected(message!("wanted-value"), found)),
    }
}

/// Takes all that seems to belong to a number.
fn number(text: &mut Text<impl Read>) -> &str {
    let start = text.cursor;
    loop {
        text.skip_while(|next| next.is_ascii_alphanumeric() || matches!(next, '_' | '.'));
        let goes_on = matches!(text.peek(), Some('-' | '+' | '\''))
            && text.peek_second().is_some_and(|next| next.is_ascii_digit());
        if !goes_on {
            return text.since(start).unwrap_or_default();
        }
        text.take();
    }
}

fn write_number(written: &str, json: &mut String) -> Option<()> {
    // It may be octal, or the thousands of the number before it.
    if let [b'0', b'0'..=b'9', ..] = written.trim_start_matches('-').as_bytes() {
        return None;
    } else if written != "-0" && written.parse::<i64>().is_ok() {
        *json += written;
        return Some(());
    }
    let plain = written.replace(['_', '\''], "").to_lowercase();
    let whole = plain.strip_suffix('.').unwrap_or(&plain).trim_end_matches(['l', 'u', 'n']);
    let number = if let Some((sign @ ("" | "-"), digits)) = whole.split_once("0x") {
        i64::from_str_radix(&format!("{sign}{digits}"), 16).ok()?.into()
    } else if whole.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') {
        whole.parse::<i64>().ok()?.into()
    } else {
        serde_json::Number::from_f64(plain.trim_end_matches(['f', 'd']).parse().ok()?)?
    };
    *json += &number.to_string();
    Some(())
}

/// Takes a string up to its closing quote, even if it has a mistake. Only its escapes are changed.
pub fn string(text: &mut Text<impl Read>) -> Result<String, ReadError> {
    let place = text.cursor.place;
    let closer = text.take().and_then(closing_quote).unwrap_or('"');
    let mut string = String::new();
    let mut mistake = None;
    loop {
        let start = text.cursor;
        text.skip_while(|next| next != closer && next != '\\' && next != '\n');
        if matches!(text.peek(), None | Some('\n')) {
            return Err(place.error(message!("read-open-string")));
        }
        match text.since(start) {
            Some(part) => string += part,
            None => mistake = Some(place.error(message!("read-not-utf8"))),
        }
        let start = text.cursor;
        match text.take() {
            Some('\\') => match escape(text) {
                Some(symbol) => string.push(symbol),
                None => {
                    let text = text.since(start).unwrap_or_default();
                    let text = quote(&text[text.len().min(1)..]);
                    mistake = Some(start.place.error(message!("read-escape", text)));
                }
            },
            _ => return mistake.map_or(Ok(string), Err),
        }
    }
}

/// After a backslash. The languages disagree about any other escape.
fn escape(text: &mut Text<impl Read>) -> Option<char> {
    if text.peek()?.is_digit(8) {
        return char::from_u32(digits(text, 8, 1, 3)?);
    }
    let code = match text.take()? {
        own @ ('\\' | '"' | '\'' | '/' | '$') => own.into(),
        'x' => digits(text, 16, 2, 2)?,
        'U' => digits(text, 16, 8, 8)?,
        'u' if text.take_if(|next| next == '{').is_some() => {
            digits(text, 16, 1, 6).filter(|_| text.take_if(|next| next == '}').is_some())?
        }
        'u' => match digits(text, 16, 4, 4)? {
            high @ 0xd800..0xdc00 => {
                text.take_if(|next| next == '\\').and(text.take_if(|next| next == 'u'))?;
                let low = digits(text, 16, 4, 4)?;
                return char::decode_utf16([high as u16, low as u16]).next()?.ok();
            }
            code => code,
        },
        // These stand for the codes from 7 on.
        letter => 7 + "abtnvfr".find(letter)? as u32,
    };
    char::from_u32(code)
}

fn digits(text: &mut Text<impl Read>, radix: u32, fewest: usize, most: usize) -> Option<u32> {
    let digits: String = (0..most).map_while(|_| text.take_if(|it| it.is_digit(radix))).collect();
    u32::from_str_radix(&digits, radix).ok().filter(|_| digits.len() >= fewest)
}
