//! The core's side of the web page in `web/`: questions and answers in JSON.
//!
//! The page draws and runs solutions. It asks for everything else here, so it has no rule and no
//! sentence of its own. A test writes the types of the answers to `web/src/types.ts`.

mod drawing;
mod executor;
mod explore;
mod generate;
mod own_problem;
mod recognise;
mod report;
mod samples;
mod stress;
#[cfg(test)]
mod tests;

use crate::games::generate::recipe::examples;
use crate::games::generate::strategies;
use crate::games::model::Case;
use crate::games::{AnyGame, built_in_problems, with_game};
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
    /// Both games, and the words of these entries. `web/build` asks this, once for each language.
    Start {
        words: Vec<String>,
    },
    Generate(generate::Form),
    Explore {
        text: String,
    },
    /// The report for a case on which the page had to kill its worker.
    Stuck {
        job: Box<stress::Job>,
        request: String,
    },
}

/// The answer to a request of the views. One that cannot be met has only the field `error`.
pub fn answer(request: &str) -> String {
    reply(request, |name, question| {
        let game = AnyGame::named(name).unwrap_or(AnyGame::all()[0]);
        match question {
            Question::Start { words } => {
                let word = |id: String| (id.clone(), json!(Message::new(&SHARED, id)));
                let problems = Vec::from_iter(
                    AnyGame::all().iter().map(|it| with_game!(it, C => about::<C>())),
                );
                Ok(
                    json!({"words": Value::from_iter(words.into_iter().map(word)), "problems": problems}),
                )
            }
            Question::Generate(form) => Ok(json!(with_game!(game, C => form.generate::<C>()?))),
            Question::Explore { text } => {
                Ok(json!(with_game!(game, C => explore::explore::<C>(&text)?)))
            }
            Question::Stuck { job, request } => {
                Ok(json!(with_game!(game, C => report::stuck_on::<C>(&job, &request)?)))
            }
        }
    })
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Task {
    /// The name, the number and the title of every built-in problem. `web/build` asks this.
    List,
    Stress(Box<stress::Job>),
    Tricky {
        seed: String,
    },
    Largest {
        seed: String,
    },
}

/// The same for what needs the search or the built-in problems. It is apart, so that the views need not load that code.
pub fn search(request: &str, host: &mut dyn Host) -> String {
    reply(request, |name, task| {
        let all = built_in_problems();
        // A problem of the user's own, and the list, need none of these.
        let named = all.iter().find(|it| it.problem.name() == name).unwrap_or(&all[0]);
        let seed_of = |text: &str| generate::number("--seed", Some(text), 0..=u64::MAX);
        Ok(match task {
            Task::List => all
                .iter()
                .map(|it| json!([it.problem.name(), it.listing.number, it.listing.title]))
                .collect(),
            Task::Stress(job) => {
                json!(job.run(&all, named, &RefCell::new(host)).or_else(report::Report::of_error)?)
            }
            Task::Tricky { seed } => {
                json!({"samples": samples::tricky(&*named.problem, seed_of(&seed)?, host)?})
            }
            Task::Largest { seed } => {
                json!({"text": samples::largest(&*named.problem, seed_of(&seed)?)?})
            }
        })
    })
}

type Answer<T = Value> = Result<T, Box<dyn std::error::Error>>;

fn reply<Q: DeserializeOwned>(request: &str, work: impl FnOnce(&str, Q) -> Answer) -> String {
    let answered = || {
        let Request { language, problem, question } = serde_json::from_str(request)?;
        Language::ALL.into_iter().filter(|it| it.code() == language).for_each(Language::choose);
        work(&problem, question)
    };
    answered().unwrap_or_else(|error| json!({"error": error.to_string()})).to_string()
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

fn about<C: Case>() -> Problem {
    Problem {
        name: C::PROBLEM,
        title: Message::new(C::MESSAGES, "title").to_string(),
        grid_names: C::GRID_NAMES.into(),
        sizes: C::SIZES.into_inner(),
        strategies: strategies::<C>().collect(),
        example: examples::<C>().next().map_or(Vec::new(), |it| drawing::numbers(&it.case)),
    }
}
