//! What a problem's file imports.

pub(super) use super::definition::problem;
pub(super) use super::limit::Validity;
pub(super) use super::shapes::{DIGITS, LETTERS, LOWERCASE, UPPERCASE};
pub(super) use super::{algorithms, brute, clock, limit};
pub(super) use crate::draws::dice::Dice;
pub(super) use std::cmp::Reverse;
pub(super) use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
