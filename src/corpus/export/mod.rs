//! A set of cases in the layouts of other tools.
//!
//! An export is a list of files with their contents, which the caller writes.

mod kattis;

use super::manifest::number_width;
use crate::problem::TestCase;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// A folder for online-judge-tools.
    Oj,
    /// A problem package in the legacy format, and in that of September 2025.
    Kattis,
    Kattis2025,
    /// One JSON file for the Competitive Programming Helper of VS Code.
    Cph,
    /// Seeds for our fuzz target.
    Fuzz,
}

impl Target {
    pub fn is_package(self) -> bool {
        matches!(self, Self::Kattis | Self::Kattis2025)
    }
}

/// A path below the export's own, which is empty where the export is one file, and its contents.
pub type File = (String, Vec<u8>);

/// The problem's own files in a Kattis package.
pub struct KattisFiles {
    pub statement: &'static str,
    pub validator: &'static str,
    pub solution: &'static str,
}

/// What an export needs to know of the problem.
pub struct About {
    pub name: &'static str,
    /// In English.
    pub title: &'static str,
    pub examples: Vec<TestCase>,
    pub kattis: KattisFiles,
    /// The fuzzer's input for a case.
    pub encode: fn(&TestCase) -> Vec<u8>,
}

/// Different cases, each with a numbered name that every tool accepts.
pub struct Export {
    pub about: About,
    cases: Vec<(String, TestCase)>,
    /// For a package: whole programs, each under its path below `submissions/`.
    pub submissions: Vec<File>,
    /// For a package, in seconds.
    pub time_limit: Option<f64>,
}

impl Export {
    /// Takes each case with the path of its file.
    pub fn new(about: About, mut cases: Vec<(PathBuf, TestCase)>) -> Self {
        let mut seen = HashSet::new();
        cases.retain(|(_, case)| seen.insert(case.clone()));
        let digits = number_width(cases.len());
        let named = |((file, case), number): ((PathBuf, TestCase), usize)| {
            (format!("{number:0digits$}-{}", topic(&file)), case)
        };
        let cases = cases.into_iter().zip(1..).map(named).collect();
        Self { about, cases, submissions: Vec::new(), time_limit: None }
    }

    pub fn count(&self) -> usize {
        self.cases.len()
    }

    pub fn files(&self, target: Target) -> Box<dyn Iterator<Item = File> + '_> {
        let cases = self.cases.iter();
        match target {
            Target::Oj => Box::new(cases.flat_map(|(name, case)| pair(name, "out", case))),
            Target::Kattis | Target::Kattis2025 => Box::new(kattis::files(self, target)),
            Target::Cph => {
                let test = |(_, case): &(String, TestCase)| serde_json::json!({"input": case.standard_input(), "output": answer(case)});
                let tests: serde_json::Value = cases.map(test).collect();
                Box::new(std::iter::once((String::new(), format!("{tests:#}\n").into())))
            }
            Target::Fuzz => Box::new(
                cases.map(|(name, case)| (format!("seed-{name}"), (self.about.encode)(case))),
            ),
        }
    }
}

/// Whether a Kattis package may be in a folder of this name.
pub fn is_package_name(name: &[u8]) -> bool {
    !name.is_empty() && name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

fn answer(case: &TestCase) -> String {
    case.expected().map_or(String::new(), |it| format!("{it}\n"))
}

/// The input's file and the answer's.
fn pair(name: &str, answer_extension: &str, case: &TestCase) -> [File; 2] {
    [
        (format!("{name}.in"), case.standard_input().into()),
        (format!("{name}.{answer_extension}"), answer(case).into()),
    ]
}

/// A file's name without its number, in the characters that every tool accepts.
fn topic(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let words = stem
        .trim_start_matches(|symbol: char| symbol.is_ascii_digit())
        .split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let topic = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if topic.is_empty() { "case".into() } else { topic }
}
