//! Small sets of cases whose strength is measured.
//!
//! A problem names the faults that a corpus must catch and the features that it must cover. From
//! many generated candidates, [`select`] picks a few that reach them all, and [`build`] orders and
//! names them. Nothing here opens a file: it takes and returns names and contents.

pub mod build;
mod cover;
pub mod export;
pub mod grade;
pub mod jury;
pub mod manifest;
mod problem;
mod reinforce;
mod select;
pub mod solutions;
pub mod verify;

pub use problem::{CorpusProblem, Feature, Goals, KattisFiles, Order, Source};
