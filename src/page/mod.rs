//! The core's side of the web page in `web/`: questions and answers in JSON.
//!
//! The page draws and runs solutions. It asks for everything else here, so it has no rule and no
//! sentence of its own. A test writes the types of the answers to `web/src/types.ts`.

mod drawing;
mod executor;
mod explore;
mod game;
mod generate;
mod own_problem;
mod report;
mod stress;
#[cfg(test)]
mod tests;

use crate::games::generate::manifest::examples;
use crate::games::generate::strategies;
use crate::games::{AnyProblem, Listed, Task};
use crate::messages::{Language, Message, SHARED};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::cell::RefCell;
use std::time::Duration;

/// The worker that the core runs in.
pub trait Host {
    /// Sends it a message in JSON, and returns its reply.
    fn exchange(&mut self, message: &str) -> String;

    /// The same for a problem file's generator. Meanwhile, `more` gives the wishes for a site that asks.
    fn generate(&mut self, message: &str, more: &mut dyn FnMut(usize) -> String) -> String;

    /// The time since some fixed moment.
    fn clock(&self) -> Duration;
}

/// The solution, the references and the generator take turns at it.
type SharedHost<'a> = RefCell<&'a mut dyn Host>;

#[derive(Deserialize)]
struct Request<Q> {
    /// The first one holds for as long as the module lives.
    language: String,
    #[serde(default)]
    problem: String,
    #[serde(flatten)]
    question: Q,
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
    /// The report for a case on which the page had to kill its worker.
    Stuck {
        job: stress::Job,
        request: String,
    },
}

/// The answer to a request of the views. One that cannot be met has only the field `error`.
pub fn answer(request: &str) -> String {
    reply(request, |question: Question| question)
}

/// The same for a search. It is apart, so that the views need not load its code.
pub fn search(request: &str, host: &mut dyn Host) -> String {
    reply(request, |job| Searching { job, host })
}

type Answer<T = Value> = Result<T, Box<dyn std::error::Error>>;

fn reply<Q: DeserializeOwned, T: Task<Output = Answer>>(
    request: &str,
    task: impl FnOnce(Q) -> T,
) -> String {
    let answered = || {
        let Request { language, problem, question } = serde_json::from_str(request)?;
        Language::ALL.into_iter().filter(|it| it.code() == language).for_each(Language::choose);
        AnyProblem::named(&problem).unwrap_or(AnyProblem::all()[0]).run(task(question))
    };
    answered().unwrap_or_else(|error| json!({"error": error.to_string()})).to_string()
}

struct Searching<'a> {
    job: stress::Job,
    host: &'a mut dyn Host,
}

impl Task for Searching<'_> {
    type Output = Answer;

    fn run<C: Listed>(self) -> Answer {
        let host = &RefCell::new(self.host);
        let searched = match &self.job.own {
            Some(own) => own.search(&self.job, host),
            None => game::search::<C>(&self.job, host),
        };
        Ok(json!(searched.or_else(report::Report::of_refusal)?))
    }
}

impl Task for Question {
    type Output = Answer;

    fn run<C: Listed>(self) -> Answer {
        match self {
            Question::Start { words } => {
                let word = |id: String| (id.clone(), json!(Message::new(&SHARED, id)));
                let problems: Vec<Problem> =
                    AnyProblem::all().iter().map(|it| it.run(About)).collect();
                Ok(
                    json!({"words": Value::from_iter(words.into_iter().map(word)), "problems": problems}),
                )
            }
            Question::Generate(form) => Ok(json!(form.generate::<C>()?)),
            Question::Explore { text } => Ok(json!(explore::explore::<C>(&text)?)),
            Question::Stuck { job, request } => Ok(json!(game::stuck_on::<C>(&job, &request)?)),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Problem {
    name: &'static str,
    title: String,
    grid_names: Vec<&'static str>,
    /// The least N and the greatest.
    sizes: (usize, usize),
    /// Each one's name and purpose.
    strategies: Vec<(&'static str, &'static str)>,
    example: Vec<Vec<Vec<i32>>>,
}

struct About;

impl Task for About {
    type Output = Problem;

    fn run<C: Listed>(self) -> Problem {
        Problem {
            name: C::PROBLEM,
            title: Message::new(C::MESSAGES, "title").to_string(),
            grid_names: C::GRID_NAMES.into(),
            sizes: C::SIZES.into_inner(),
            strategies: strategies::<C>().collect(),
            example: examples::<C>().next().map_or(Vec::new(), |it| drawing::numbers(&it.case)),
        }
    }
}
