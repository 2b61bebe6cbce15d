//! Each test fails if a strategy's defining feature stops appearing.

use crate::games::block::Board;
use crate::games::block::fate::{blocks, cells_in_the_way};
use crate::games::block::shape::Piece;
use crate::games::block::survey::{Survey, Surveyed};
use crate::games::generate::Options;
use crate::games::generate::samples::{assert_usual, distinct, sample};
use crate::games::model::Case;
use crate::games::model::Rules;

fn depth(board: &Board) -> usize {
    Survey::of(board).depth()
}

/// Each removable shape that has exactly one obstacle, with that obstacle and whether it goes.
fn held_once(board: &Board) -> Vec<(Piece, Piece, bool)> {
    let pieces = Survey::of(board).pieces;
    let held = pieces.iter().filter(|it| it.is_removable() && it.obstacles.len() == 1);
    held.map(|it| (it.piece, pieces[it.obstacles[0]].piece, it.goes())).collect()
}

/// Whether some piece is among its own obstacles, so many steps away.
fn has_ring(board: &Board, length: usize) -> bool {
    let survey = Survey::of(board);
    survey.pieces.iter().any(|start| {
        let mut reached: Vec<&Surveyed> = vec![start];
        for _ in 0..length {
            reached = reached.into_iter().flat_map(|it| survey.obstacles(it)).collect();
        }
        reached.iter().any(|it| it.id == start.id)
    })
}

fn has_cycle(board: &Board) -> bool {
    has_ring(board, 2) || has_ring(board, 3)
}

#[test]
fn uniform_reaches_every_placement_and_both_extremes() {
    let boards = sample::<Board>("uniform", 6, 2000);
    let places =
        boards.iter().flat_map(Board::pieces).map(|piece| (piece.shape, piece.row, piece.column));
    assert_eq!(distinct(places), 12 * 5 * 4);
    let counts: Vec<usize> =
        sample::<Board>("uniform", 50, 300).iter().map(Board::piece_count).collect();
    assert!(counts.contains(&0) && counts.contains(&200));
}

#[test]
fn ids_are_shuffled_with_gaps_up_to_200() {
    let ids =
        |board: &Board| board.pieces().into_iter().map(|piece| board.id(piece)).collect::<Vec<_>>();
    let all: Vec<Vec<u8>> = sample("mix", 10, 500).iter().map(ids).collect();
    assert_eq!(distinct(all.iter().flatten()), 200);
    assert!(all.iter().filter(|ids| !ids.is_sorted()).count() > 250);
}

#[test]
fn removable_boards_lose_every_piece() {
    assert_usual("removable", 100, |board: &Board| board.oracle() as usize == board.piece_count());
    assert_usual("removable", 90, |board: &Board| board.solve() > 0);
}

#[test]
fn chains_run_deep_and_both_ways() {
    assert_usual("chain", 90, |board| depth(board) >= 2);
    let boards = sample::<Board>("chain", 50, 100);
    assert_eq!(boards.iter().map(depth).max(), Some(49));
    let links: Vec<_> = boards.iter().flat_map(held_once).collect();
    let leftwards =
        links.iter().filter(|(piece, obstacle, _)| piece.column < obstacle.column).count();
    assert!((links.len() / 3..2 * links.len() / 3).contains(&leftwards));
}

#[test]
fn cycles_have_pieces_that_block_each_other() {
    assert_usual("cycle", 99, has_cycle);
    let has_ring_of_three = |board: &Board| match board.pieces()[..] {
        [a, b, c] => {
            [(b, c), (c, b)].iter().any(|&(b, c)| blocks(a, b) && blocks(b, c) && blocks(c, a))
        }
        _ => false,
    };
    assert!(sample("cycle", 6, 300).iter().any(has_ring_of_three));
}

#[test]
fn near_misses_have_one_spoiling_cell_or_none() {
    let spoiling_cells = |board: &Board| {
        let only = |(piece, obstacle, _): (Piece, Piece, bool)| {
            let cells: Vec<_> = cells_in_the_way(obstacle, piece).collect();
            (cells.len() == 1).then(|| (piece, cells[0]))
        };
        held_once(board).into_iter().filter_map(only).collect::<Vec<_>>()
    };
    let is_covered_beside_holes = |board: &Board| {
        let survey = Survey::of(board);
        survey.going().any(|it| survey.fixed().any(|over| over.piece.covers(it.piece)))
    };
    assert_usual("near-miss", 45, |board| !spoiling_cells(board).is_empty());
    assert_usual("near-miss", 3, is_covered_beside_holes);
    let cells: Vec<_> = sample("near-miss", 50, 100).iter().flat_map(spoiling_cells).collect();
    let holes = cells.iter().filter_map(|&(piece, cell)| {
        Some((piece.shape, piece.gaps().position(|hole| hole == cell)?))
    });
    // No single cell can sit in the inner hole of a flat L or J without covering more.
    assert_eq!(distinct(holes), 10 - 2);
    assert!(cells.iter().any(|(piece, cell)| piece.row > cell.0 + 44));
}

#[test]
fn dense_boards_are_mostly_full() {
    assert_usual("dense", 75, |board: &Board| {
        board.piece_count() >= (board.size().pow(2) / 6).min(190)
    });
}

#[test]
fn edges_puts_every_shape_in_every_corner() {
    assert_usual("edges", 100, |board: &Board| {
        board.pieces().into_iter().any(|piece| piece.edges(board.size()).contains(&true))
    });
    let boards = sample::<Board>("edges", 50, 200);
    let borders = boards.iter().flat_map(Board::pieces).map(|piece| (piece.shape, piece.edges(50)));
    assert_eq!(distinct(borders.filter(|(_, sides)| sides.contains(&true))), 12 * 8);
}

#[test]
fn held_pairs_each_removable_shape_with_each_obstacle() {
    assert_usual("held", 70, |board| !held_once(board).is_empty());
    let holds = sample("held", 50, 200).iter().flat_map(held_once).collect::<Vec<_>>();
    assert_eq!(
        distinct(holds.iter().map(|(piece, obstacle, goes)| (piece.shape, obstacle.shape, goes))),
        5 * 12 + 5 * 5
    );
}

#[test]
fn boulders_stop_part_of_a_removable_crowd() {
    assert_usual("boulders", 100, |board: &Board| Survey::of(board).fixed().count() > 0);
    let is_split = |board: &&Board| board.solve() >= 10 && Survey::of(board).held().count() > 10;
    assert!(sample("boulders", 50, 100).iter().filter(is_split).count() > 40);
}

#[test]
fn the_features_survive_exact_counts() {
    let first = |options: Options| {
        options.size(20).generator::<Board>().unwrap().records().take(50).collect::<Vec<_>>()
    };
    let chains = first(Options::seeded(1).strategy("chain").answer(12));
    assert!(chains.iter().all(|record| depth(&record.case) >= 2));
    let cycles = first(Options::seeded(1).strategy("cycle").pieces(30).answer(10));
    assert!(cycles.iter().all(|record| has_cycle(&record.case)));
}

#[test]
fn groups_has_three_pieces_that_block_each_other_in_a_ring() {
    let boards = sample::<Board>("groups", 20, 200);
    assert!(boards.iter().filter(|board| has_ring(board, 3)).count() >= 20);
    assert!(sample::<Board>("groups", 6, 200).iter().all(|board| board.piece_count() >= 3));
}
