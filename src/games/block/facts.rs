//! The vocabulary of Block Game: what a board can have that a bug might need.
//!
//! Most facts are about the pieces that go, which a solution can miss, or about those that are held,
//! which it can remove wrongly.

use super::case::Board;
use super::fate::{blocks, cells_in_the_way, shut_holes, shuts};
use super::shape::{Piece, Tetromino};
use super::survey::{Survey, Surveyed};
use crate::games::geometry::layout::Shape;
use crate::games::model::Case;
use crate::games::model::facts::{Facts, Topic};

pub fn note(board: &Board, facts: &mut Facts) {
    let survey = Survey::of(board);
    let all: Vec<Piece> = survey.pieces.iter().map(|it| it.piece).collect();
    let going: Vec<Piece> = survey.going().map(|it| it.piece).collect();
    note_chains(board, &survey, facts);
    note_obstacles(&survey, facts);
    note_shapes(board, &all, &going, facts);
    note_places(board, &all, &going, facts);
    facts.about(Topic::Ids);
    note_ids(&survey, facts);
    facts.about(Topic::Other);
    facts.count("going", going.len());
    facts.count("pieces", all.len());
    facts.flag("nothing-goes", going.is_empty());
    facts.flag("empty", all.is_empty());
}

/// Whether a piece that goes and one of its obstacles pass the test.
fn any_waits(survey: &Survey, test: fn(&Surveyed, &Surveyed) -> bool) -> bool {
    survey.going().any(|it| survey.obstacles(it).any(|other| test(it, other)))
}

fn note_chains(board: &Board, survey: &Survey, facts: &mut Facts) {
    let waits = |test| any_waits(survey, test);
    facts.count("rounds", survey.depth().saturating_sub(1));
    facts.flag("waits-for-later", waits(|it, by| it.piece.first_cell() < by.piece.first_cell()));
    facts.flag("waits-for-upright", waits(|_, by| by.piece.is_upright()));
    facts.flag("waits-for-flat", waits(|_, by| !by.piece.is_upright()));
    facts.flag("waits-for-intruder", waits(|it, by| by.piece.enters(it.piece)));
    let is_below_a_hole = |it: &Surveyed, by: &Surveyed| {
        it.piece.gaps().any(|hole| by.piece.gaps().any(|above| shuts(above, hole)))
    };
    facts.flag("waits-below-hole", waits(is_below_a_hole));
    facts.flag("waits-for-two", survey.going().any(|it| it.obstacles.len() > 1));
    let in_first_round = survey.going().filter(|it| it.round == Some(1));
    facts.count("together", in_first_round.count().saturating_sub(1));

    let is_covered = |piece: Piece| {
        let mut own = piece.cells().filter(|cell| piece.gaps().all(|hole| hole.1 != cell.1));
        own.any(|(_, column)| (0..piece.row).any(|row| board.grid()[(row, column)] != 0))
    };
    facts.flag("goes-under-cover", survey.going().any(|it| is_covered(it.piece)));
}

fn note_obstacles(survey: &Survey, facts: &mut Facts) {
    let held = |test: &dyn Fn(&Surveyed) -> bool| survey.held().any(test);
    let is_entered = |it: &Surveyed| survey.holders(it).any(|by| by.piece.enters(it.piece));
    let is_shut = |it: &Surveyed, hole: usize| {
        survey.holders(it).any(|by| shut_holes(by.piece, it.piece)[hole])
    };
    let lowest_row = |it: &Surveyed| {
        let cells = survey.holders(it).flat_map(|by| cells_in_the_way(by.piece, it.piece));
        cells.map(|(row, _)| row).max().expect("something holds a held piece")
    };
    let distances = survey.held().map(|it| it.piece.row.saturating_sub(lowest_row(it) + 1));

    facts.flag("held", held(&|_| true));
    facts.flag("cycle", held(&|it| survey.obstacles(it).any(|by| blocks(it.piece, by.piece))));
    facts.flag("ring", survey.rings().next().is_some());
    facts.flag("held-from-above", held(&|it| !is_entered(it)));
    facts.flag("held-from-inside", held(&is_entered));
    // A shape that can never go counts too, if it covers its own hole there.
    let stays_for_top_row = |it: &Surveyed| {
        let in_the_way =
            survey.holders(it).chain([it]).flat_map(|by| cells_in_the_way(by.piece, it.piece));
        in_the_way.map(|(row, _)| row).max() == Some(0)
    };
    facts.flag("held-from-top-row", survey.pieces.iter().any(stays_for_top_row));
    facts.count("held-from-afar", distances.max().unwrap_or(0));
    facts.flag("held-at-one-hole", held(&|it| is_shut(it, 0) != is_shut(it, 1)));
    facts.flag("held-at-first-hole", held(&|it| !is_shut(it, 1)));
    facts.flag("held-at-second-hole", held(&|it| !is_shut(it, 0)));
    facts.flag("held-by-fixed", held(&|it| !survey.holders(it).any(Surveyed::is_removable)));
    facts.flag("held-by-held", held(&|it| survey.holders(it).all(Surveyed::is_removable)));
    facts.flag("held-behind-going", held(&|it| survey.obstacles(it).any(Surveyed::goes)));
    facts.flag("held-upright", held(&|it| it.piece.is_upright()));
    facts.flag("held-flat", held(&|it| !it.piece.is_upright()));
    let last_going = survey.going().last().map(|it| it.piece.first_cell());
    facts.flag("held-before-going", held(&|it| Some(it.piece.first_cell()) < last_going));
    let is_blocked = |it: &Surveyed| it.is_removable() && !it.obstacles.is_empty();
    facts.flag("blocked", survey.pieces.iter().any(is_blocked));
}

