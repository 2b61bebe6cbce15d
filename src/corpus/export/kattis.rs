//! A Kattis problem package, in the legacy format or in the current one.
//!
//! The two differ only in `problem.yaml` and in the name of the statement's folder. Both get the
//! statement's examples as their samples, whether or not the cases have them.

use super::{Export, File, Target, pair};
use crate::corpus::CorpusProblem;
use crate::corpus::manifest::sha256;
use crate::generate::manifest::examples;
use crate::messages::Language;

/// In seconds. A judge also counts the start of a runtime, which our times leave out.
const START_TIME: f64 = 1.0;
/// An edited manifest may hold any number.
const LONGEST_LIMIT: f64 = 3600.0;

impl<C: CorpusProblem> Export<C> {
    /// The time limit that a package in the current format states, in seconds.
    pub fn stated_limit(&self) -> Option<f64> {
        self.time_limit.map(|limit| (limit + START_TIME).ceil().clamp(1.0, LONGEST_LIMIT))
    }

    /// A package's cases with their names, in the order in which a judge runs them.
    pub fn judged_cases(&self) -> Vec<(String, C)> {
        let samples: Vec<C> = examples().map(|record| record.case).collect();
        let secret = self.cases.iter().filter(|(_, case)| !samples.contains(case)).cloned();
        let named =
            samples.iter().zip(1..).map(|(it, number)| (format!("example-{number}"), it.clone()));
        named.chain(secret).collect()
    }
}

pub fn files<C: CorpusProblem>(export: &Export<C>, target: Target) -> impl Iterator<Item = File> {
    let title = C::MESSAGES.line(Language::English, "title");
    let (settings, statement) = match target {
        Target::Kattis => (
            format!("name: {title}\nsource: Programmers\nvalidation: default\n"),
            "problem_statement",
        ),
        _ => (current_settings(export), "statement"),
    };
    let own = [
        ("problem.yaml", settings.as_str()),
        (&format!("{statement}/problem.en.tex"), C::KATTIS.statement),
        ("input_validators/validate/validate.cpp", C::KATTIS.validator),
        ("input_validators/validate/strict_input.h", include_str!("strict_input.h")),
        ("submissions/accepted/solution.cpp", C::KATTIS.solution),
    ];
    let mut files: Vec<File> = own.map(|(path, contents)| (path.into(), contents.into())).into();
    for (path, program) in &export.submissions {
        // The setter's own `solution.cpp` takes the place of ours.
        files.retain(|(taken, _)| !taken.eq_ignore_ascii_case(&format!("submissions/{path}")));
        files.push((format!("submissions/{path}"), program.clone()));
    }

    let samples: Vec<C> = examples().map(|record| record.case).collect();
    let lacking = samples
        .iter()
        .zip(1..)
        .filter(|(sample, _)| export.cases.iter().all(|it| it.1 != **sample));
    files
        .extend(lacking.flat_map(|(case, number)| {
            pair(&format!("data/sample/example-{number}"), "ans", case)
        }));
    // A package must have secret data, even if all its cases are samples.
    let is_all_samples = export.cases.iter().all(|(_, case)| samples.contains(case));
    let data = export.cases.iter().flat_map(move |(name, case)| {
        let is_sample = samples.contains(case);
        let groups =
            [is_sample.then_some("sample"), (!is_sample || is_all_samples).then_some("secret")];
        groups
            .into_iter()
            .flatten()
            .flat_map(move |group| pair(&format!("data/{group}/{name}"), "ans", case))
    });
    files.into_iter().chain(data)
}

fn current_settings<C: CorpusProblem>(export: &Export<C>) -> String {
    // The same cases give the same package, so its id is made from them.
    let hash = sha256(export.cases.iter().flat_map(|(_, case)| case.encode()).collect::<Vec<u8>>());
    let uuid = format!(
        "{}-{}-8{}-8{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[12..15],
        &hash[15..18],
        &hash[18..30]
    );
    let limits = export.stated_limit().map(|it| format!("limits:\n  time_limit: {it:.1}\n"));
    let title = C::MESSAGES.line(Language::English, "title");
    let limits = limits.unwrap_or_default();
    format!(
        "problem_format_version: 2025-09\ntype: pass-fail\nname: {title}\nuuid: {uuid}\nsource: Programmers\n{limits}"
    )
}
