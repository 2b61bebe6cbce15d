//! Which faults a set of cases catches, and which features it covers.
//!
//! A grade is measured against the whole catalogue as it is today. For each miss it names a command
//! that makes a case to fill the gap.

use super::{Feature, HasCorpus};
use crate::games::generate::recipe::default_corpus;
use crate::games::model::Record;
use crate::messages::Message;
use rayon::prelude::*;
use serde::Serialize;
use std::collections::HashSet;

/// What the cases so far reach.
pub struct Grader<C: HasCorpus> {
    cases: usize,
    /// For each fault, the name of the first case that catches it.
    catchers: Vec<Option<String>>,
    features: HashSet<C::Feature>,
}

#[derive(Serialize)]
pub struct Grade {
    pub problem: String,
    pub cases: usize,
    pub faults: Vec<FaultGrade>,
    pub features: Vec<KindGrade>,
}

#[derive(Serialize)]
pub struct FaultGrade {
    pub name: String,
    pub description: Message,
    pub caught_by: Option<String>,
    /// For a miss, the command that makes a case for it.
    pub command: Option<String>,
}

#[derive(Serialize)]
pub struct KindGrade {
    pub kind: &'static str,
    pub covered: usize,
    pub total: usize,
    pub missed: Vec<MissedFeature>,
}

#[derive(Serialize)]
pub struct MissedFeature {
    pub feature: Message,
    pub command: Option<String>,
}

impl<C: HasCorpus> Grader<C> {
    pub fn new() -> Self {
        Self { cases: 0, catchers: vec![None; C::FAULTS.len()], features: HashSet::new() }
    }

    pub fn add(&mut self, name: &str, case: &C) {
        self.cases += 1;
        self.features.extend(case.features());
        for (fault, catcher) in C::FAULTS.iter().zip(&mut self.catchers) {
            if catcher.is_none() && fault.is_caught_by(case) {
                *catcher = Some(name.into());
            }
        }
    }

    /// The commands for the misses make cases of the default corpus, the smallest that will do.
    pub fn grade(self) -> Grade {
        let remedies = default_corpus::<C>();
        let features_of = |record: &Record<C>| HashSet::from_iter(record.case.features());
        let features: Vec<HashSet<C::Feature>> = remedies.par_iter().map(features_of).collect();

        let faults = C::FAULTS.iter().zip(self.catchers).map(|(fault, caught_by)| {
            let remedy = remedies
                .iter()
                .find(|record| caught_by.is_none() && fault.is_caught_by(&record.case));
            FaultGrade {
                name: fault.name.into(),
                description: fault.description(),
                caught_by,
                command: remedy.and_then(Record::command),
            }
        });
        let miss = |feature: &C::Feature| {
            let remedy = features.iter().position(|own| own.contains(feature));
            MissedFeature {
                feature: feature.description(),
                command: remedy.and_then(|at| remedies[at].command()),
            }
        };
        let kind = |all: &[C::Feature]| {
            let missed: Vec<_> =
                all.iter().filter(|feature| !self.features.contains(feature)).map(miss).collect();
            KindGrade {
                kind: all[0].kind(),
                covered: all.len() - missed.len(),
                total: all.len(),
                missed,
            }
        };
        let features = C::all_features().chunk_by(|a, b| a.kind() == b.kind()).map(kind).collect();
        Grade { problem: C::PROBLEM.into(), cases: self.cases, faults: faults.collect(), features }
    }
}
