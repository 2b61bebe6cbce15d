//! Talking to `../native/drivers/python/boardgen_problem.py`, which runs a problem file's own code.
//!
//! Each request is a line of JSON, and each reply a word and JSON:
//!
//! | request | replies |
//! | --- | --- |
//! | (the start) | `ready` and a [`Description`] |
//! | `["steer", LEASH, WISHES...]` with a [`Leash`] and a block for each known site, or `"trace"` to learn the draws | `case` with the arguments and a [`Trace`], then `checked` |
//! | `["plain", CAP]` | the same |
//! | `["check", ARGUMENTS...]` | `checked`, and whether `valid` accepts them |
//! | `["accepts", ARGUMENTS..., EXPECTED, ACTUAL]` | `checked`, and whether `accepts` does |
//!
//! While it generates, `more SITE` asks for another block. `mistake [KIND, LINE, TEXT]` may come at any time.

use crate::draws::{Leash, Tape, Trace, plain};
use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use crate::problem::program::output_of;
use crate::problem::{Mistake, TestCase, Values};
use anyhow::Result;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::HashMap;

/// The most values in one case.
const MOST_VALUES: usize = 5_000_000;
/// A site gets so many wishes with the request. Each further block is larger, up to the second number.
const BLOCKS: [usize; 2] = [16, 1 << 16];

#[derive(Default, Deserialize)]
pub struct Description {
    /// For a function, the line of its last `return`. For a variable, that of its value.
    lines: HashMap<String, u32>,
    /// The first line that may draw from something that no seed controls, such as the clock.
    other_randomness: Option<u32>,
    /// Once a case has been made, only those that it fills.
    pub parameters: Option<Vec<String>>,
    /// How many of them have no default.
    required: usize,
    pub has_solution: bool,
    pub has_accepts: bool,
    /// Whether it prints its case, which then comes as one string.
    pub prints: bool,
    pub examples: Value,
}

impl Description {
    /// The possible number of arguments that is nearest to the first case's.
    fn settle_arity(&mut self, count: usize) -> usize {
        let count = count.max(self.required).max(1);
        let Some(names) = &mut self.parameters else { return count };
        names.truncate(count);
        names.len()
    }
}

/// The way to the driver, which is in a child process or in a browser's worker.
pub trait Link {
    fn send(&mut self, request: String);

    /// Waits for the next reply. `more` gives the block for a site that asks for one meanwhile.
    fn receive(&mut self, more: &mut dyn FnMut(usize) -> String) -> Result<Received>;
}

pub enum Received {
    Reply(String),
    /// The driver has run out of time or memory.
    Overrun,
    /// It has died, with these last words.
    Death(String),
}

pub struct FileGenerator<'a> {
    link: Box<dyn Link + 'a>,
    /// The file, as the user has named it.
    name: String,
    pub(super) description: Description,
    /// How many arguments every case has, once that is known.
    arity: Option<usize>,
    sites: usize,
    /// For the present request.
    longest_block: usize,
    /// The driver cannot go on after this mistake, so every later request gets it too.
    fatal: Option<Mistake>,
}

impl<'a> FileGenerator<'a> {
    pub fn start(name: String, link: impl Link + 'a) -> Result<Self> {
        let link = Box::new(link);
        let description = Description::default();
        let mut generator =
            Self { link, name, description, arity: None, sites: 0, longest_block: 1, fatal: None };
        generator.description = parse(&generator.reply(&mut |_| 0)?)?;
        Ok(generator)
    }

    /// The case of a tape, with its draws if they are wanted.
    pub fn steered(&mut self, tape: &mut dyn Tape, is_traced: bool) -> Result<(TestCase, Trace)> {
        let Leash { room, seed, is_fair } = tape.leash();
        let known = if tape.is_in_order() { 0 } else { self.sites };
        self.longest_block = if tape.is_in_order() { 1 } else { BLOCKS[1] };
        let mut next = |site| tape.next(site).code();
        let blocks: String =
            (0..known).map(|site| format!(",{}", block(BLOCKS[0], || next(site)))).collect();
        let kind = if is_traced { "trace" } else { "steer" };
        self.case(format!("[\"{kind}\",[{room},{seed},{is_fair}]{blocks}]"), &mut next)
    }

    /// The case that a seed and an index give for ever.
    pub fn plain(&mut self, seed: u64, index: u64) -> Result<TestCase> {
        let mut word = plain::words(seed, index);
        self.longest_block = BLOCKS[1];
        let request = serde_json::json!(["plain", plain::cap(index)]).to_string();
        Ok(self.case(request, &mut |_| word().into())?.0)
    }

    pub fn is_valid(&mut self, case: &TestCase) -> Result<bool> {
        self.send(format!("[\"check\",{}]", case.arguments().join(",")))?;
        Ok(self.reply(&mut |_| 0)? == "true")
    }

    /// Whether the file's `accepts` takes an answer.
    pub fn accepts(&mut self, case: &TestCase, answers: [&Value; 2]) -> Result<bool> {
        let as_passed = |it: &Value| match self.description.prints {
            true => Value::from(output_of(it)).to_string(),
            false => it.to_string(),
        };
        let values = [case.arguments(), answers.map(as_passed).into()].concat();
        self.send(format!("[\"accepts\",{}]", values.join(",")))?;
        Ok(self.reply(&mut |_| 0)? == "true")
    }

