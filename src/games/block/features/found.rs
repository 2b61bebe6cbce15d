//! The features that one board tests.
//!
//! A missed removal and a false one could cancel in the answer, so most features count only on a board
//! where the opposite mistake has nothing to act on.

use super::Feature::*;
use super::{Blockage, FAR, Feature, ScanOrder, hold};
use crate::games::block::case::Board;
use crate::games::block::fate::{Fate, blocks, cells_in_the_way, shuts};
use crate::games::block::shape::Piece;
use crate::games::block::survey::{Survey, Surveyed};
use crate::games::geometry::border::Border;
use crate::games::geometry::grid::Cell;
use crate::games::model::Case;
use std::cmp::Reverse;

pub fn of(board: &Board) -> Vec<Feature> {
    let survey = Survey::of(board);
    let side = board.size();
    let answer = survey.going().count();
    let held = survey.held().count();
    let mut found = vec![Extreme { side, pieces: survey.pieces.len(), answer }];
    found.extend((1..=answer.min(held)).map(Mixed));
    found.extend((2..=longest_shadow(&survey)).map(Shadow));
    if held == 0 {
        found.extend((1..=survey.depth()).map(Rounds));
        if survey.depth() == side - 1 {
            found.push(Deepest(side));
        }
        for (order, _) in ScanOrder::ALL {
            found.extend((2..=scans(&survey, order)).map(|scans| Scans(order, scans)));
        }
    }
    // To cancel a false removal there, a solution must miss a piece that nothing blocks, and other boards show that.
    let all_go_at_once = survey.going().all(|it| it.obstacles.is_empty());
    for it in &survey.pieces {
        let is_safe = if it.goes() { held == 0 } else { all_go_at_once };
        if let [a, b] = it.obstacles[..]
            && (is_safe || !it.goes())
        {
            found.extend(of_two_obstacles(it.piece, [&survey.pieces[a], &survey.pieces[b]]));
        }
        // A piece that stays must do so for one reason, or a mistake about it changes nothing.
        let reasons = it.obstacles.len() + usize::from(!it.is_removable());
        if is_safe && (it.goes() || reasons == 1) {
            add_piece(&survey, it, side, &mut found);
        }
    }
    found
}

fn fate(it: &Surveyed) -> Fate {
    if it.goes() { Fate::Goes } else { Fate::Stays }
}

fn add_piece(survey: &Survey, it: &Surveyed, side: usize, found: &mut Vec<Feature>) {
    let piece = it.piece;
    let shape = piece.shape;
    if let Some(border) = Border::touched_by(piece, side) {
        found.push(OnBorder(shape, border, fate(it)));
        if border == Border::BOTTOM_RIGHT && it.is_removable() {
            found.push(FarCorner(side, fate(it)));
        }
    }
    if it.goes() {
        found.push(Id(it.id, Fate::Goes));
        for over in survey.fixed().map(|fixed| fixed.piece) {
            if over.covers(piece) {
                found.push(Spared { shape, by: over.shape });
            }
            for (column, on_left) in
                [(piece.column.wrapping_sub(1), true), (piece.right() + 1, false)]
            {
                if over.cells().any(|cell| shuts(cell, (piece.row, column))) {
                    found.push(Beside { shape, on_left });
                }
            }
        }
    }
    if let [only] = it.obstacles[..] {
        let obstacle = &survey.pieces[only];
        found.push(hold(piece, obstacle.piece, fate(it)));
        if !it.goes() {
            add_only_holder(piece, obstacle.piece, found);
            found.extend([Id(obstacle.id, Fate::Stays), IdsApart(obstacle.id.abs_diff(it.id))]);
        }
    }
}

fn add_only_holder(piece: Piece, holder: Piece, found: &mut Vec<Feature>) {
    let shape = piece.shape;
    if blocks(piece, holder) {
        found.push(Cycle { shape, with: holder.shape });
    }
    let cells: Vec<Cell> = cells_in_the_way(holder, piece).collect();
    let (lowest_row, _) = cells[cells.len() - 1];
    let all_shut = |&(_, hole): &(usize, Cell)| cells.iter().all(|&cell| shuts(cell, hole));
    if let Some((hole, (row, _))) = piece.gaps().enumerate().find(all_shut) {
        let height = row - lowest_row;
        found.push(Hole(shape, hole, Blockage::Above(height.min(FAR))));
        if height == 0 && cells.len() == 1 {
            found.push(Hole(shape, hole, Blockage::OnlyInside));
        } else if height > 0 && lowest_row == 0 {
            found.push(Hole(shape, hole, Blockage::OnlyInTopRow));
        }
    }
}

fn of_two_obstacles(piece: Piece, mut obstacles: [&Surveyed; 2]) -> Option<Feature> {
    let columns = |by: &Surveyed| cells_in_the_way(by.piece, piece).map(|(_, column)| column);
    let column = columns(obstacles[0]).find(|&own| columns(obstacles[1]).any(|it| it == own))?;
    if obstacles.iter().any(|by| !by.goes() && columns(by).any(|own| own != column)) {
        return None;
    }
    obstacles.sort_by_key(|by| Reverse(by.piece.cells().find(|cell| cell.1 == column)));
    let hole = piece.gaps().position(|hole| hole.1 == column)?;
    Some(HeldTwice { shape: piece.shape, hole, fates: obstacles.map(fate) })
}

/// How many scans in this order remove a piece, where every removable shape goes.
fn scans(survey: &Survey, order: ScanOrder) -> usize {
    let rank = |at: usize| order.rank(&survey.pieces[at]);
    let mut scans = vec![0; survey.pieces.len()];
    for at in survey.obstacles_first() {
        let after = |&other: &usize| scans[other] + usize::from(rank(other) > rank(at));
        scans[at] = survey.pieces[at].obstacles.iter().map(after).max().unwrap_or(1);
    }
    scans.into_iter().max().unwrap_or(0)
}

/// The most removable shapes in a row that a piece stays for, itself included.
fn longest_shadow(survey: &Survey) -> usize {
    let mut lengths = vec![0; survey.pieces.len()];
    for at in survey.obstacles_first() {
        let holders = survey.pieces[at].obstacles.iter().filter(|&&by| !survey.pieces[by].goes());
        lengths[at] = holders.map(|&by| lengths[by] + 1).min().unwrap_or(0);
    }
    lengths.into_iter().max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::corpus::Feature as _;

    fn described(rows: [[i32; 8]; 8]) -> Vec<String> {
        of(&Board::new(&rows).unwrap()).iter().map(|it| it.description().to_string()).collect()
    }

    #[test]
    fn a_feature_counts_only_where_no_opposite_mistake_can_cancel_it() {
        let hold =
            "#../### has one obstacle, ###/#.. above its second hole, which stays".to_string();
        let mut rows = [[0; 8]; 8];
        for (row, column, id) in [(0, 2, 9), (0, 3, 9), (0, 4, 9), (1, 2, 9)] {
            rows[row][column] = id;
        }
        let mut add = |id, row: usize, column: usize| {
            rows[row][column] = id;
            rows[row + 1][column..column + 3].fill(id);
            described(rows)
        };
        assert!(add(1, 2, 0).contains(&hold));
        // Nothing blocks this one, so the held one still counts, and only that.
        let beside = add(2, 3, 5);
        assert!(beside.contains(&hold) && !beside.iter().any(|it| it.contains("id 2")));
        // To miss this one, which must wait, and to remove the held one gives the right answer.
        assert!(!add(3, 5, 5).contains(&hold));
    }
}
