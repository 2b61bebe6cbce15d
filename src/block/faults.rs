//! Plausible wrong solvers for Block Game: switches on one plain solver.

use super::case::{Board, MAX_ID};
use super::fate::blocks;
use super::shape::{Piece, Tetromino};
use crate::fault::{Behaviour, catalogue};
use crate::grid::{Cell, Grid, MAX_SIDE};
use crate::layout::Shape;
use Switch::*;

catalogue! { Board, solve;
    OneScan "one-scan" "scans the board once, and never tries a piece again after its obstacle has gone",
    TwoScans "two-scans" "scans the board only twice, which is too few when pieces free earlier ones again and again",
    IdOrder "id-order" "tries each piece once, in the order of the ids",
    ThreeRounds "three-rounds" "stops after three rounds of removal, so it misses the end of a longer chain",
    CountsRounds "counts-rounds" "counts the rounds of removal instead of the pieces",
    StopsAtBlocked "stops-at-blocked" "gives up at the first piece that cannot go",
    CycleGoes "cycle-goes" "takes a piece as removable when it and its obstacle block each other",
    ForgetsFixed "forgets-fixed" "forgets that the seven shapes that never go are still obstacles",
    DeadColumns "dead-columns" "counts every column under a piece that never goes as dead, even where it covers no hole",
    NeverErases "never-erases" "counts a piece as removed but leaves it on the board",
    KeepsUpright "keeps-upright" "erases flat pieces but leaves removed upright ones on the board",
    KeepsTop "keeps-top" "erases only the bottom row of a removed piece",
    KeepsBlack "keeps-black" "leaves the two black cells behind when it removes a piece",
    IgnoresAbove "ignores-above" "checks that the holes are empty, but not that black cells can fall into them",
    LooksOneUp "looks-one-up" "looks only one cell above a hole for obstacles",
    IgnoresHoles "ignores-holes" "checks the cells above a piece, but not that its holes are empty",
    FirstHoleOnly "first-hole-only" "checks only the first of a piece's two holes",
    EitherHole "either-hole" "removes a piece when either hole can be filled, instead of both",
    LooksBelow "looks-below" "wants a hole's whole column empty, below the piece too",
    MissesTopRow "misses-top-row" "stops looking for obstacles before it reaches the top row",
    MissesLastRow "misses-last-row" "never finds a piece that stands on the last row",
    MissesLastColumn "misses-last-column" "never finds a piece that touches the last column",
    MissesFirstColumn "misses-first-column" "never finds a piece that touches the first column",
    MissesT "misses-t" "leaves the T out of its table of removable shapes",
    FlatOnly "flat-only" "looks for 2 x 3 rectangles but not for 3 x 2 ones",
    AnyShape "any-shape" "removes any shape with empty holes, even one that covers a hole of its own",
    MergesTouching "merges-touching" "ignores the ids, so it cannot tell a piece from one that touches it",
    Misses200 "misses-id-200" "loops over the ids below 200, and so misses the piece with id 200",
    StopsAtGap "stops-at-id-gap" "takes the ids to run from 1 without gaps",
    SignedIds "signed-ids" "keeps ids in a signed byte, so pieces from 128 up look like empty cells",
    NarrowRows "32-bit-rows" "keeps a row in 32 bits, and so loses the pieces beyond column 31",
    PastRightEdge "past-right-edge" "reads two cells to the right of a piece's first cell without checking the edge",
    ShortArray "short-array" "numbers rows from 1 in an array of 50, which overflows when N is 50",
    EmptyBoard "empty-board" "takes the first or largest piece without checking that there is one",
    LoopsOnBlocked "loops-on-blocked" "retries a blocked piece for ever",
}

