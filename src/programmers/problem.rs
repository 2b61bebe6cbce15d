//! A built-in problem as a search and the commands see it.

use super::{BuiltIn, diagnose};
use crate::messages::{Message, message};
use crate::problem::{
    Comparison, Conclusion, Coverage, DrawnPlan, Effort, Experiments, Explanation, Kind, Plan,
    Problem, Roller, Scalar, Signature, TestCase, Trial, Type, Values, nearest_pass,
};
use anyhow::Result;
use serde_json::Value;
use std::sync::OnceLock;

pub struct Opened {
    pub(super) built_in: &'static BuiltIn,
    name: String,
    signature: Signature,
    /// Whether its cases go up to the statement's limits, where the judge's tests stop short of them.
    has_stated_limits: bool,
    roller: OnceLock<Roller>,
}

impl Opened {
    pub fn new(built_in: &'static BuiltIn, has_stated_limits: bool) -> Self {
        let kind = |name| Type::named(name).map_or(Kind::Mixed, Kind::from);
        let signature = Signature {
            parameters: built_in.parameters.iter().map(|[of, _]| kind(of)).collect(),
            result: kind(built_in.result),
            names: built_in.parameters().map(String::from).collect(),
            game: None,
            reads_input: false,
        };
        let name = built_in.listing.number.to_string();
        Self { built_in, name, signature, has_stated_limits, roller: OnceLock::new() }
    }

    pub(super) fn roller(&self) -> &Roller {
        let (generate, has_stated_limits) = (self.built_in.generate, self.has_stated_limits);
        self.roller.get_or_init(|| {
            Roller::new(move |dice| {
                dice.has_stated_limits = has_stated_limits;
                TestCase::new(Values::of_json(generate(dice)).expect("a solution takes each value"))
            })
        })
    }

    /// Each run of 20 indices goes from small to large.
    pub fn printed(&self, seed: u64, index: u64) -> TestCase {
        let roller = self.roller();
        self.solved(roller.cooked(&roller.steering.in_a_run(seed, index)))
    }

    pub(super) fn solved(&self, case: TestCase) -> TestCase {
        let answer = (self.built_in.solve)(&case.arguments());
        case.expecting(Some(answer))
    }
}

impl Problem for Opened {
    fn name(&self) -> &str {
        &self.name
    }

    fn signature(&self) -> Signature {
        self.signature.clone()
    }

    fn examples(&self) -> Vec<TestCase> {
        let case = |example: super::Example| {
            let values = Values::new(&example.args).expect("a solution takes each value");
            TestCase::new(values).expecting(Some(example.expected))
        };
        self.built_in.examples().map(case).collect()
    }

    fn plan(&self, seed: u64) -> Result<Box<dyn Plan + '_>> {
        Ok(Box::new(DrawnPlan::of_dice(self, seed, self.roller())))
    }

    fn generate(&self, seed: u64, index: u64) -> Result<TestCase> {
        Ok(self.printed(seed, index))
    }

    fn validate(&self, arguments: Values) -> Result<Result<TestCase, Message>> {
        let case = TestCase::new(arguments);
        let validity = (self.built_in.valid)(&case.arguments());
        Ok(validity.map(|()| case).map_err(|rule| message!("limit-broken", rule)))
    }

    fn answer(&self, case: TestCase, _: Effort) -> Result<TestCase> {
        Ok(self.solved(case))
    }

    fn confirm(&self, case: TestCase) -> TestCase {
        match (self.built_in.oracle)(&case.arguments()) {
            Some(answer) => case.expecting(Some(answer)),
            None => case,
        }
    }

    fn accepts(&self, case: &TestCase, actual: &Value, declared: Option<Scalar>) -> bool {
        let comparison = match (self.signature.result, declared) {
            (Kind::Of(Scalar::Float, _), _) => Comparison::Tolerant,
            (_, Some(Scalar::Float)) => Comparison::Rounded,
            _ => Comparison::Exact,
        };
        case.expected().is_none_or(|expected| comparison.is_same(actual, expected))
    }

    fn faults(&self) -> Vec<(String, Message)> {
        let traps = self.built_in.traps.iter();
        traps.map(|it| (it.name.replace('_', "-"), Message::in_both(it.words))).collect()
    }

    fn catches(&self, fault: &str, case: &TestCase) -> bool {
        let trap = self.built_in.traps.iter().find(|it| it.name.replace('_', "-") == fault);
        trap.is_some_and(|it| !self.accepts(case, &(it.solve)(&case.arguments()), None))
    }

    fn explain(&self, experiments: &mut dyn Experiments, shown: &Trial) -> Result<Explanation> {
        let trap = diagnose::exact_match(self, experiments, shown)?;
        let trials = experiments.trials();
        let mut explanation = nearest_pass(trials, &shown.case, &self.signature.names);
        if let Some((name, description)) = trap.and_then(|at| self.faults().into_iter().nth(at)) {
            explanation.diagnose(&name, description, trials);
        }
        Ok(explanation)
    }

    fn conclude(&self, coverage: &Coverage, solution: Option<&str>) -> Result<Conclusion> {
        let is_a_pass = !coverage.has_failed && solution.is_some();
        let words = self.built_in.stops_short.filter(|_| is_a_pass && !self.has_stated_limits);
        let remark = words.map(|it| message!("built-in-stops-short", what = Message::in_both(it)));
        Ok(Conclusion { remarks: Vec::from_iter(remark), ..Conclusion::default() })
    }
}
