//! Wrong solutions as learners write them. Each must be caught, with something that leads to its cause.

use super::{Workspace, lacks_language};
use crate::run::{Run, files, json, pipe, repository};
use serde_json::Value;

fn check_folder(folder: &str) {
    let solutions = files(repository("tests/solutions/learners").join(folder));
    assert_eq!(solutions.len(), 15);
    for (name, source) in solutions {
        let extension = name.rsplit('.').next().unwrap();
        if lacks_language(extension) {
            continue;
        }
        let problem = name.split('_').next().unwrap();
        let workspace = Workspace::new(&name, source);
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

        match &report["contrast"]["case"] {
            Value::Null => assert!(
                report["line"].is_u64()
                    || report["pattern"].is_object()
                    || report["circumstances"][0].is_object()
                    || report["diagnosis"].is_string(),
                "{name}: {report}"
            ),
            contrast => {
                assert_ne!(contrast, case);
                let mut again =
                    workspace.command(&format!("stress {problem} {name} --case {contrast}"));
                Run::of(&mut again).exits(0);
            }
        }
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn each_of_the_first_gets_a_contrast_that_passes_or_a_line() {
    check_folder("first");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn each_of_the_second_does_too() {
    check_folder("second");
}
