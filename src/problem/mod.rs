//! What every problem is.

pub mod read;
