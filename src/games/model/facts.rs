//! The words in which a failure's circumstances are told.
//!
//! A fact is something that a case has, with a number for how much of it: 1 for what is simply there,
//! or a count. An explanation looks for the facts that all failing cases share. A problem lists the
//! particular before the general, since of two that fit equally well the earlier one is told.

use super::Case;
use crate::games::geometry::outline::Outline;
use crate::messages::{Message, SHARED, Wording};

#[derive(Clone)]
pub struct Fact {
    wording: &'static Wording,
    /// Its entry is `fact-NAME`, which may use `$count`.
    name: &'static str,
    /// The shape that it is about, as a drawing such as `#../###`.
    pub shape: Option<String>,
    pub topic: Topic,
    /// At least 1.
    pub value: u16,
}

/// A fact is blamed only if a change to its topic, and to nothing else, changes the verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Size,
    Ids,
    Edges,
    Places,
    Other,
}

/// The facts of one case, while they are collected.
pub struct Facts {
    wording: &'static Wording,
    topic: Topic,
    facts: Vec<Fact>,
}

impl Fact {
    /// Two facts with the same key differ only in their values.
    pub fn key(&self) -> (&'static str, Option<String>) {
        (self.name, self.shape.clone())
    }

    /// What a case has in which this fact's value is at least `count`.
    pub fn words(&self, count: u16) -> Message {
        Message::new(self.wording, format!("fact-{}", self.name)).with("count", u32::from(count))
    }
}

impl Facts {
    /// Sets the topic of the facts that are noted next.
    pub fn about(&mut self, topic: Topic) {
        self.topic = topic;
    }

    /// Notes the fact if it is so.
    pub fn flag(&mut self, name: &'static str, is_so: bool) {
        self.count(name, is_so.into());
    }

    /// Notes how much of it there is, unless that is nothing.
    pub fn count(&mut self, name: &'static str, value: usize) {
        if value > 0 {
            self.add(name, None, value.try_into().unwrap_or(u16::MAX));
        }
    }

    /// Notes the fact once for each of these shapes, which must differ.
    pub fn each<'a>(&mut self, name: &'static str, shapes: impl Iterator<Item = &'a Outline>) {
        for shape in shapes {
            self.add(name, Some(shape.to_string()), 1);
        }
    }

    fn add(&mut self, name: &'static str, shape: Option<String>, value: u16) {
        let Self { wording, topic, .. } = *self;
        self.facts.push(Fact { wording, name, shape, topic, value });
    }
}

/// The problem's own facts, and those of its size.
pub fn facts_of<C: Case>(case: &C) -> Vec<Fact> {
    let size = case.size();
    let mut facts = Facts { wording: &SHARED, topic: Topic::Size, facts: Vec::new() };
    facts.count("largest-size", if size == *C::SIZES.end() { size } else { 0 });
    facts.count("size", size);
    facts.count("smallest-size", if size == *C::SIZES.start() { size } else { 0 });
    facts.flag(if size % 2 == 1 { "odd-size" } else { "even-size" }, true);
    facts.wording = C::MESSAGES;
    facts.about(Topic::Other);
    case.note_facts(&mut facts);
    facts.facts
}
