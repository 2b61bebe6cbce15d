//! The types that a solution declares, as its language's compiler or reflection has told its driver.
//!
//! Only they tell `int` from `long`. Those of the problem's values are all that is known of a language without types.

use crate::messages::{Message, message};
use crate::problem::{Kind, Signature, Spelling, TestCase, Type, head};

/// `None` stands for a type that the judge's templates never have, such as a class of the user's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Declared {
    pub parameters: Vec<Option<Type>>,
    pub result: Option<Type>,
}

/// Why a problem cannot call a solution.
pub enum Misfit {
    /// It has so many parameters.
    Arity(usize),
    NoSolution,
    Types(Message),
}

/// The error for a misfit, with the types that the solution has instead if its driver has told them.
#[derive(Debug, thiserror::Error)]
#[error("{words}")]
pub struct Uncallable {
    pub words: Message,
    pub declared: Option<Declared>,
}

impl Declared {
    /// From the codes of the parameters, a space and that of the result, as in `[I,J [S`.
    pub fn parse(codes: &str) -> Option<Self> {
        let (parameters, result) = codes.rsplit_once(' ')?;
        let parameters = parameters.split_terminator(',').map(Type::parse).collect();
        Some(Self { parameters, result: Type::parse(result) })
    }

    pub fn misfit(&self, file: &str, problem: &Signature, spell: Spelling) -> Option<Misfit> {
        if self.parameters.is_empty() {
            return Some(Misfit::NoSolution);
        }
        let count = self.parameters.len();
        if problem.game.is_some() {
            let takes_grids =
                self.parameters.iter().all(|&it| it == problem.parameters[0].as_type());
            let arity = (count != problem.names.len()).then_some(Misfit::Arity(count));
            return if takes_grids { arity } else { Some(Misfit::NoSolution) };
        }
        // A result that is too narrow for some answers is a bug like any other.
        let is_alike = |it: Type| problem.result.with(it.into()) != Kind::Mixed;
        let takes_all =
            count == problem.names.len() && self.first_unfit(&problem.parameters).is_none();
        if takes_all && self.result.is_none_or(is_alike) {
            return None;
        }
        let wanted = problem.head(spell);
        Some(Misfit::Types(match self.parameters.iter().position(Option::is_none) {
            Some(at) => message!("problem-parameter-type", file, number = at + 1, wanted),
            None => message!("problem-signature", file, declared = self.head(spell), wanted),
        }))
    }

    /// Fails if the case has a value that its parameter cannot hold.
    pub fn check(
        &self,
        file: &str,
        problem: &Signature,
        spell: Spelling,
        case: &TestCase,
    ) -> Result<(), Message> {
        let Some(at) = self.first_unfit(case.kinds()) else { return Ok(()) };
        let (name, needed) =
            (&problem.names[at], case.kinds()[at].as_type().map_or("?".into(), spell));
        let (declared, case) = (self.head(spell), case.in_short());
        Err(message!("problem-does-not-fit", file, name, needed, declared, case))
    }

    /// C returns an array as a pointer, whose length only the one right answer tells.
    pub fn is_c_array(&self, file: &str) -> bool {
        file.to_lowercase().ends_with(".c") && self.result.is_some_and(|it| it.depth > 0)
    }

    fn first_unfit(&self, kinds: &[Kind]) -> Option<usize> {
        kinds
            .iter()
            .zip(&self.parameters)
            .position(|(kind, of)| !of.is_some_and(|it| kind.fits(it)))
    }

    fn head(&self, spell: Spelling) -> String {
        head(self.parameters.iter().copied(), self.result, spell)
    }
}
