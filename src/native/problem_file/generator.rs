//! Talking to `../drivers/python/generator.py`, which runs a problem file's own code.
//!
//! Each request is a line of JSON, and each reply a word and JSON:
//!
//! | request | replies |
//! | --- | --- |
//! | (the start) | `ready` and a [`Description`] |
//! | `["steer", WISHES...]` with a block for each known site, or `"trace"` to learn the draws | `case`, then `checked` |
//! | `["plain", CAP]` | the same |
//! | `["check", ARGUMENTS...]` | `checked`, and whether `valid` accepts them |
//!
//! While it generates, `more SITE` asks for another block. `mistake [KIND, LINE, TEXT]` may come at any time.

use crate::choices::{Draw, Tape, plain};
use crate::messages::escape::{printable_path, shortened};
use crate::messages::{Message, message};
use crate::native::languages;
use crate::native::os::Channels;
use crate::native::process::{Event, Limits, Watch, Worker, big_stack, crash_of};
use crate::native::solution::scratch;
use crate::stress::call::Call;
use crate::stress::source::Input;
use anyhow::{bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

/// The most values in one case, and the most CPU time and memory for making it.
const MOST_VALUES: usize = 5_000_000;
const MOST_SECONDS: u64 = 10;
const MOST_MEMORY: u64 = 4 << 30;
/// A site gets so many wishes with the request. Each further block is larger, up to the second number.
const BLOCKS: [usize; 2] = [16, 1 << 16];

#[derive(Default, Deserialize)]
pub struct Description {
    /// For a function, the line of its last `return`. For a variable, that of its value.
    lines: HashMap<String, u32>,
    pub parameters: Option<Vec<String>>,
    pub has_solution: bool,
    pub examples: Value,
}

pub struct Generator {
    worker: Worker,
    _scratch: TempDir,
    /// The file, as the user has named it.
    name: String,
    source: String,
    pub description: Description,
    /// How many arguments every case has, once that is known.
    arity: Option<usize>,
    sites: usize,
}

impl Generator {
    pub fn start(path: &Path) -> anyhow::Result<Self> {
        let scratch = scratch()?;
        let (command, source) = languages::generator(path, scratch.path())?;
        let mut worker = Worker::new(scratch.path(), MOST_MEMORY)?;
        let [requests, replies] = worker.channel_paths();
        let command = command.args([&requests, &replies, "<problem>", &MOST_SECONDS.to_string()]);
        worker.start(&command, Channels::Apart, big_stack(MOST_MEMORY))?;
        let name = printable_path(path);
        let description = Description::default();
        let mut generator =
            Self { worker, _scratch: scratch, name, source, description, arity: None, sites: 0 };
        generator.description = serde_json::from_str(&generator.reply(&mut |_| 0)?)?;
        generator.arity = generator.description.parameters.as_ref().map(Vec::len);
        generator.worker.note_residents();
        Ok(generator)
    }

    /// The case of a tape, with its draws if they are wanted.
    pub fn steered(
        &mut self,
        tape: &mut dyn Tape,
        is_traced: bool,
    ) -> anyhow::Result<(Call, Vec<Draw>)> {
        let mut next = |site| tape.next(site).code();
        let blocks: String =
            (0..self.sites).map(|site| format!(",{}", block(BLOCKS[0], || next(site)))).collect();
        let kind = if is_traced { "trace" } else { "steer" };
        self.case(&format!("[\"{kind}\"{blocks}]"), &mut next)
    }

    /// The case that a seed and an index give for ever.
    pub fn plain(&mut self, seed: u64, index: u64) -> anyhow::Result<Call> {
        let mut word = plain::words(seed, index);
        let request = json!(["plain", plain::cap(index)]).to_string();
        Ok(self.case(&request, &mut |_| word().into())?.0)
    }

    pub fn accepts(&mut self, call: &Call) -> anyhow::Result<bool> {
        self.worker.send(format!("[\"check\",{}]\n", call.arguments().join(",")).as_bytes());
        Ok(self.reply(&mut |_| 0)? == "true")
    }

    /// A mistake in the file, on the line of this function or variable.
    pub fn mistake_in(&self, name: &str, what: Message) -> Message {
        self.mistake(self.description.lines.get(name).copied().unwrap_or(0), what)
    }

    pub fn mistake(&self, line: u32, what: Message) -> Message {
        message!("problem-mistake", file = self.name.as_str(), line, what)
    }

    /// For a generator that gives two cases for the same draws.
    pub fn unsteady(&self) -> Message {
        let others = ["numpy", "np.", "time", "secrets", "urandom", "SystemRandom", "uuid"];
        let is_suspect =
            |line: &str| !line.contains("import ") && others.iter().any(|it| line.contains(it));
        match self
            .source
            .lines()
            .position(|line| is_suspect(line.split('#').next().unwrap_or_default()))
        {
            Some(at) => self.mistake(at as u32 + 1, message!("problem-unsteady")),
            None => self.mistake_in("generate", message!("problem-unsteady")),
        }
    }

    fn case(
        &mut self,
        request: &str,
        next: &mut dyn FnMut(usize) -> u128,
    ) -> anyhow::Result<(Call, Vec<Draw>)> {
        self.worker.send(format!("{request}\n").as_bytes());
        let reply = self.reply(next)?;
        let mistake = |what| self.mistake_in("generate", what);
        let too_large = || mistake(message!("problem-too-large", most = MOST_VALUES));
        // A reply that is too long for a line comes cut short.
        let (values, draws, sites): (Vec<Value>, _, _) =
            serde_json::from_str(&reply).map_err(|_| too_large())?;
        let call = Call::new(&values).map_err(|value| {
            let detail = shortened(&value.to_string()).replace("null", "None");
            mistake(message!("problem-no-value", detail))
        })?;
        ensure!(call.size() <= MOST_VALUES, too_large());
        let (count, wanted) = (values.len(), self.arity.unwrap_or(values.len().max(1)));
        ensure!(count == wanted, mistake(message!("problem-arity", count, wanted)));
        self.arity = Some(count);
        self.sites = sites;
        let is_valid = self.reply(&mut |_| 0)? == "true";
        ensure!(
            is_valid,
            self.mistake_in("generate", message!("problem-invalid", case = call.in_short()))
        );
        Ok((call, draws))
    }

    /// The contents of the next reply that is no request for wishes.
    fn reply(&mut self, next: &mut dyn FnMut(usize) -> u128) -> anyhow::Result<String> {
        // The driver stops a hang itself, since it knows the line. This is for one that it cannot interrupt.
        let mut watch = Watch::new(Limits::patient(Duration::from_secs(4 * MOST_SECONDS)), 0);
        let mut lengths = HashMap::new();
        loop {
            let line = match self.worker.wait(&mut watch, &|| false)? {
                Event::Reply(line) => line,
                Event::Overrun(_) => {
                    bail!(self.mistake_in("generate", message!("problem-overran")))
                }
                Event::Exit(status) => {
                    let detail =
                        format!("{} {}", crash_of(status), self.worker.printed()[1].trim());
                    bail!(self.mistake_in("generate", message!("problem-raises", detail)));
                }
            };
            match line.split_once(' ').unwrap_or_default() {
                ("more", site) => {
                    let site: usize = site.parse()?;
                    let length = lengths.entry(site).or_insert(BLOCKS[0]);
                    *length = (*length * 4).min(BLOCKS[1]);
                    self.worker.send(format!("{}\n", block(*length, || next(site))).as_bytes());
                }
                ("mistake", contents) => {
                    let (kind, line, detail): (String, u32, String) =
                        serde_json::from_str(contents)?;
                    let what = match kind.as_str() {
                        "prints" => message!("problem-prints"),
                        "hangs" => message!("problem-hangs", seconds = MOST_SECONDS),
                        "no-generate" => message!("problem-no-generate"),
                        "no-value" => message!("problem-no-value", detail),
                        _ => message!("problem-raises", detail),
                    };
                    bail!(self.mistake(line, what));
                }
                (_, contents) => return Ok(contents.into()),
            }
        }
    }
}

fn block(length: usize, next: impl FnMut() -> u128) -> String {
    format!("{:?}", std::iter::repeat_with(next).take(length).collect::<Vec<_>>())
}
