//! The types of a problem's arguments and answer, and how a solution's own declaration fits them.
//!
//! The declaration decides, since only it tells `int` from `long`. Where it is silent, the values do.

use crate::messages::escape::printable_path;
use crate::messages::message;
use crate::native::languages::{Declared, declared_in};
use crate::stress::call::Call;
use crate::stress::drivers::{Extent, Kind, Scalar, Signature, Type};
use anyhow::ensure;
use serde_json::Value;
use std::path::Path;

/// What the examples and some small cases have held.
pub struct Types {
    parameters: Vec<Kind>,
    result: Kind,
}

impl Types {
    pub fn of<'a>(arity: usize, calls: impl Iterator<Item = &'a Call>) -> Self {
        let mut types = Self { parameters: vec![Kind::Empty(0); arity], result: Kind::Empty(0) };
        for call in calls {
            types
                .parameters
                .iter_mut()
                .zip(call.kinds.iter())
                .for_each(|(kind, &own)| *kind = kind.with(own));
            call.expected.iter().for_each(|expected| types.add_result(expected));
        }
        types
    }

    pub fn add_result(&mut self, value: &Value) {
        self.result =
            self.result.with(Kind::of(value, &mut Extent::default()).unwrap_or(Kind::Mixed));
    }

    pub fn has_float_result(&self) -> bool {
        matches!(self.result, Kind::Of(Scalar::Float, _))
    }

    /// Whether a case has arguments of these kinds, or of wider ones.
    pub fn may_hold(&self, call: &Call) -> bool {
        self.parameters
            .iter()
            .zip(call.kinds.iter())
            .all(|(&kind, &own)| kind == Kind::Mixed || kind.with(own) != Kind::Mixed)
    }

    /// Such as `int[] prices, int days`.
    pub fn in_words(&self, names: &[String]) -> String {
        let named = names
            .iter()
            .zip(&self.parameters)
            .map(|(name, &kind)| format!("{} {name}", name_of(kind)));
        named.collect::<Vec<_>>().join(", ")
    }

    /// Also returns the head of the solution's function, if it declares types.
    pub fn signature(
        &self,
        solution: Option<&Path>,
        names: &[String],
    ) -> anyhow::Result<(Signature, Option<String>)> {
        let seen = |kind: &Kind| kind.as_type().unwrap_or(Type { scalar: Scalar::Int, depth: 0 });
        let mut signature = Signature {
            parameters: self.parameters.iter().map(seen).collect(),
            result: seen(&self.result),
        };
        let mut functions = solution.map(declared_in).transpose()?.unwrap_or_default();
        functions.retain(|function| function.is_typed);
        let function = functions.iter().find(|it| self.fits(it)).or(functions.first());
        let (Some(path), Some(function)) = (solution, function) else {
            return Ok((signature, None));
        };

        let wanted = format!("{} solution({})", name_of(self.result), self.in_words(names));
        let declared = function.text.as_str();
        ensure!(
            self.fits(function),
            message!("problem-signature", file = printable_path(path), declared, wanted)
        );
        for (parameter, declared) in signature.parameters.iter_mut().zip(&function.parameters) {
            *parameter = declared.unwrap_or(*parameter);
        }
        signature.result = function.result.unwrap_or(signature.result);
        Ok((signature, Some(function.text.clone())))
    }

    /// C returns an array as a pointer, whose length only the right answer tells.
    pub fn check_as_reference(&self, path: &Path, names: &[String]) -> anyhow::Result<()> {
        let is_c = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("c"));
        ensure!(
            !is_c || self.signature(Some(path), names)?.0.result.depth == 0,
            message!("against-c-array", path)
        );
        Ok(())
    }

    /// A result that is too narrow for some answers is a bug like any other, and no misfit.
    fn fits(&self, function: &Declared) -> bool {
        let holds = |(&kind, declared): (&Kind, &Option<Type>)| {
            kind != Kind::Mixed && declared.is_none_or(|it| kind.fits(it))
        };
        let is_alike = |it: Type| self.result.with(Kind::Of(it.scalar, it.depth)) != Kind::Mixed;
        function.parameters.len() == self.parameters.len()
            && self.parameters.iter().zip(&function.parameters).all(holds)
            && function.result.is_none_or(is_alike)
    }
}

pub fn name_of(kind: Kind) -> String {
    kind.as_type().filter(|_| kind != Kind::Empty(0)).map_or("?".into(), Type::name)
}
