//! The target that feeds any bytes to the reader.

use crate::games::format::Format;
use crate::games::model::{Case, Record};
use crate::games::read::Reader;
use crate::games::{AnyGame, with_game};
use crate::problem::read::{Form, ValueReader};
use crate::problem::{Kind, Scalar, Signature};

/// Any bytes give cases or an error, and each valid case is written so that it reads back the same.
pub fn parse(bytes: &[u8]) {
    for game in AnyGame::all() {
        with_game!(game, C => parse_grids::<C>(bytes));
    }
    let list = Kind::Of(Scalar::Int, 1);
    for parameters in [vec![Kind::Mixed], vec![list, Kind::Mixed]] {
        let names = ["a", "b"].map(String::from)[..parameters.len()].into();
        parse_values(
            bytes,
            &Form::of(&Signature {
                parameters,
                result: list,
                names,
                game: None,
                reads_input: false,
            }),
        );
    }
}

fn parse_values(bytes: &[u8], form: &Form) {
    for case in ValueReader::new(bytes, form.clone()) {
        match case {
            Ok(case) => {
                let record = format!(r#"{{"args":[{}]}}"#, case.arguments.join(","));
                assert!(record.parse::<serde_json::Value>().is_ok(), "{record} is no JSON");
                let again = ValueReader::new(record.as_bytes(), form.clone()).next();
                assert_eq!(again.map(|it| it.map(|it| it.arguments)), Some(Ok(case.arguments)));
            }
            Err(error) => assert_printable(&error.to_string()),
        }
    }
}

fn parse_grids<C: Case>(bytes: &[u8]) {
    for entry in Reader::<C, _>::new(bytes) {
        match entry.map(|entry| entry.case) {
            Ok(Ok(case)) => assert_reads_back(&Record::of(case)),
            Ok(Err(invalid)) => assert_printable(&invalid.to_string()),
            Err(error) => assert_printable(&error.to_string()),
        }
    }
}

fn assert_printable(message: &str) {
    assert!(!message.chars().any(char::is_control), "{message:?} could drive a terminal");
}

/// Reading runs the validator, so this also shows that the case is valid.
pub(super) fn assert_reads_back<C: Case>(record: &Record<C>) {
    let answer = Some(i64::from(record.expected));
    for (format, answer) in [(Format::Json, answer), (Format::Args, answer), (Format::Text, None)] {
        let mut text = Vec::new();
        format.write(&mut text, record);
        let read: Vec<_> = Reader::new(&text[..])
            .map(|entry| entry.map(|entry| (entry.case, entry.expected)))
            .collect();
        assert_eq!(read, [Ok((Ok(record.case.clone()), answer))]);
    }
    assert_eq!(C::decode(&record.case.encode()), record.case, "a fuzzer cannot express this case");
}
