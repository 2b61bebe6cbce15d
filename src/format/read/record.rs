//! A record: an object that holds a whole case.

use super::error::{Found, Place, ReadError};
use super::form::Form;
use super::literal::{Literal, is_opener};
use crate::messages::message;
use std::io::Read;

/// `T` is the value of an argument.
pub struct Record<T> {
    place: Place,
    fields: Vec<(String, Field<T>)>,
}

enum Field<T> {
    Value(T),
    Other(Place, Found),
}

impl<T> Record<T> {
    /// Only the fields of the parameters are read by `value`.
    pub fn read<'a, R: Read>(
        literal: &mut Literal<'a, R>,
        form: &Form,
        value: fn(&mut Literal<'a, R>) -> Result<T, ReadError>,
    ) -> Result<Self, ReadError> {
        let place = literal.text.cursor.place;
        let fields = literal.list(|literal| {
            let key = literal.key()?;
            let is_value =
                form.names().any(|it| it == key) && literal.text.peek().is_some_and(is_opener);
            let field = match is_value {
                true => Field::Value(value(literal)?),
                false => Field::Other(literal.text.cursor.place, literal.pass_over(1)?),
            };
            Ok((key, field))
        })?;
        Ok(Self { place, fields })
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    /// Whether the object is meant as a record. Any other is read like prose, for the data in it.
    pub fn is_meant(&self, form: &Form) -> bool {
        let values = self.fields.iter().filter(|(_, field)| matches!(field, Field::Value(_)));
        let names_problem = |(key, field): &(String, Field<T>)| {
            key == "problem"
                && matches!(field, Field::Other(_, Found::Quoted(name)) if name.is_ascii())
        };
        values.count() >= form.arity() || self.fields.iter().any(names_problem)
    }

    /// In the judge's order.
    pub fn arguments(&mut self, form: &Form) -> Result<Vec<T>, ReadError> {
        if let Some(Field::Other(place, found)) = self.take("problem")?
            && let Some(problem) = form.problem
            && found != Found::Quoted(problem.into())
        {
            return Err(place.unexpected(message!("wanted-record-of", problem), found));
        }
        let argument = |name| match self.take(name)? {
            Some(Field::Value(value)) => Ok(value),
            Some(Field::Other(place, found)) => {
                Err(place.unexpected(message!("wanted-rows"), found))
            }
            None => Err(self.place.error(message!("read-missing-field", name))),
        };
        form.names().map(argument).collect()
    }

    pub fn number(&mut self, name: &str) -> Result<Option<i64>, ReadError> {
        match self.take(name)? {
            Some(Field::Other(_, Found::Number(number))) => Ok(Some(number)),
            Some(Field::Other(place, found)) => {
                Err(place.unexpected(message!("wanted-number-as", name), found))
            }
            _ => Ok(None),
        }
    }

    fn take(&mut self, name: &str) -> Result<Option<Field<T>>, ReadError> {
        let mut values = self.fields.extract_if(.., |(key, _)| key == name).map(|(_, field)| field);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(self.place.error(message!("read-repeated-field", name))),
            (Some(Field::Other(_, Found::Text(word))), _) if word == "null" => Ok(None),
            (field, _) => Ok(field),
        }
    }
}
