//! The words in which a failure's circumstances are told.
//!
//! A fact is something that a case has, with a number for how much of it: 1 for what is simply there,
//! or a count. An explanation looks for the facts that all failing cases share. A problem lists the
//! particular before the general, since of two that fit equally well the earlier one is told.

use super::Case;
use crate::messages::{Catalogue, Message, SHARED};

#[derive(Clone)]
pub struct Fact {
    catalogue: &'static Catalogue,
    /// Its entry is `fact-NAME`, which may use `$count` and `$detail`.
    name: &'static str,
    /// Which of many it is about, such as a shape's drawing.
    detail: String,
    /// At least 1.
    pub value: u16,
}

/// The facts of one case, while they are collected.
pub struct Facts {
    catalogue: &'static Catalogue,
    facts: Vec<Fact>,
}

impl Fact {
    pub fn is_about_the_same(&self, other: &Self) -> bool {
        self.name == other.name && self.detail == other.detail
    }

    pub fn has_detail(&self) -> bool {
        !self.detail.is_empty()
    }

    /// What a case has in which this fact's value is at least `count`.
    pub fn words(&self, count: u16) -> Message {
        let entry = Message::new(self.catalogue, format!("fact-{}", self.name));
        entry.with("count", u32::from(count)).with("detail", self.detail.as_str())
    }
}

impl Facts {
    /// Notes the fact if it is so.
    pub fn flag(&mut self, name: &'static str, is_so: bool) {
        self.count(name, is_so.into());
    }

    /// Notes how much of it there is, unless that is nothing.
    pub fn count(&mut self, name: &'static str, value: usize) {
        if value > 0 {
            let catalogue = self.catalogue;
            let value = value.try_into().unwrap_or(u16::MAX);
            self.facts.push(Fact { catalogue, name, detail: String::new(), value });
        }
    }

    /// Notes the fact once for each of these details, which must differ.
    pub fn each(&mut self, name: &'static str, details: impl IntoIterator<Item = impl ToString>) {
        for detail in details {
            let detail = detail.to_string();
            self.facts.push(Fact { catalogue: self.catalogue, name, detail, value: 1 });
        }
    }
}

/// The problem's own facts, and those of its size.
pub fn facts_of<C: Case>(case: &C) -> Vec<Fact> {
    let mut facts = Facts { catalogue: &SHARED, facts: Vec::new() };
    let size = case.size();
    if size == *C::SIZES.end() {
        facts.each("largest-size", [size]);
    }
    facts.count("size", size);
    facts.catalogue = C::MESSAGES;
    case.note_facts(&mut facts);
    facts.catalogue = &SHARED;
    facts.each("exact-size", [size]);
    facts.flag(if size % 2 == 1 { "odd-size" } else { "even-size" }, true);
    facts.facts
}
