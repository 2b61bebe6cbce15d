//! The core's side of the web page in `web/`: questions and answers in JSON.
//!
//! The page draws and runs solutions. It asks for everything else here, so it has no rule and no
//! sentence of its own. `web/src/core.ts` has the same shapes as types.

mod drawing;
mod executor;
mod explore;
mod generate;
mod stress;

use crate::generate::manifest::examples;
use crate::generate::strategies;
use crate::messages::{Language, Message, SHARED};
use crate::problems::{AnyProblem, Listed, Task};
use serde::Deserialize;
use serde_json::{Value, json};
use std::time::Duration;

/// The worker that the core runs in.
pub trait Host {
    /// Sends it a message in JSON, and returns its reply.
    fn exchange(&mut self, message: &str) -> String;

    /// The time since some fixed moment.
    fn clock(&self) -> Duration;
}

#[derive(Deserialize)]
struct Request {
    /// The first one holds for as long as the module lives.
    language: String,
    #[serde(default)]
    problem: String,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Question {
    /// Every problem, and the words of these entries. `web/build` asks this, once for each language.
    Start {
        words: Vec<String>,
    },
    Generate(generate::Form),
    Explore {
        text: String,
    },
    Stress(stress::Job),
    /// The report for a case on which the page had to kill its worker.
    Stuck {
        job: stress::Job,
        grids: Vec<Vec<Vec<i64>>>,
    },
}

/// The answer to a request. One that cannot be met has only the field `error`.
pub fn answer(request: &str, host: &mut dyn Host) -> String {
    try_answer(request, host)
        .unwrap_or_else(|error| json!({"error": error.to_string()}))
        .to_string()
}

type Answer = Result<Value, Box<dyn std::error::Error>>;

fn try_answer(request: &str, host: &mut dyn Host) -> Answer {
    let Request { language, problem, question } = serde_json::from_str(request)?;
    Language::ALL.into_iter().filter(|it| it.code() == language).for_each(Language::choose);
    let all = AnyProblem::all();
    all.iter().find(|it| it.name == problem).unwrap_or(&all[0]).run(Asked { question, host })
}

struct Asked<'a> {
    question: Question,
    host: &'a mut dyn Host,
}

impl Task for Asked<'_> {
    type Output = Answer;

    fn run<C: Listed>(self) -> Answer {
        match self.question {
            Question::Start { words } => {
                let word = |id: String| (id.clone(), json!(Message::new(&SHARED, id)));
                let problems: Value = AnyProblem::all().iter().map(|it| it.run(About)).collect();
                Ok(
                    json!({"words": Value::from_iter(words.into_iter().map(word)), "problems": problems}),
                )
            }
            Question::Generate(form) => form.generate::<C>(),
            Question::Explore { text } => explore::explore::<C>(&text),
            Question::Stress(job) => job.run::<C>(self.host),
            Question::Stuck { job, grids } => job.stuck_on::<C>(&grids),
        }
    }
}

/// Describes a problem.
struct About;

impl Task for About {
    type Output = Value;

    fn run<C: Listed>(self) -> Value {
        let example = examples::<C>().next();
        json!({
            "name": C::PROBLEM,
            "title": Message::new(C::MESSAGES, "title"),
            "gridNames": C::GRID_NAMES,
            "sizes": [C::SIZES.start(), C::SIZES.end()],
            "strategies": Vec::from_iter(strategies::<C>()),
            "example": example.map(|it| drawing::numbers(&it.case)),
        })
    }
}
