//! Sets of cases of any problem: their manifests, holding them to a setter's solutions, and exporting them.
//!
//! Nothing here opens a file: it takes and returns names and contents. A game has its own way to choose
//! cases, in `games/corpus/`, and any other problem has [`select`].

pub mod cover;
pub mod export;
pub mod jury;
pub mod manifest;
pub mod select;
pub mod solutions;
pub mod verify;

use crate::messages::Message;
use crate::problem::TestCase;

/// A case that a build has chosen.
pub trait Selected: Send {
    fn case(&self) -> TestCase;

    fn record(&self) -> String;

    fn is_example(&self) -> bool;

    /// Its entry in the manifest and its file's text, as case `number` of `count`.
    fn file(&self, number: usize, count: usize) -> Result<(manifest::Listing, String), Message>;
}
