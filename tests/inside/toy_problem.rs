//! A problem that is no grid: sort some words. All that it gets comes from shared code.

use crate::messages::{Message, message};
use crate::problem::{
    DrawnPlan, Effort, Kind, Plan, Problem, Roller, Scalar, Signature, TestCase, Values,
};
use anyhow::Result;
use serde_json::json;
use std::sync::LazyLock;

pub struct Sorting;

pub fn words(case: &TestCase) -> Vec<String> {
    serde_json::from_str(&case.arguments()[0]).unwrap()
}

static ROLLER: LazyLock<Roller> = LazyLock::new(|| {
    Roller::new(|dice| {
        let words = (0..dice.roll(1..=1000)).map(|_| format!("w{}", dice.roll(0..=99)));
        TestCase::new(Values::new(&[words.collect()]).unwrap())
    })
});

impl Problem for Sorting {
    fn name(&self) -> &str {
        "sorting"
    }

    fn signature(&self) -> Signature {
        let list = Kind::Of(Scalar::String, 1);
        Signature {
            parameters: vec![list],
            result: list,
            names: vec!["words".into()],
            game: None,
            reads_input: false,
        }
    }

    fn examples(&self) -> Vec<TestCase> {
        let values = Values::new(&[json!(["w2", "w1"])]).unwrap();
        vec![TestCase::new(values).given(Some(json!(["w1", "w2"])))]
    }

    fn plan(&self, seed: u64) -> Result<Box<dyn Plan + '_>> {
        Ok(Box::new(DrawnPlan::of_dice(self, seed, &ROLLER)))
    }

    fn validate(&self, arguments: Values) -> Result<Result<TestCase, Message>> {
        let case = TestCase::new(arguments);
        let is_valid = (1..=1000).contains(&words(&case).len());
        Ok(if is_valid { Ok(case) } else { Err(message!("verbatim", text = "1 to 1000 words")) })
    }

    fn answer(&self, case: TestCase, _: Effort) -> Result<TestCase> {
        let mut sorted = words(&case);
        sorted.sort();
        Ok(case.expecting(Some(sorted.into())))
    }
}
