//! Small sets of cases whose strength is measured.

pub mod build;
pub mod export;
pub mod folder;
pub mod grade;
pub mod manifest;
mod replace;
mod select;
pub mod subject;
pub mod verify;
