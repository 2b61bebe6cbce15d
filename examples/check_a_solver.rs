//! Checks a solver of your own against the oracle, and shrinks its first failure.

use boardgen::{Board, Case, Options, shrink};

/// Wrong on purpose: it takes every piece to be removable.
fn my_solver(board: Vec<Vec<i32>>) -> u32 {
    board.concat().iter().filter(|&&id| id != 0).count() as u32 / 4
}

fn main() -> Result<(), boardgen::Refusal> {
    let fails = |board: &Board| my_solver(board.board()) != board.oracle();
    let generator = Options::seeded(7).generator::<Board>()?;
    match generator.records().take(10_000).map(|record| record.case).find(fails) {
        Some(board) => println!("{:?}", shrink(board, fails)),
        None => println!("right on 10,000 boards"),
    }
    Ok(())
}
