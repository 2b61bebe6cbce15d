//! A Kattis problem package, in the legacy format or in the current one.
//!
//! The two differ only in `problem.yaml` and in the name of the statement's folder. Both get the
//! statement's examples as their samples, whether or not the cases have them.

use super::{Export, File, Target, pair};
use crate::corpus::manifest::sha256;
use crate::problem::TestCase;

/// In seconds. A judge also counts the start of a runtime, which our times leave out.
const START_TIME: f64 = 1.0;
/// An edited manifest may hold any number.
const LONGEST_LIMIT: f64 = 3600.0;

impl Export {
    /// The time limit that a package in the current format states, in seconds.
    pub fn stated_limit(&self) -> Option<f64> {
        self.time_limit.map(|limit| (limit + START_TIME).ceil().clamp(1.0, LONGEST_LIMIT))
    }

    /// A package's cases with their names, in the order in which a judge runs them.
    pub fn judged_cases(&self) -> Vec<(String, TestCase)> {
        let samples = &self.about.examples;
        let secret = self.cases.iter().filter(|(_, case)| !samples.contains(case)).cloned();
        let named =
            samples.iter().zip(1..).map(|(it, number)| (format!("example-{number}"), it.clone()));
        named.chain(secret).collect()
    }
}

pub fn files(export: &Export, target: Target) -> impl Iterator<Item = File> {
    let title = export.about.title;
    let legacy = format!("name: {title}\nsource: Programmers\nvalidation: default\n");
    let (settings, statement) = match target {
        Target::Kattis => (legacy, "problem_statement"),
        _ => (current_settings(export, title), "statement"),
    };
    let own = [
        ("problem.yaml", settings.as_str()),
        (&format!("{statement}/problem.en.tex"), export.about.kattis.statement),
        ("input_validators/validate/validate.cpp", export.about.kattis.validator),
        ("input_validators/validate/strict_input.h", include_str!("strict_input.h")),
        ("submissions/accepted/solution.cpp", export.about.kattis.solution),
    ];
    let mut files: Vec<File> = own.map(|(path, contents)| (path.into(), contents.into())).into();
    for (path, program) in &export.submissions {
        // The setter's own `solution.cpp` takes the place of ours.
        files.retain(|(taken, _)| !taken.eq_ignore_ascii_case(&format!("submissions/{path}")));
        files.push((format!("submissions/{path}"), program.clone()));
    }

    let samples = &export.about.examples;
    for (sample, number) in samples.iter().zip(1..) {
        if export.cases.iter().all(|(_, case)| case != sample) {
            files.extend(pair(&format!("data/sample/example-{number}"), "ans", sample));
        }
    }
    // A package must have secret data, even if all its cases are samples.
    let is_all_samples = export.cases.iter().all(|(_, case)| samples.contains(case));
    let data = export.cases.iter().flat_map(move |(name, case)| {
        let is_sample = samples.contains(case);
        let sample = is_sample.then_some("sample");
        let groups = sample.into_iter().chain((!is_sample || is_all_samples).then_some("secret"));
        groups.flat_map(move |group| pair(&format!("data/{group}/{name}"), "ans", case))
    });
    files.into_iter().chain(data)
}

fn current_settings(export: &Export, title: &str) -> String {
    // The same cases give the same package, so its id is made from them.
    let hash = sha256(
        export.cases.iter().flat_map(|(_, case)| (export.about.encode)(case)).collect::<Vec<u8>>(),
    );
    let [a, b, c, d, e] = [0..8, 8..12, 12..15, 15..18, 18..30].map(|part| &hash[part]);
    let uuid = format!("{a}-{b}-8{c}-8{d}-{e}");
    let limits = export.stated_limit().map(|it| format!("limits:\n  time_limit: {it:.1}\n"));
    let limits = limits.unwrap_or_default();
    format!(
        "problem_format_version: 2025-09\ntype: pass-fail\nname: {title}\nuuid: {uuid}\nsource: Programmers\n{limits}"
    )
}