fn note_places(board: &Board, all: &[Piece], going: &[Piece], facts: &mut Facts) {
    facts.about(Topic::Edges);
    let names = [
        ["goes-on-top", "on-top"],
        ["goes-on-bottom", "on-bottom"],
        ["goes-on-left", "on-left"],
        ["goes-on-right", "on-right"],
    ];
    for (edge, [of_going, of_any]) in names.into_iter().enumerate() {
        let is_on_edge = |piece: &Piece| piece.edges(board.size())[edge];
        facts.flag(of_going, going.iter().any(is_on_edge));
        facts.flag(of_any, all.iter().any(is_on_edge));
    }
    facts.flag("goes-off-left", going.iter().any(|piece| piece.column > 0));
    facts.flag("goes-off-top", going.iter().any(|piece| piece.row > 0));
    facts.about(Topic::Places);
    facts.flag("crosses-ten", all.iter().any(|piece| piece.crosses(10)));
    facts.count("column", all.iter().map(|piece| piece.right()).max().unwrap_or(0));
    facts.count("row", all.iter().map(|piece| piece.bottom()).max().unwrap_or(0));
}

fn note_shapes(board: &Board, all: &[Piece], going: &[Piece], facts: &mut Facts) {
    let touches = |&piece: &Piece| board.ids_beside(piece).next().is_some();
    facts.flag("goes-touching", going.iter().any(touches));
    facts.flag("touching", all.iter().any(touches));
    facts.flag("fixed", all.iter().any(|piece| !piece.shape.is_removable()));
    facts.flag("goes-upright", going.iter().any(|piece| piece.is_upright()));
    facts.flag("goes-flat", going.iter().any(|piece| !piece.is_upright()));
    facts.flag("goes-open-left", going.iter().any(|it| it.has_hole((it.row, it.column))));
    facts.flag("goes-open-right", going.iter().any(|it| it.has_hole((it.row, it.right()))));
    for (name, pieces) in [("goes-shape", going), ("shape", all)] {
        let is_there = |shape: &Tetromino| pieces.iter().any(|piece| piece.shape == *shape);
        facts.each(name, Tetromino::ALL.iter().copied().filter(is_there).map(Shape::outline));
    }
}

fn note_ids(survey: &Survey, facts: &mut Facts) {
    let highest = survey.highest_id();
    let highest_going = survey.going().map(|it| it.id).max().map_or(0, usize::from);
    facts.flag("waits-for-higher-id", any_waits(survey, |it, by| it.id < by.id));
    facts.flag("waits-for-lower-id", any_waits(survey, |it, by| it.id > by.id));
    facts.flag("id-gap", highest > survey.pieces.len());
    facts.flag("ids-out-of-order", !survey.pieces.is_sorted_by_key(|it| it.id));
    // Every piece has an id of 1 or more, so that is no fact about ids.
    facts.count("goes-id", if highest_going > 1 { highest_going } else { 0 });
    facts.count("id", if highest > 1 { highest } else { 0 });
}
