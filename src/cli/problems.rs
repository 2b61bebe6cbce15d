//! `gen problems`: lists the built-in problems.

use super::Status;
use super::columns::columns;
use super::problem::Named;
use crate::messages::message;
use crate::programmers::Listing;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = message!("help-problems-words"))]
    words: Vec<String>,
    #[arg(long, help = message!("help-problems-json"))]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut found = Vec::from_iter(Named::all().map(|it| it.0));
        found.retain(|it| self.words.iter().all(|word| it.mentions(word)));
        found.sort_by_key(|it| it.number);
        if found.is_empty() {
            super::note(message!("no-problem-found"));
        } else if self.json {
            for listing in &found {
                writeln!(io::stdout(), "{}", serde_json::to_string(listing)?)?;
            }
        } else {
            let row = |it: &Listing| {
                [it.number.to_string(), format!("Lv. {}", it.level), it.title.into()]
            };
            writeln!(io::stdout(), "{}", columns(found.iter().map(row), 0..1))?;
        }
        Ok(Status::finding_if(found.is_empty()))
    }
}
