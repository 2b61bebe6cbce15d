//! From items to cases.
//!
//! A record is a case by itself. Other cases are spread over several items: perhaps N, then each of
//! the problem's grids, then perhaps the answer. Labels say which grid is which, and otherwise their
//! order does.

use super::Entry;
use super::error::{Found, Mistake, Place, ReadError, Wanted};
use super::grammar::{Body, Item, Parser, Value, not_a_cell};
use super::lexer::Kind;
use crate::model::{Case, Invalid, Rule};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::Read;
use std::marker::PhantomData;

const ANSWER_LABELS: [&str; 7] =
    ["기댓값", "기대값", "expected", "answer", "result", "return", "output"];

type Rows = Vec<Vec<i64>>;

/// A case as it was written, before validation.
#[derive(Default)]
struct Written {
    grids: Vec<Rows>,
    stated_size: Option<i64>,
    expected: Option<i64>,
}

/// An item, by what it is to a case.
enum Element {
    Record(Vec<(String, Value)>),
    Grid(Rows),
    Row(Vec<i64>),
    /// Alone on its line: N before rows, or the answer after literals.
    Number(i64),
    Size(i64),
    Answer(i64),
}

/// An element, and where it stands.
struct Located {
    element: Element,
    place: Place,
    /// Which of the problem's grids its label names.
    grid: Option<usize>,
}

/// The cases of one input. It ends after the first error.
pub struct Reader<C, R> {
    parser: Parser<R>,
    ahead: Vec<Located>,
    cases_read: usize,
    is_done: bool,
    problem: PhantomData<C>,
}

impl<C: Case, R: Read> Iterator for Reader<C, R> {
    type Item = Result<Entry<C>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        self.cases_read += 1;
        self.parser.start_case();
        let entry = self.entry().map_err(|error| error.in_case(self.cases_read)).transpose();
        self.is_done = !matches!(entry, Some(Ok(_)));
        entry
    }
}

impl<C: Case, R: Read> Reader<C, DecodeReaderBytes<R, Vec<u8>>> {
    /// The input is UTF-8, or UTF-16 where a byte order mark says so.
    pub fn new(input: R) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self::of_utf8(decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(input))
    }
}

impl<C: Case, R: Read> Reader<C, R> {
    /// This spares the web page the decoder's tables.
    pub fn of_utf8(input: R) -> Self {
        Self {
            parser: Parser::new(input),
            ahead: Vec::new(),
            cases_read: 0,
            is_done: false,
            problem: PhantomData,
        }
    }

    fn entry(&mut self) -> Result<Option<Entry<C>>, ReadError> {
        let Some(first) = self.take()? else { return Ok(None) };
        let place = first.place;
        let written = match first.element {
            Element::Record(fields) => record::<C>(place, fields)?,
            Element::Answer(_) => return Err(place.error(Mistake::AnswerWithoutCase)),
            _ => {
                self.ahead.push(first);
                self.loose_case(place)?
            }
        };
        let case = C::from_grids(&written.grids).and_then(|case| match written.stated_size {
            Some(stated) if stated != case.size() as i64 => {
                Err(Invalid::new(C::GRID_NAMES[0], Rule::StatedSize { stated, side: case.size() }))
            }
            _ => Ok(case),
        });
        Ok(Some(Entry {
            number: self.cases_read,
            line: place.line,
            case,
            expected: written.expected,
            #[cfg(feature = "page")]
            grids: written.grids,
        }))
    }

    /// A case that is no record: perhaps N, then each grid, then perhaps the answer.
    fn loose_case(&mut self, start: Place) -> Result<Written, ReadError> {
        let mut written = Written::default();
        let mut grids: Vec<Option<Rows>> = vec![None; C::GRID_NAMES.len()];
        let mut ends_in_literal = false;
        while let Some(lacking) = grids.iter().position(Option::is_none) {
            let no_grid = || Mistake::MissingGrid {
                name: C::GRID_NAMES[lacking],
                problem: C::PROBLEM,
                names: C::GRID_NAMES,
            };
            let mut next = self.take()?.ok_or_else(|| start.error(no_grid()))?;
            if let Element::Number(size) | Element::Size(size) = next.element {
                if written.stated_size.replace(size).is_some_and(|before| before != size) {
                    return Err(next.place.error(Mistake::SizesDisagree));
                }
                let after = self.take()?.ok_or_else(|| next.place.error(no_grid()))?;
                next = Located { grid: after.grid.or(next.grid), ..after };
            }
            let slot = next.grid.unwrap_or(lacking);
            let grids_to_come = grids.iter().filter(|grid| grid.is_none()).count() - 1;
            ends_in_literal = matches!(next.element, Element::Grid(_));
            let rows = match next.element {
                Element::Grid(rows) => rows,
                Element::Row(first) => {
                    self.rows(first, next.place, written.stated_size, grids_to_come)?
                }
                _ => return Err(next.place.error(no_grid())),
            };
            if grids[slot].replace(rows).is_some() {
                let (name, missing) = (C::GRID_NAMES[slot], Box::new(no_grid()));
                return Err(next.place.error(Mistake::RepeatedGrid { name, missing }));
            }
        }
        written.grids = grids.into_iter().flatten().collect();
        written.expected = self.answer(ends_in_literal)?;
        Ok(written)
    }

