//! Sets of cases of any problem: their manifests, holding them to a setter's solutions, and exporting them.
//!
//! Nothing here opens a file: it takes and returns names and contents. How a game chooses its cases is in
//! `games/corpus/`.

pub mod cover;
pub mod export;
pub mod jury;
pub mod manifest;
pub mod solutions;
pub mod verify;
