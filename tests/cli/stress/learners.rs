//! Wrong solutions as learners write them. Each must be caught, with the clue that is listed for it.

use super::{Workspace, lacks_language};
use crate::run::{Run, files, json, pipe, repository};

/// A line for each file, with a part of that clue.
const CLUES: &str = include_str!("../../data/learners-clues.txt");

fn check_folder(folder: &str) {
    let solutions = files(repository("tests/solutions/learners").join(folder));
    assert_eq!(solutions.len(), 15);
    for (name, source) in solutions {
        let extension = name.rsplit('.').next().unwrap();
        if lacks_language(extension) {
            continue;
        }
        let problem = name.split('_').next().unwrap();
        let workspace = Workspace::new(&name, source).patient();
        let report =
            json(&workspace.stress(&format!("{problem} --json --seed 1 --time-limit 1")).exits(1));
        let case = &report["case"];
        assert!(
            report["verdict"] != "flaky" && report["actual"] != case["expected"],
            "{name}: {report}"
        );
        assert!(case["n"].as_u64() <= report["original"]["n"].as_u64(), "{name}: {report}");
        let by_oracle = pipe(case.to_string(), &format!("solve {problem} --oracle")).exits(0);
        assert_eq!(json(&by_oracle), case["expected"]);

        let file = format!("{folder}/{name}: ");
        let clue = CLUES.lines().find_map(|line| line.strip_prefix(&file)).unwrap();
        assert!(report["clues"].to_string().contains(clue), "{name}: {report}");
        let contrast = &report["contrast"]["case"];
        if !contrast.is_null() {
            Run::of(&mut workspace.command(&format!("stress {problem} {name} --case {contrast}")))
                .exits(0);
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn each_of_the_first_gets_its_clue_and_any_contrast_passes() {
    check_folder("first");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn each_of_the_second_does_too() {
    check_folder("second");
}