    /// The rows of one grid. A blank line ends a square grid, unless all rows have one between them.
    fn rows(
        &mut self,
        first: Vec<i64>,
        start: Place,
        size: Option<i64>,
        grids_to_come: usize,
    ) -> Result<Rows, ReadError> {
        let side = size.and_then(|size| usize::try_from(size).ok()).unwrap_or(first.len());
        let (mut rows, mut last_line, mut is_double_spaced) = (vec![first], start.line, true);
        while let Some(next) = self.take()? {
            let follows_blank = next.place.line > last_line + 1;
            let is_complete =
                rows.len() >= side && (grids_to_come > 0 || follows_blank && !is_double_spaced);
            match next.element {
                Element::Row(row) if !is_complete && next.grid.is_none() => rows.push(row),
                _ => {
                    self.ahead.push(next);
                    break;
                }
            }
            (last_line, is_double_spaced) = (next.place.line, is_double_spaced && follows_blank);
        }
        Ok(rows)
    }

    /// A labelled answer, or a bare number after a literal that is not the N of rows below it.
    fn answer(&mut self, after_literal: bool) -> Result<Option<i64>, ReadError> {
        let Some(next) = self.take()? else { return Ok(None) };
        match next.element {
            Element::Answer(answer) => return Ok(Some(answer)),
            Element::Number(answer) if after_literal => {
                let after = self.take()?;
                let heads_rows = matches!(after, Some(Located { element: Element::Row(_), .. }));
                self.ahead.extend(after);
                if !heads_rows {
                    return Ok(Some(answer));
                }
            }
            _ => {}
        }
        self.ahead.push(next);
        Ok(None)
    }

    fn take(&mut self) -> Result<Option<Located>, ReadError> {
        match self.ahead.pop() {
            Some(located) => Ok(Some(located)),
            None => self.parser.item()?.map(classify::<C>).transpose(),
        }
    }
}

fn classify<C: Case>(Item { label, place, body }: Item) -> Result<Located, ReadError> {
    let is_named = |word: &String, name: &str| word.replace('_', "") == name.replace('_', "");
    let grid = label
        .iter()
        .rev()
        .find_map(|word| C::GRID_NAMES.iter().position(|name| is_named(word, name)));
    let last_word = label.last().map(String::as_str);
    let element = match body {
        Body::Value(Value::Object(_, fields)) => Element::Record(fields),
        Body::Value(Value::List(_, values))
            if matches!(values.first(), Some(Value::Integer(_))) =>
        {
            Element::Row(cells(place, values)?)
        }
        Body::Value(value) => Element::Grid(rows(place, value)?),
        Body::Row(row) => match (&row[..], last_word) {
            (&[answer], Some(word)) if ANSWER_LABELS.contains(&word) => Element::Answer(answer),
            (&[size], Some("n")) => Element::Size(size),
            (_, Some(_)) if grid.is_none() && last_word != Some("입력값") => {
                return Err(place.error(Mistake::UnknownLabel(label.join(" "))));
            }
            (&[number], _) => Element::Number(number),
            _ => Element::Row(row),
        },
    };
    Ok(Located { element, place, grid })
}

fn record<C: Case>(place: Place, mut fields: Vec<(String, Value)>) -> Result<Written, ReadError> {
    let mut field = |name: &'static str| {
        let mut values = fields.extract_if(.., |(key, _)| key == name).map(|(_, value)| value);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(place.error(Mistake::RepeatedField(name))),
            (Some(Value::Other(token)), _) if matches!(&token.kind, Kind::Word(word) if word == "null") => {
                Ok(None)
            }
            (value, _) => Ok(value),
        }
    };
    match field("problem")? {
        None => {}
        Some(Value::Other(token)) if token.kind == Kind::Quoted(C::PROBLEM.into()) => {}
        Some(other) => {
            return Err(mismatch(place, &other, Wanted::RecordOf(C::PROBLEM)));
        }
    }
    let mut written = Written::default();
    for name in C::GRID_NAMES {
        let grid = field(name)?.ok_or_else(|| place.error(Mistake::MissingField(name)))?;
        written.grids.push(rows(place, grid)?);
    }
    let mut number = |name: &'static str| match field(name)? {
        None => Ok(None),
        Some(Value::Integer(number)) => Ok(Some(number)),
        Some(other) => Err(mismatch(place, &other, Wanted::NumberAs(name))),
    };
    (written.stated_size, written.expected) = (number("n")?, number("expected")?);
    Ok(written)
}

fn rows(within: Place, grid: Value) -> Result<Rows, ReadError> {
    let Value::List(place, rows) = grid else {
        return Err(mismatch(within, &grid, Wanted::Rows));
    };
    let row = |row| match row {
        Value::List(place, values) => cells(place, values),
        other => Err(mismatch(place, &other, Wanted::Row)),
    };
    rows.into_iter().map(row).collect()
}

fn cells(row: Place, values: Vec<Value>) -> Result<Vec<i64>, ReadError> {
    let cell = |value: &Value| match value {
        &Value::Integer(number) => Ok(number),
        Value::Other(token) => Err(not_a_cell(token)),
        nested => Err(mismatch(row, nested, Wanted::Number)),
    };
    values.iter().map(cell).collect()
}

/// The error for a value of the wrong kind. A number has no place of its own, so it gets `within`.
fn mismatch(within: Place, value: &Value, wanted: Wanted) -> ReadError {
    match value {
        Value::Integer(number) => within.error(Mistake::Unexpected(wanted, Found::Number(*number))),
        Value::Other(token) => token.instead_of(wanted),
        Value::List(place, _) => place.error(Mistake::Unexpected(wanted, Found::List)),
        Value::Object(place, _) => place.error(Mistake::Unexpected(wanted, Found::Object)),
    }
}
