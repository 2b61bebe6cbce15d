//! Solver, oracle and picture work out an answer in three ways, and all must agree.

use boardgen::{Board, Case, Options, Puzzle, strategies};

fn agree<C: Case>() {
    for (strategy, _) in strategies::<C>() {
        for (sizes, count) in [(4..=9, 40), (17..=20, 2), (50..=50, 1)] {
            let options = Options::seeded(1).sizes(sizes).strategy(strategy);
            for record in options.generator::<C>().unwrap().records().take(count) {
                let picture = record.case.to_string();
                let title = picture.lines().next().unwrap();
                assert!(title.ends_with(&format!("answer is {}", record.expected)), "{picture}");
                if record.case.size() < 50 {
                    assert_eq!(record.expected, record.case.oracle(), "{picture}");
                }
                assert_eq!(
                    boardgen::read(record.to_string().as_bytes()).next(),
                    Some(Ok(record.case))
                );
            }
        }
    }
}

#[test]
fn on_block_boards() {
    agree::<Board>();
}

#[test]
fn on_puzzles() {
    agree::<Puzzle>();
}

fn equivalents<C: Case>(text: &str) -> Vec<C> {
    let case: C = boardgen::read(text.as_bytes()).next().unwrap().unwrap();
    case.equivalent_cases().into_iter().map(|(_, equivalent)| equivalent).collect()
}

fn cases<C: Case>(text: &str) -> Vec<C> {
    boardgen::read(text.as_bytes()).map(Result::unwrap).collect()
}

#[test]
fn the_cases_that_must_have_the_same_answer_are_really_other_cases() {
    assert_eq!(
        equivalents::<Board>("[[1,0,0,0],[1,1,1,0],[0,0,7,0],[0,7,7,7]]"),
        cases(
            "[[200,0,0,0],[200,200,200,0],[0,0,194,0],[0,194,194,194]]
             [[0,0,0,1],[0,1,1,1],[0,7,0,0],[7,7,7,0]]"
        )
    );
    assert_eq!(
        equivalents::<Puzzle>("[[0,1,1],[1,1,1],[1,1,1]] [[1,1,0],[0,0,0],[0,0,0]]"),
        cases(
            "[[0,1,1],[1,1,1],[1,1,1]] [[0,0,1],[0,0,1],[0,0,0]]
             [[1,1,0],[1,1,1],[1,1,1]] [[0,1,1],[0,0,0],[0,0,0]]
             [[0,0,1],[1,1,1],[1,1,1]] [[1,0,0],[0,0,0],[0,0,0]]"
        )
    );
}

#[test]
fn a_picture_calls_each_piece_by_its_id() {
    let picture = cases::<Board>("[[0,7,0,0],[7,7,7,0],[0,0,0,0],[0,0,0,0]]")[0].to_string();
    assert!(picture.contains("piece 7 at (0,1) is removed"), "{picture}");
}
