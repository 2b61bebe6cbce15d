//! The vocabulary of Block Game: what a board can have that a bug might need.
//!
//! Most facts are about the pieces that go, which a solution can miss, or about those that are held,
//! which it can remove wrongly. A piece is held if its shape could go but something stays in its way.

use super::case::Board;
use super::fate::{Removal, cells_in_the_way};
use super::shape::{Piece, Tetromino};
use crate::geometry::layout::Shape;
use crate::model::Case;
use crate::model::facts::Facts;

pub fn note(board: &Board, facts: &mut Facts) {
    let pieces = board.pieces();
    let survey = Survey { board, removal: Removal::of(&pieces), pieces };
    survey.note_chains(facts);
    survey.note_obstacles(facts);
    survey.note_places(facts);
    survey.note_shapes(facts);
    survey.note_ids(facts);
    facts.count("going", survey.going().count());
    facts.count("pieces", survey.pieces.len());
    facts.flag("nothing-goes", survey.going().next().is_none());
    facts.flag("empty", survey.pieces.is_empty());
}

struct Survey<'a> {
    board: &'a Board,
    pieces: Vec<Piece>,
    removal: Removal,
}

fn is_upright(piece: Piece) -> bool {
    piece.shape.outline().height() == 3
}

impl Survey<'_> {
    fn goes(&self, at: usize) -> bool {
        self.removal.rounds[at].is_some()
    }

    fn going(&self) -> impl Iterator<Item = Piece> + Clone {
        (0..self.pieces.len()).filter(|&at| self.goes(at)).map(|at| self.pieces[at])
    }

    /// Each piece with each of its obstacles, as indices.
    fn blockings(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let all = self.removal.obstacles.iter().enumerate();
        all.flat_map(|(at, obstacles)| obstacles.iter().map(move |&obstacle| (at, obstacle)))
    }

    fn note_chains(&self, facts: &mut Facts) {
        let (board, pieces) = (self.board, &self.pieces);
        let waits = self.blockings().filter(|&(at, _)| self.goes(at));
        let any = |test: &dyn Fn(Piece, Piece) -> bool| {
            waits.clone().any(|(at, other)| test(pieces[at], pieces[other]))
        };
        facts.count("rounds", self.removal.depth().saturating_sub(1));
        facts.flag("waits-for-later", any(&|piece, other| piece.first_cell() < other.first_cell()));
        facts.flag("waits-for-higher-id", any(&|piece, other| board.id(piece) < board.id(other)));
        facts.flag("waits-for-lower-id", any(&|piece, other| board.id(piece) > board.id(other)));
        facts.flag("waits-for-right", any(&|piece, other| piece.column < other.column));
        facts.flag("waits-for-left", any(&|piece, other| piece.column > other.column));
        facts.flag("waits-for-upright", any(&|_, other| is_upright(other)));
        facts.flag("waits-for-flat", any(&|_, other| !is_upright(other)));
        facts.flag(
            "waits-for-two",
            waits.clone().any(|(at, _)| self.removal.obstacles[at].len() > 1),
        );
        let in_first_round = self.removal.rounds.iter().filter(|&&round| round == Some(1));
        facts.count("together", in_first_round.count().saturating_sub(1));

        let is_covered = |piece: Piece| {
            let mut own =
                piece.cells().filter(|&(_, column)| piece.gaps().all(|hole| hole.1 != column));
            own.any(|(_, column)| (0..piece.row).any(|row| board.grid()[(row, column)] != 0))
        };
        facts.flag("goes-under-cover", self.going().any(is_covered));
    }

    fn note_obstacles(&self, facts: &mut Facts) {
        let (pieces, obstacles) = (&self.pieces, &self.removal.obstacles);
        let is_held = |at: usize| pieces[at].shape.is_removable() && !self.goes(at);
        let held = (0..pieces.len()).filter(|&at| is_held(at));
        let staying =
            |at: usize| obstacles[at].iter().filter(|&&it| !self.goes(it)).map(|&it| pieces[it]);
        let in_the_way =
            |at: usize| staying(at).flat_map(move |it| cells_in_the_way(it, pieces[at]));
        let is_inside = |at: usize, (row, _)| row >= pieces[at].row;
        let any = |test: &dyn Fn(usize) -> bool| held.clone().any(test);

        facts.flag("held", any(&|_| true));
        facts.flag(
            "cycle",
            self.blockings().any(|(at, other)| is_held(at) && obstacles[other].contains(&at)),
        );
        facts.flag("held-from-above", any(&|at| in_the_way(at).all(|cell| !is_inside(at, cell))));
        facts.flag("held-from-inside", any(&|at| in_the_way(at).any(|cell| is_inside(at, cell))));
        facts.flag("held-from-top-row", any(&|at| in_the_way(at).all(|(row, _)| row == 0)));
        let gap =
            |at: usize| in_the_way(at).map(|(row, _)| pieces[at].row.saturating_sub(row + 1)).min();
        facts.count("held-from-afar", held.clone().filter_map(gap).max().unwrap_or(0));
        let is_shut = |at: usize, hole: usize| {
            let hole = pieces[at].gaps().nth(hole);
            hole.is_some_and(|hole| {
                in_the_way(at).any(|(row, column)| column == hole.1 && row <= hole.0)
            })
        };
        facts.flag("held-at-one-hole", any(&|at| is_shut(at, 0) != is_shut(at, 1)));
        facts.flag("held-at-first-hole", any(&|at| !is_shut(at, 1)));
        facts.flag("held-at-second-hole", any(&|at| !is_shut(at, 0)));
        facts.flag("held-by-fixed", any(&|at| staying(at).all(|it| !it.shape.is_removable())));
        facts.flag("held-by-held", any(&|at| staying(at).all(|it| it.shape.is_removable())));
        facts.flag("held-behind-going", any(&|at| obstacles[at].iter().any(|&it| self.goes(it))));
        facts.flag("held-upright", any(&|at| is_upright(pieces[at])));
        facts.flag("held-flat", any(&|at| !is_upright(pieces[at])));
        facts
            .flag("held-before-going", any(&|at| (at..pieces.len()).any(|later| self.goes(later))));
        facts.flag("blocked", self.blockings().any(|(at, _)| pieces[at].shape.is_removable()));
    }

    fn note_places(&self, facts: &mut Facts) {
        let (grid, last) = (self.board.grid(), self.board.size() - 1);
        let edges = |piece: Piece| {
            [piece.row == 0, piece.bottom() == last, piece.column == 0, piece.right() == last]
        };
        let names = [
            ["goes-on-top", "on-top"],
            ["goes-on-bottom", "on-bottom"],
            ["goes-on-left", "on-left"],
            ["goes-on-right", "on-right"],
        ];
        for (edge, [going, any]) in names.into_iter().enumerate() {
            facts.flag(going, self.going().any(|piece| edges(piece)[edge]));
            facts.flag(any, self.pieces.iter().any(|&piece| edges(piece)[edge]));
        }
        facts.flag("goes-off-left", self.going().any(|piece| piece.column > 0));
        facts.flag("goes-off-top", self.going().any(|piece| piece.row > 0));
        facts.count("column", self.pieces.iter().map(|piece| piece.right()).max().unwrap_or(0));
        facts.count("row", self.pieces.iter().map(|piece| piece.bottom()).max().unwrap_or(0));
        let touches = |piece: Piece| {
            let mut beside = piece.cells().flat_map(|cell| grid.neighbours(cell));
            beside.any(|cell| ![0, self.board.id(piece)].contains(&grid[cell]))
        };
        facts.flag("goes-touching", self.going().any(touches));
        facts.flag("touching", self.pieces.iter().copied().any(touches));
    }

    fn note_shapes(&self, facts: &mut Facts) {
        let is_fixed = |piece: &Piece| !piece.shape.is_removable();
        facts.flag("fixed", self.pieces.iter().any(is_fixed));
        facts.flag("goes-upright", self.going().any(is_upright));
        facts.flag("goes-flat", self.going().any(|piece| !is_upright(piece)));
        let is_hole = |piece: Piece, column| piece.gaps().any(|hole| hole == (piece.row, column));
        facts.flag("goes-open-left", self.going().any(|piece| is_hole(piece, piece.column)));
        facts.flag("goes-open-right", self.going().any(|piece| is_hole(piece, piece.right())));
        let shapes = || Tetromino::ALL.iter().copied();
        facts.each(
            "goes-shape",
            shapes().filter(|&it| self.going().any(|piece| piece.shape == it)).map(Shape::outline),
        );
        facts.each(
            "shape",
            shapes()
                .filter(|&it| self.pieces.iter().any(|piece| piece.shape == it))
                .map(Shape::outline),
        );
    }

    fn note_ids(&self, facts: &mut Facts) {
        let id = |piece| usize::from(self.board.id(piece));
        let ids: Vec<usize> = self.pieces.iter().copied().map(id).collect();
        let highest = ids.iter().copied().max().unwrap_or(0);
        facts.flag("id-gap", highest > ids.len());
        facts.flag("ids-out-of-order", !ids.is_sorted());
        // Every piece has an id of 1 or more, so that is no fact about ids.
        facts.count("goes-id", self.going().map(id).max().filter(|&it| it > 1).unwrap_or(0));
        facts.count("id", if highest > 1 { highest } else { 0 });
    }
}
