//! Plausible wrong solvers for Block Game.
//!
//! They are switches on one plain solver, which is right when no switch is on. Each has a description
//! in `en.ftl`, and a smallest failing case in `tests/data/block-witnesses.txt`.

use super::case::{Board, MAX_ID};
use super::fate::blocks;
use super::shape::{Piece, Tetromino};
use crate::games::geometry::grid::{Cell, Grid, MAX_SIDE};
use crate::games::model::Behaviour;
use crate::games::model::fault::catalogue;
use Switch::*;

catalogue! { Board, solve;
    OneScan "one-scan",
    TwoScans "two-scans",
    IdOrder "id-order",
    ThreeRounds "three-rounds",
    CountsRounds "counts-rounds",
    StopsAtBlocked "stops-at-blocked",
    CycleGoes "cycle-goes",
    ForgetsFixed "forgets-fixed",
    DeadColumns "dead-columns",
    NeverErases "never-erases",
    KeepsUpright "keeps-upright",
    KeepsTop "keeps-top",
    KeepsBlack "keeps-black",
    IgnoresAbove "ignores-above",
    LooksOneUp "looks-one-up",
    IgnoresHoles "ignores-holes",
    FirstHoleOnly "first-hole-only",
    EitherHole "either-hole",
    LooksBelow "looks-below",
    MissesTopRow "misses-top-row",
    MissesLastRow "misses-last-row",
    MissesLastColumn "misses-last-column",
    MissesFirstColumn "misses-first-column",
    MissesT "misses-t",
    FlatOnly "flat-only",
    AnyShape "any-shape",
    MergesTouching "merges-touching",
    Misses200 "misses-id-200",
    StopsAtGap "stops-at-id-gap",
    SignedIds "signed-ids",
    NarrowRows "32-bit-rows",
    PastRightEdge "past-right-edge",
    ShortArray "short-array",
    EmptyBoard "empty-board",
    LoopsOnBlocked "loops-on-blocked",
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
    let id = board.id(piece);
    let last = board.grid().side() - 1;
    let is_missed = match fault {
        Some(AnyShape) => return true,
        Some(MissesLastRow) => piece.bottom() == last,
        Some(MissesLastColumn) => piece.right() == last,
        Some(MissesFirstColumn) => piece.column == 0,
        Some(MissesT) => piece.shape == Tetromino::FLAT_T,
        Some(FlatOnly) => piece.is_upright(),
        Some(NarrowRows) => piece.right() >= 32,
        Some(Misses200) => id == MAX_ID,
        Some(StopsAtGap) => all.iter().filter(|&&other| board.id(other) <= id).count() < id.into(),
        Some(MergesTouching) => board.ids_beside(piece).next().is_some(),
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
        let is_in_cycle = |&other: &Piece| other.contains(cell) && blocks(piece, other);
        grid[cell] == 0
            || piece.contains(cell)
            || fault == Some(CycleGoes) && all.iter().any(is_in_cycle)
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
        Some(KeepsUpright) => piece.is_upright(),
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
    crate::games::generate::samples::assert_right(|board| solve(board, None));
}
