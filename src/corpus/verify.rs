//! Comparing a file of a corpus with what its manifest makes.

use super::manifest::{sha256, text};
use crate::games::generate::manifest::{Listing, Recipe};
use crate::games::model::Case;
use crate::games::read::read;
use crate::messages::{Message, message};

/// What is wrong with the file, if anything is.
pub fn compare<C: Case>(listing: &Listing, contents: &[u8]) -> Option<Message> {
    match listing.recipe.as_ref().map(Recipe::make::<C>) {
        Some(Err(refusal)) => return Some(message!("verify-bad-recipe", cause = refusal.0)),
        Some(Ok(made)) if sha256(format!("{made}\n")) != listing.sha256 => {
            return Some(message!("verify-bad-hash"));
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
        Some(Ok(_)) => message!("verify-changed"),
        Some(Err(error)) => message!("verify-invalid", cause = error.message()),
        None => message!("verify-empty"),
    })
}
