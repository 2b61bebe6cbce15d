//! Comparing a file of a corpus with what its manifest makes.

use super::manifest::{sha256, text};
use crate::format::read::{ReadError, read};
use crate::generate::manifest::{Listing, Recipe};
use crate::messages::message;
use crate::model::{Case, Refusal};
use std::fmt;

/// What is wrong with one file of a corpus.
pub enum Difference {
    Missing,
    Unreadable(std::io::Error),
    /// The manifest does not list it.
    Extra,
    BadRecipe(Refusal),
    /// The manifest's hash is not that of what its recipe makes.
    BadHash,
    /// It holds another valid case, or the same in other words.
    Changed,
    Invalid(ReadError),
    Empty,
}

pub fn compare<C: Case>(listing: &Listing, contents: &[u8]) -> Option<Difference> {
    match listing.recipe.as_ref().map(Recipe::make::<C>) {
        Some(Err(refusal)) => return Some(Difference::BadRecipe(refusal)),
        Some(Ok(made)) if sha256(format!("{made}\n")) != listing.sha256 => {
            return Some(Difference::BadHash);
        }
        _ => {}
    }
    let is_unchanged = sha256(text(contents)) == listing.sha256;
    if is_unchanged && listing.recipe.is_some() {
        return None;
    }
    // A case without a recipe is only as good as its file, so all of that is read.
    Some(match read::<C>(contents).reduce(|first, next| first.and(next)) {
        Some(Ok(_)) if is_unchanged => return None,
        Some(Ok(_)) => Difference::Changed,
        Some(Err(error)) => Difference::Invalid(error),
        None => Difference::Empty,
    })
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Missing => message!("verify-missing"),
            Self::Unreadable(error) => message!("verify-unreadable", cause = error.to_string()),
            Self::Extra => message!("verify-extra"),
            Self::BadRecipe(refusal) => message!("verify-bad-recipe", cause = refusal.to_string()),
            Self::BadHash => message!("verify-bad-hash"),
            Self::Changed => message!("verify-changed"),
            Self::Invalid(error) => message!("verify-invalid", cause = error.message()),
            Self::Empty => message!("verify-empty"),
        };
        message.fmt(out)
    }
}