/// Scans the board again and again, and removes each piece whose holes are open to the sky.
fn solve(board: &Board, fault: Option<Switch>) -> Behaviour {
    let on = |switch| fault == Some(switch);
    let (mut grid, mut pieces) = (board.grid().clone(), board.pieces());
    let side = grid.side();
    if on(EmptyBoard) && pieces.is_empty()
        || on(ShortArray) && side == MAX_SIDE
        || on(PastRightEdge) && pieces.iter().any(|piece| piece.first_cell().1 + 2 >= side)
    {
        return Behaviour::Crashes;
    }
    for &piece in &pieces {
        if on(SignedIds) && board.id(piece) > 127 || on(ForgetsFixed) && !piece.shape.is_removable()
        {
            piece.paint(&mut grid, 0);
        }
    }
    let all = pieces.clone();
    pieces.retain(|&piece| grid[piece.first_cell()] != 0 && is_found(board, &all, piece, fault));
    if on(IdOrder) {
        pieces.sort_by_key(|&piece| board.id(piece));
    }

    let scans = match fault {
        Some(OneScan | IdOrder) => 1,
        Some(TwoScans) => 2,
        Some(ThreeRounds) => 3,
        _ => usize::MAX,
    };
    let mut answer = 0;
    for _ in 0..scans {
        // A round sees the board as it was when the round began.
        let round = (on(ThreeRounds) || on(CountsRounds)).then(|| grid.clone());
        let (before, mut has_given_up) = (pieces.len(), false);
        pieces.retain(|&piece| {
            let goes = !has_given_up && can_go(round.as_ref().unwrap_or(&grid), &all, piece, fault);
            has_given_up = on(StopsAtBlocked) && !goes;
            if goes {
                erase(&mut grid, piece, fault);
            }
            !goes
        });
        if pieces.len() == before {
            break;
        }
        answer += if on(CountsRounds) { 1 } else { before - pieces.len() };
    }
    if on(LoopsOnBlocked) && !pieces.is_empty() {
        Behaviour::Hangs
    } else {
        Behaviour::Answers(answer as u32)
    }
}

/// Whether the solver recognises the piece as one that might go.
fn is_found(board: &Board, all: &[Piece], piece: Piece, fault: Option<Switch>) -> bool {
    let (grid, id) = (board.grid(), board.id(piece));
    let last = grid.side() - 1;
    let is_missed = match fault {
        Some(AnyShape) => return true,
        Some(MissesLastRow) => piece.bottom() == last,
        Some(MissesLastColumn) => piece.right() == last,
        Some(MissesFirstColumn) => piece.column == 0,
        Some(MissesT) => piece.shape == Tetromino::FLAT_T,
        Some(FlatOnly) => piece.shape.outline().height() == 3,
        Some(NarrowRows) => piece.right() >= 32,
        Some(Misses200) => id == MAX_ID,
        Some(StopsAtGap) => all.iter().filter(|&&other| board.id(other) <= id).count() < id.into(),
        Some(MergesTouching) => piece
            .cells()
            .flat_map(|cell| grid.neighbours(cell))
            .any(|cell| ![0, id].contains(&grid[cell])),
        Some(DeadColumns) => all.iter().filter(|other| !other.shape.is_removable()).any(|fixed| {
            fixed.cells().any(|(row, column)| {
                row < piece.bottom() && (piece.column..=piece.right()).contains(&column)
            })
        }),
        _ => false,
    };
    piece.shape.is_removable() && !is_missed
}

fn can_go(grid: &Grid, all: &[Piece], piece: Piece, fault: Option<Switch>) -> bool {
    let is_clear = |cell: Cell| {
        let covers_it = |other: &Piece| other.cells().any(|own| own == cell);
        grid[cell] == 0
            || covers_it(&piece)
            || fault == Some(CycleGoes)
                && all.iter().any(|other| covers_it(other) && blocks(piece, *other))
    };
    let can_fill = |(row, column): Cell| {
        let mut rows = match fault {
            Some(IgnoresAbove) => row..row + 1,
            Some(LooksOneUp) => row.saturating_sub(1)..row + 1,
            Some(IgnoresHoles) => 0..piece.row,
            Some(MissesTopRow) => row.min(1)..row + 1,
            Some(LooksBelow) => 0..grid.side(),
            _ => 0..row + 1,
        };
        rows.all(|row| is_clear((row, column)))
    };
    match fault {
        Some(FirstHoleOnly) => piece.gaps().take(1).all(can_fill),
        Some(EitherHole) => piece.gaps().any(can_fill),
        _ => piece.gaps().all(can_fill),
    }
}

fn erase(grid: &mut Grid, piece: Piece, fault: Option<Switch>) {
    let is_kept = |&(row, _): &Cell| match fault {
        Some(NeverErases) => true,
        Some(KeepsUpright) => piece.shape.outline().height() == 3,
        Some(KeepsTop) => row < piece.bottom(),
        _ => false,
    };
    piece.cells().filter(|cell| !is_kept(cell)).for_each(|cell| grid[cell] = 0);
    if fault == Some(KeepsBlack) {
        piece.gaps().for_each(|hole| grid[hole] = u8::MAX);
    }
}

#[cfg(test)]
#[test]
fn without_a_switch_the_plain_solver_is_right() {
    crate::testing::assert_right(|board| solve(board, None));
}
