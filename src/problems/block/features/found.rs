//! The features that one board tests.
//!
//! A missed removal and a false one could cancel in the answer, so most features count only on a board
//! where the opposite mistake has nothing to act on.

use super::Feature::*;
use super::{Blockage, FAR, Feature, Order, hold};
use crate::geometry::border::Border;
use crate::geometry::grid::Cell;
use crate::model::Case;
use crate::problems::block::case::Board;
use crate::problems::block::fate::{Fate, Removal, blocks, cells_in_the_way};
use crate::problems::block::shape::Piece;
use std::cmp::Reverse;

pub fn of(board: &Board) -> Vec<Feature> {
    let (pieces, side) = (board.pieces(), board.size());
    let removal = Removal::of(&pieces);
    let answer = removal.rounds.iter().flatten().count();
    let held = pieces.iter().filter(|piece| piece.shape.is_removable()).count() - answer;
    let mut found = vec![Extreme { side, pieces: pieces.len(), answer }];
    found.extend((1..=answer.min(held)).map(Mixed));
    found.extend((2..=longest_shadow(&pieces, &removal)).map(Shadow));
    if held == 0 {
        found.extend((1..=removal.depth()).map(Rounds));
        found.extend((removal.depth() == side - 1).then_some(Deepest(side)));
        for (order, ..) in Order::ALL {
            found.extend(
                (2..=scans(board, &pieces, &removal, order)).map(|scans| Scans(order, scans)),
            );
        }
    }

    for (at, &piece) in pieces.iter().enumerate() {
        let (shape, obstacles) = (piece.shape, &removal.obstacles[at]);
        let fate = removal.fate(at);
        let is_safe = if fate == Fate::Goes { held == 0 } else { answer == 0 };
        if let [a, b] = obstacles[..]
            && (is_safe || fate == Fate::Stays)
        {
            found.extend(of_two_obstacles(piece, [a, b].map(|at| (pieces[at], removal.fate(at)))));
        }
        // A piece that stays must do so for one reason, or a mistake about it changes nothing.
        let reasons = obstacles.len() + usize::from(!shape.is_removable());
        if !is_safe || fate == Fate::Stays && reasons > 1 {
            continue;
        }
        let border = Border::touched_by(piece, side);
        found.extend(border.map(|border| OnBorder(shape, border, fate)));
        if !shape.is_removable() {
            continue;
        }
        found.extend((border == Some(Border::BOTTOM_RIGHT)).then_some(FarCorner(side, fate)));
        if fate == Fate::Goes {
            found.push(Id(board.id(piece), fate));
            for over in pieces.iter().filter(|over| !over.shape.is_removable()) {
                found.extend(over.covers(piece).then_some(Spared { shape, by: over.shape }));
                let is_in =
                    |column| over.cells().any(|cell| cell.1 == column && cell.0 <= piece.row);
                found.extend(
                    is_in(piece.column.wrapping_sub(1)).then_some(Beside { shape, on_left: true }),
                );
                found.extend(is_in(piece.right() + 1).then_some(Beside { shape, on_left: false }));
            }
        }
        if let [only] = obstacles[..] {
            found.extend(of_only_obstacle(piece, pieces[only], fate));
            let id = board.id(pieces[only]);
            if fate == Fate::Stays {
                found.extend([Id(id, fate), IdsApart(id.abs_diff(board.id(piece)))]);
            }
        }
    }
    found
}

fn of_only_obstacle(piece: Piece, obstacle: Piece, fate: Fate) -> Vec<Feature> {
    let (shape, holes) = (piece.shape, piece.gaps().collect::<Vec<Cell>>());
    let cells: Vec<Cell> = cells_in_the_way(obstacle, piece).collect();
    let mut found = vec![hold(piece, obstacle, fate)];
    let Some(&(row, column)) = cells.last().filter(|_| fate == Fate::Stays) else { return found };
    found.extend(blocks(piece, obstacle).then_some(Cycle { shape, with: obstacle.shape }));
    let hole = holes.iter().position(|hole| hole.1 == column && hole.0 >= row);
    if let Some(hole) = hole.filter(|_| cells.iter().all(|cell| cell.1 == column)) {
        let height = holes[hole].0 - row;
        found.push(Hole(shape, hole, Blockage::Above(height.min(FAR))));
        found.extend((cells.len() == 1 && height == 0).then_some(Hole(
            shape,
            hole,
            Blockage::OnlyInside,
        )));
        found.extend((row == 0 && height > 0).then_some(Hole(shape, hole, Blockage::OnlyInTopRow)));
    }
    found
}

fn of_two_obstacles(piece: Piece, obstacles: [(Piece, Fate); 2]) -> Option<Feature> {
    let columns = |obstacle| cells_in_the_way(obstacle, piece).map(|(_, column)| column);
    let mut staying = obstacles
        .into_iter()
        .filter(|&(_, fate)| fate == Fate::Stays)
        .flat_map(|(obstacle, _)| columns(obstacle));
    let column =
        columns(obstacles[0].0).find(|&own| columns(obstacles[1].0).any(|other| other == own))?;
    let mut lower_first = obstacles;
    lower_first
        .sort_by_key(|(obstacle, _)| Reverse(obstacle.cells().find(|cell| cell.1 == column)));
    let hole = piece.gaps().position(|hole| hole.1 == column)?;
    let fates = lower_first.map(|(_, fate)| fate);
    staying.all(|own| own == column).then_some(HeldTwice { shape: piece.shape, hole, fates })
}

/// How many scans in this order remove a piece, where every removable shape goes.
fn scans(board: &Board, pieces: &[Piece], removal: &Removal, order: Order) -> usize {
    let rank = |at: usize| order.rank(board, pieces[at]);
    let mut scans = vec![0; pieces.len()];
    for at in Removal::obstacles_first(pieces) {
        let after = removal.obstacles[at]
            .iter()
            .map(|&other| scans[other] + usize::from(rank(other) > rank(at)));
        scans[at] = after.max().unwrap_or(1);
    }
    scans.into_iter().max().unwrap_or(0)
}

/// The most removable shapes in a row that a piece stays for, itself included.
fn longest_shadow(pieces: &[Piece], removal: &Removal) -> usize {
    let mut lengths = vec![0; pieces.len()];
    for at in Removal::obstacles_first(pieces) {
        let staying =
            removal.obstacles[at].iter().filter(|&&other| removal.rounds[other].is_none());
        lengths[at] = staying.map(|&other| lengths[other] + 1).min().unwrap_or(0);
    }
    lengths.into_iter().max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::Feature as _;

    fn described(rows: [[i32; 5]; 5]) -> Vec<String> {
        of(&Board::new(&rows).unwrap()).iter().map(|it| it.description().to_string()).collect()
    }

    #[test]
    fn a_feature_counts_only_where_no_opposite_mistake_can_cancel_it() {
        let hold =
            "#../### has one obstacle, ###/#.. above its second hole, which stays".to_string();
        let mut rows = [[0, 0, 9, 9, 9], [0, 0, 9, 0, 0], [1, 0, 0, 0, 0], [1, 1, 1, 0, 0], [0; 5]];
        assert!(described(rows).contains(&hold));
        // One piece goes and one is held, so missing the first and removing the second gives 1 too.
        rows =
            [[2, 0, 9, 9, 9], [2, 0, 9, 0, 0], [2, 2, 0, 0, 0], [1, 0, 0, 0, 0], [1, 1, 1, 0, 0]];
        assert!(
            !described(rows)
                .iter()
                .any(|feature| feature.contains("obstacle,") || feature.contains("id 2"))
        );
    }
}
