//! A game as a [`Problem`], which adds pictures and causes to a report.

use super::Game;
use super::format::terminal;
use super::generate::recipe::examples;
use super::model::Case;
use super::plan::GamePlan;
use super::read::Reader;
use crate::messages::{Message, message};
use crate::problem::{
    Effort, Entry, Experiments, Explanation, Input, Kind, Plan, Problem, Scalar, Signature,
    TestCase, Trial, Values,
};
use anyhow::Result;
use std::io::Read;

/// The largest N that is drawn.
const LARGEST_DRAWN: usize = 12;

impl<C: Case> Problem for Game<C> {
    fn name(&self) -> &str {
        C::PROBLEM
    }

    fn signature(&self) -> Signature {
        Signature {
            parameters: vec![Kind::Of(Scalar::Int, 2); C::GRID_NAMES.len()],
            result: Kind::Of(Scalar::Int, 0),
            names: C::GRID_NAMES.iter().map(|&name| name.into()).collect(),
            game: Some(C::PROBLEM),
            reads_input: false,
        }
    }

    fn examples(&self) -> Vec<TestCase> {
        examples::<C>().map(TestCase::from).collect()
    }

    fn plan(&self, seed: u64) -> Result<Box<dyn Plan + '_>> {
        Ok(Box::new(GamePlan::new(self, seed)))
    }

    fn validate(&self, values: Values) -> Result<Result<TestCase, Message>> {
        let grids = values.arguments().into_iter().map(|json| serde_json::from_str(&json));
        let case = C::from_grids(&grids.collect::<Result<Vec<_>, _>>()?);
        Ok(case
            .map(TestCase::of_game)
            .map_err(|it| message!("read-invalid", invalid = it.message())))
    }

    fn answer(&self, case: TestCase, _: Effort) -> Result<TestCase> {
        let answer = (self.solver)(case.game());
        Ok(case.expecting(Some(answer.into())))
    }

    fn confirm(&self, case: TestCase) -> TestCase {
        let answer = case.game::<C>().oracle();
        case.expecting(Some(answer.into()))
    }

    fn read(&self, text: &mut dyn Read, each: &mut dyn FnMut(Entry) -> Result<()>) -> Result<()> {
        let mut reader = Reader::<C, _>::new(text);
        loop {
            let next = reader.next();
            reader
                .take_commented_grids()
                .into_iter()
                .map(Entry::Commented)
                .try_for_each(&mut *each)?;
            let Some(read) = next.transpose()? else { return Ok(()) };
            let case =
                read.case.map(|case| TestCase::of_game(case).given(read.expected.map(Into::into)));
            let case = case.map_err(|it| message!("read-invalid", invalid = it.message()));
            each(Entry::Case { number: read.number, line: read.line, case })?;
        }
    }

    fn record(&self, case: &TestCase) -> String {
        case.to_record::<C>().to_string()
    }

    fn faults(&self) -> Vec<(String, Message)> {
        C::FAULTS.iter().map(|it| (it.name.into(), it.description())).collect()
    }

    fn catches(&self, fault: &str, case: &TestCase) -> bool {
        C::FAULTS.iter().any(|it| it.name == fault && it.is_caught_by(case.game()))
    }

    fn explain(&self, experiments: &mut dyn Experiments, shown: &Trial) -> Result<Explanation> {
        super::explain::find_cause(self, experiments, shown)
    }

    /// The case beside its contrast.
    fn drawing(&self, case: &TestCase, explanation: &Explanation, colour: bool) -> String {
        let picture = Self::picture(case, explanation).abridged();
        if self.is_too_large_to_show(case) {
            return format!("{}\n", message!("report-too-large", title = picture.title));
        }
        match &explanation.contrast {
            Some((other, _)) => {
                let caption = message!("report-contrast-title", answer = other.game_answer());
                let other = (caption, &other.game::<C>().picture());
                terminal::side_by_side((message!("report-fails-here"), &picture), other, colour)
            }
            None => terminal::render(&picture, colour),
        }
    }

    fn is_too_large_to_show(&self, case: &TestCase) -> bool {
        case.size() > LARGEST_DRAWN
    }
}
