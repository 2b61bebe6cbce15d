//! `gen corpus list`: a line for each case of a corpus, and the spread of their sizes and answers.
//!
//! A manifest's purposes are in English and never change, so the reason for a case is worded anew from the
//! topic in its file's name.

use crate::cli::Status;
use crate::cli::columns::columns;
use crate::cli::input::{Answers, Inputs};
use crate::corpus::manifest::Listing;
use crate::games::Game;
use crate::games::corpus::{Feature, HasCorpus};
use crate::games::model::Case;
use crate::messages::escape::escape_controls;
use crate::messages::{Message, message};
use crate::native::corpus::read_manifest;
use serde::Serialize;
use std::io::{self, Write};
use std::iter::once;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR", help = message!("help-list-folder"))]
    pub folder: PathBuf,
    #[arg(long, help = message!("help-list-json"))]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    file: String,
    n: usize,
    pieces: usize,
    answer: u32,
    why: Message,
}

impl Args {
    pub fn run<C: HasCorpus>(self) -> anyhow::Result<Status> {
        let mut kinds: Vec<&str> = C::all_features().into_iter().map(Feature::kind).collect();
        kinds.dedup();
        let mut lines = Vec::new();
        let mut has_flaws = false;
        for listing in read_manifest(&self.folder)?.cases {
            let tally = Inputs::of(&[self.folder.join(&listing.file)]).read(
                &Game::<C>::new(),
                Answers::All,
                |found| {
                    lines.push(Line {
                        file: listing.file.clone(),
                        n: found.case.size(),
                        pieces: found.case.item_count(),
                        answer: found.case.game_answer(),
                        why: why::<C>(&listing, &kinds),
                    });
                    Ok(())
                },
            )?;
            has_flaws |= tally.has_flaws();
        }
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

fn why<C: HasCorpus>(listing: &Listing, kinds: &[&str]) -> Message {
    let topic = listing.file.trim_end_matches(".json").split_once('-').map_or("", |(_, it)| it);
    if listing.source.is_some() || listing.recipe.is_none() {
        message!("verbatim", text = &listing.purpose)
    } else if let Some(fault) = C::FAULTS.iter().find(|fault| fault.name == topic) {
        message!("why-fault", fault = fault.description())
    } else if kinds.contains(&topic) {
        kind_in_words::<C>(topic)
    } else {
        match topic.split('-').next() {
            Some("example") => message!("why-example"),
            Some("arrangements") => message!("why-arrangements"),
            Some("random") => message!("why-random"),
            _ => message!("verbatim", text = &listing.purpose),
        }
    }
}

fn write_table(out: &mut impl Write, lines: &[Line]) -> io::Result<()> {
    let heads = [
        message!("table-file"),
        message!("verbatim", text = "N"),
        message!("list-pieces"),
        message!("list-answer"),
        message!("list-why"),
    ];
    let rows = lines.iter().map(|Line { file, n, pieces, answer, why }| {
        let why = escape_controls(&why.to_string()).replace('\n', " ");
        [file.clone(), n.to_string(), pieces.to_string(), answer.to_string(), why]
    });
    writeln!(out, "{}", columns(once(heads.map(|it| it.to_string())).chain(rows), 1..4))?;
    writeln!(out, "\n{}", message!("list-total", cases = lines.len()))?;
    let sizes = spread(lines.iter().map(|line| line.n), &[6, 10, 20, 49]);
    writeln!(out, "{}", message!("list-sizes", bands = sizes))?;
    let answers = spread(lines.iter().map(|line| line.answer as usize), &[0, 5, 20, 100]);
    writeln!(out, "{}", message!("list-answers", bands = answers))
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
