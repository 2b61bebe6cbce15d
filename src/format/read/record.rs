//! A record: an object that holds a whole case.

use super::Written;
use super::error::{Found, Place, ReadError};
use super::literal::{Field, Fields};
use crate::messages::message;
use crate::model::Case;

/// Whether an object is meant as a record. Any other is read like prose, for the grids in it.
pub fn is_record<C: Case>(fields: &Fields) -> bool {
    let grids = fields.iter().filter(|(_, field)| matches!(field, Field::Grid(_)));
    let names_problem = |(key, field): &(String, Field)| {
        key == "problem" && matches!(field, Field::Other(_, Found::Quoted(name)) if name.is_ascii())
    };
    grids.count() >= C::GRID_NAMES.len() || fields.iter().any(names_problem)
}

pub fn read<C: Case>(place: Place, mut fields: Fields) -> Result<Written, ReadError> {
    let mut take = |name: &'static str| {
        let mut values = fields.extract_if(.., |(key, _)| key == name).map(|(_, field)| field);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(place.error(message!("read-repeated-field", name))),
            (Some(Field::Other(_, Found::Text(word))), _) if word == "null" => Ok(None),
            (field, _) => Ok(field),
        }
    };
    if let Some(Field::Other(place, found)) = take("problem")?
        && found != Found::Quoted(C::PROBLEM.into())
    {
        return Err(place.unexpected(message!("wanted-record-of", problem = C::PROBLEM), found));
    }
    let mut grids = Vec::new();
    for name in C::GRID_NAMES {
        match take(name)? {
            Some(Field::Grid(rows)) => grids.push(rows),
            Some(Field::Other(place, found)) => {
                return Err(place.unexpected(message!("wanted-rows"), found));
            }
            None => return Err(place.error(message!("read-missing-field", name = *name))),
        }
    }
    let mut number = |name: &'static str| match take(name)? {
        Some(Field::Other(_, Found::Number(number))) => Ok(Some(number)),
        Some(Field::Other(place, found)) => {
            Err(place.unexpected(message!("wanted-number-as", name), found))
        }
        _ => Ok(None),
    };
    Ok(Written { grids, stated_sizes: Vec::from_iter(number("n")?), expected: number("expected")? })
}
