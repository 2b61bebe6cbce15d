//! `gen corpus list`: a line for each case of a corpus, and the spread of their sizes and answers.
//!
//! A manifest's purposes are in English and never change, so the reason for a case is worded anew from the
//! topic in its file's name.

use super::Stored;
use crate::cli::Status;
use crate::cli::columns::columns;
use crate::cli::input::{Answers, InputCase, Inputs};
use crate::corpus::manifest::Listing;
use crate::games::corpus::{Feature, HasCorpus};
use crate::games::model::Case;
use crate::games::with_game;
use crate::messages::escape::{cut, escape_controls};
use crate::messages::{Message, message};
use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;
use std::io::{self, Write};
use std::iter::once;
use std::path::PathBuf;

const LONGEST_ANSWER: usize = 24;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR", help = message!("help-list-folder"))]
    folder: PathBuf,
    #[arg(long, help = message!("help-list-json"))]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    file: String,
    n: usize,
    /// Only for a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<usize>,
    answer: Value,
    why: Message,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Status> {
        let stored = Stored::of(&self.folder)?;
        let (game, answers) = (stored.named.game().ok(), Answers::needed_for(&stored.named));
        let (mut lines, mut has_flaws) = (Vec::new(), false);
        stored.open(|problem| {
            let as_topic = |(name, fault)| (name, message!("why-fault", fault));
            let mut topics = Vec::from_iter(problem.faults().into_iter().map(as_topic));
            topics.extend(game.into_iter().flat_map(|game| with_game!(game, C => kinds::<C>())));
            for listing in &stored.manifest.cases {
                let inputs = Inputs::of(&[self.folder.join(&listing.file)]);
                let tally = inputs.read(problem, answers, |InputCase { case, .. }| {
                    lines.push(Line {
                        file: listing.file.clone(),
                        n: case.size(),
                        pieces: game.map(|_| case.item_count()),
                        answer: case.expected().cloned().unwrap_or_default(),
                        why: why(listing, &topics),
                    });
                    Ok(())
                })?;
                has_flaws |= tally.has_flaws();
            }
            Ok(())
        })?;
        let mut out = io::stdout().lock();
        if self.json {
            for line in &lines {
                writeln!(out, "{}", serde_json::to_string(line)?)?;
            }
        } else {
            write_table(&mut out, &lines)?;
        }
        Ok(Status::finding_if(has_flaws))
    }
}

pub fn kind_in_words<C: Case>(kind: &str) -> Message {
    Message::new(C::MESSAGES, format!("kind-{kind}"))
}

fn kinds<C: HasCorpus>() -> Vec<(String, Message)> {
    let mut kinds: Vec<&str> = C::all_features().into_iter().map(Feature::kind).collect();
    kinds.dedup();
    kinds.into_iter().map(|kind| (kind.into(), kind_in_words::<C>(kind))).collect()
}

fn why(listing: &Listing, topics: &[(String, Message)]) -> Message {
    let topic = listing.file.trim_end_matches(".json").split_once('-').map_or("", |(_, it)| it);
    let is_selected = listing.source.is_none() && (listing.recipe.is_some() || listing.is_sealed());
    let own = topics.iter().find(|it| it.0 == topic).map(|it| it.1.clone());
    let common = || match topic.split('-').next()? {
        "example" => Some(message!("why-example")),
        "arrangements" => Some(message!("why-arrangements")),
        "random" => Some(message!("why-random")),
        "smallest" => Some(message!("purpose-smallest")),
        "large" => Some(message!("purpose-large")),
        "varied" => Some(message!("purpose-varied")),
        "limit" => Some(message!("why-limit")),
        _ => None,
    };
    let words = own.or_else(common).filter(|_| is_selected);
    words.unwrap_or_else(|| message!("verbatim", text = &listing.purpose))
}

fn write_table(out: &mut impl Write, lines: &[Line]) -> io::Result<()> {
    let is_game = lines.iter().any(|it| it.pieces.is_some());
    let heads = [
        message!("table-file"),
        message!("verbatim", text = "N"),
        message!("list-pieces"),
        message!("list-answer"),
        message!("list-why"),
    ];
    let rows = lines.iter().map(|Line { file, n, pieces, answer, why }| {
        let why = escape_controls(&why.to_string()).replace('\n', " ");
        let answer = escape_controls(&cut(&answer.to_string(), LONGEST_ANSWER));
        [file.clone(), n.to_string(), pieces.unwrap_or(0).to_string(), answer, why]
    });
    let rows =
        once(heads.map(|it| it.to_string())).chain(rows).map(|[file, n, pieces, answer, why]| {
            if is_game { vec![file, n, pieces, answer, why] } else { vec![file, n, answer, why] }
        });
    writeln!(out, "{}", columns(rows, 1..3 + usize::from(is_game)))?;
    writeln!(out, "\n{}", message!("list-total", cases = lines.len()))?;
    let tops: &[usize] = if is_game { &[6, 10, 20, 49] } else { &[10, 100, 1000, 10_000] };
    writeln!(out, "{}", message!("list-sizes", bands = spread(lines.iter().map(|it| it.n), tops)))?;
    if is_game {
        let answers = lines.iter().filter_map(|line| Some(line.answer.as_u64()? as usize));
        writeln!(out, "{}", message!("list-answers", bands = spread(answers, &[0, 5, 20, 100])))?;
    }
    let mut counts = HashMap::new();
    lines.iter().for_each(|line| *counts.entry(&line.answer).or_insert(0_usize) += 1);
    let most = counts.values().copied().max().unwrap_or(0);
    writeln!(out, "{}", message!("list-commonest", different = counts.len(), most))
}

/// How many values lie in each band, where these are the tops of all bands but the last.
fn spread(values: impl Iterator<Item = usize>, tops: &[usize]) -> Message {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    let band_of = |value: &usize| tops.partition_point(|top| top < value);
    Message::all_of(values.chunk_by(|a, b| band_of(a) == band_of(b)).map(|band| {
        let (low, high) = (band[0], band[band.len() - 1]);
        message!("list-band", low, high, is_one_value = low == high, count = band.len())
    }))
}