    /// The case that the file's own code has given.
    pub fn case_of(&self, values: Vec<String>) -> Result<TestCase, String> {
        match &values[..] {
            [text] if self.description.prints => {
                serde_json::from_str(text).map(TestCase::of_input).map_err(|_| text.clone())
            }
            _ => Values::of_json(values).map(TestCase::new),
        }
    }

    /// Fails once the file has made a mistake after which it cannot go on.
    pub fn check(&self) -> Result<(), Mistake> {
        self.fatal.clone().map_or(Ok(()), Err)
    }

    /// A mistake in the file, on the line of this function or variable.
    pub fn mistake_in(&self, name: &str, what: Message) -> Mistake {
        self.mistake(self.line_of(name), what)
    }

    pub fn line_of(&self, name: &str) -> u32 {
        self.description.lines.get(name).copied().unwrap_or(0)
    }

    fn mistake(&self, line: u32, what: Message) -> Mistake {
        Mistake { file: self.name.clone(), line, what, is_in_reference: false }
    }

    /// For a generator that gives two cases for the same draws.
    pub fn unsteady(&self) -> Mistake {
        let line = self.description.other_randomness.unwrap_or(self.line_of("generate"));
        self.mistake(line, message!("problem-unsteady"))
    }

    fn case(
        &mut self,
        request: String,
        next: &mut dyn FnMut(usize) -> u128,
    ) -> Result<(TestCase, Trace)> {
        self.send(request)?;
        let reply = self.reply(next)?;
        let (case, trace) = self.case_in(&reply).map_err(|what| {
            let mistake = self.mistake_in("generate", what);
            self.fatal.insert(mistake).clone()
        })?;
        if self.reply(&mut |_| 0)? != "true" {
            let what = message!("problem-invalid", case = case.in_short());
            return Err(self.mistake_in("generate", what).into());
        }
        Ok((case, trace))
    }

    fn case_in(&mut self, reply: &str) -> Result<(TestCase, Trace), Message> {
        let too_large = || message!("problem-too-large", most = MOST_VALUES);
        // A reply that is too long for a line comes cut short.
        let (values, trace): (Vec<&RawValue>, Trace) =
            serde_json::from_str(reply).map_err(|_| too_large())?;
        let values = Vec::from_iter(values.into_iter().map(|it| respelled(it.get())));
        if values == ["null"] {
            return Err(message!("problem-no-return"));
        }
        let count = values.len();
        let case = self.case_of(values).map_err(|value| {
            message!("problem-no-value", detail = shortened(&value).replace("null", "None"))
        })?;
        if case.size() > MOST_VALUES {
            return Err(too_large());
        }
        let wanted = *self.arity.get_or_insert_with(|| self.description.settle_arity(count));
        if count != wanted {
            return Err(message!("problem-arity", count, wanted));
        }
        self.sites = trace.sites.len();
        let trace = Trace { size: case.size(), ..trace };
        Ok((case, trace))
    }

    fn send(&mut self, request: String) -> Result<(), Mistake> {
        self.check()?;
        self.link.send(request);
        Ok(())
    }

    /// The contents of the next reply.
    fn reply(&mut self, next: &mut dyn FnMut(usize) -> u128) -> Result<String> {
        let mut lengths = HashMap::new();
        let mut more = |site| {
            let length = lengths.entry(site).or_insert(BLOCKS[0]);
            *length = (*length * 4).min(self.longest_block);
            block(*length, || next(site))
        };
        let mistake = match self.link.receive(&mut more)? {
            Received::Reply(mut line) => {
                let kind = String::from_iter(line.drain(..line.find(' ').map_or(0, |at| at + 1)));
                if kind != "mistake " {
                    return Ok(line);
                }
                self.reported(parse(&line)?)
            }
            Received::Overrun => self.mistake_in("generate", message!("problem-overran")),
            Received::Death(detail) => {
                self.mistake_in("generate", message!("problem-raises", detail))
            }
        };
        Err(self.fatal.insert(mistake).clone().into())
    }

    fn reported(&self, (kind, line, detail): (String, u32, String)) -> Mistake {
        let what = match kind.as_str() {
            "prints" => message!("problem-prints"),
            "hangs" => message!("problem-hangs", seconds = detail),
            "no-generate" => message!("problem-no-generate"),
            "accepts" => message!("problem-accepts-fails", detail),
            "no-value" => message!("problem-no-value", detail),
            _ => message!("problem-raises", detail),
        };
        self.mistake(line, what)
    }
}

/// Python's JSON differs from ours only in the exponents of floats.
fn respelled(json: &str) -> String {
    let value = (json.contains("e+") || json.contains("e-")).then(|| json.parse::<Value>().ok());
    value.flatten().map_or_else(|| json.into(), |it| it.to_string())
}

fn parse<T: DeserializeOwned>(contents: &str) -> Result<T, Message> {
    serde_json::from_str(contents)
        .map_err(|_| message!("driver-garbled", reply = shortened(contents)))
}

fn block(length: usize, next: impl FnMut() -> u128) -> String {
    format!("{:?}", std::iter::repeat_with(next).take(length).collect::<Vec<_>>())
}
