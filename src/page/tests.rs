//! The page has no types of its own for what the core sends.

use super::{Problem, drawing, executor, explore, generate, own_problem, report, samples, stress};
use crate::games::model::picture::{Action, Step};
use crate::search::code;
use ts_rs::TS;

#[test]
fn the_pages_types_are_those_of_the_core() {
    let config = &ts_rs::Config::new().with_large_int("number");
    let declarations = [
        drawing::Part::decl(config),
        drawing::Panel::decl(config),
        drawing::Drawing::decl(config),
        Action::decl(config),
        Step::decl(config),
        Problem::decl(config),
        generate::Generated::decl(config),
        explore::Validity::decl(config),
        explore::Explored::decl(config),
        executor::Role::decl(config),
        code::Function::decl(config),
        code::Loop::decl(config),
        code::Structure::decl(config),
        code::Code::decl(config),
        executor::RunRequest::decl(config),
        own_problem::OwnProblem::decl(config),
        stress::Given::decl(config),
        stress::Choice::decl(config),
        samples::Sample::decl(config),
        stress::Job::decl(config),
        report::Status::decl(config),
        report::Evidence::decl(config),
        report::Report::decl(config),
    ];
    let head =
        "// Written from the types in src/page/ by `cargo test --lib page`. Do not edit it.\n";
    let text =
        declarations.iter().fold(head.to_owned(), |text, it| format!("{text}\nexport {it}\n"));
    // A published package has no page.
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("web/src/types.ts");
    if std::fs::read_to_string(&path).is_ok_and(|old| old != text) {
        std::fs::write(&path, text).unwrap();
        panic!("web/src/types.ts was out of date, and has been written again");
    }
}
