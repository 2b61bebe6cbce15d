//! Wrong solutions as learners write them. Each must be caught, with something that leads to its cause.

use super::{Workspace, lacks_language};
use crate::run::{files, json, repository};

#[test]
#[ignore = "slow: .ci/run has it"]
fn each_gets_a_contrast_or_a_line() {
    let folders = ["first", "second"].map(|it| repository("tests/solutions/learners").join(it));
    for (name, source) in folders.into_iter().flat_map(files) {
        if !lacks_language(name.rsplit('.').next().unwrap()) {
            let problem = name.split('_').next().unwrap();
            let arguments = format!("{problem} --json --seed 1 --time-limit 1");
            let report = json(&Workspace::new(&name, source).stress(&arguments).exits(1));
            assert!(report["contrast"].is_object() || report["line"].is_u64(), "{name}: {report}");
        }
    }
}
