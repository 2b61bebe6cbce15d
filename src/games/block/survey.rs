//! What there is to see on a board: who blocks whom, and which pieces go in which round.
//!
//! The solver gives only a number. Pictures, facts and features need to know about each piece, and
//! all read it here. A piece is held if its shape could go but something stays in its way.

use super::case::Board;
use super::fate::blocks;
use super::shape::Piece;
use std::collections::VecDeque;

/// Nobody follows a longer ring by eye.
const LONGEST_RING: usize = 5;

pub struct Survey {
    /// In the order in which a row-by-row scan meets them.
    pub pieces: Vec<Surveyed>,
}

/// A piece, and what becomes of it.
pub struct Surveyed {
    pub piece: Piece,
    pub id: u8,
    /// The indices of the pieces that block it.
    pub obstacles: Vec<usize>,
    /// From 1, where every piece that can go goes at once; `None` for a piece that stays.
    pub round: Option<usize>,
}

impl Surveyed {
    pub fn goes(&self) -> bool {
        self.round.is_some()
    }

    pub fn is_removable(&self) -> bool {
        self.piece.shape.is_removable()
    }

    pub fn is_held(&self) -> bool {
        self.is_removable() && !self.goes()
    }
}

impl Survey {
    pub fn of(board: &Board) -> Self {
        let pieces = board.pieces();
        let surveyed = |(at, &piece): (usize, &Piece)| {
            let is_obstacle = |&other: &usize| other != at && blocks(pieces[other], piece);
            let obstacles = (0..pieces.len()).filter(is_obstacle).collect();
            Surveyed { piece, id: board.id(piece), obstacles, round: None }
        };
        let mut survey = Self { pieces: pieces.iter().enumerate().map(surveyed).collect() };
        for at in survey.obstacles_first() {
            let after = |round: usize, other: &Surveyed| Some(round.max(other.round? + 1));
            let round = survey.obstacles(&survey.pieces[at]).try_fold(1, after);
            survey.pieces[at].round = round;
        }
        survey
    }

    /// The indices of the removable shapes, each after those of them that block it.
    pub fn obstacles_first(&self) -> Vec<usize> {
        let mut indices: Vec<usize> =
            (0..self.pieces.len()).filter(|&at| self.pieces[at].is_removable()).collect();
        indices.sort_by_key(|&at| self.pieces[at].piece.bottom());
        indices
    }

    pub fn highest_id(&self) -> usize {
        self.pieces.iter().map(|it| it.id).max().map_or(0, usize::from)
    }

    pub fn going(&self) -> impl Iterator<Item = &Surveyed> {
        self.pieces.iter().filter(|it| it.goes())
    }

    pub fn held(&self) -> impl Iterator<Item = &Surveyed> {
        self.pieces.iter().filter(|it| it.is_held())
    }

    /// The pieces whose shape can never go.
    pub fn fixed(&self) -> impl Iterator<Item = &Surveyed> {
        self.pieces.iter().filter(|it| !it.is_removable())
    }

    pub fn obstacles(&self, of: &Surveyed) -> impl Iterator<Item = &Surveyed> {
        of.obstacles.iter().map(|&at| &self.pieces[at])
    }

    /// The obstacles that stay.
    pub fn holders(&self, of: &Surveyed) -> impl Iterator<Item = &Surveyed> {
        self.obstacles(of).filter(|it| !it.goes())
    }

    /// For each held piece that waits for itself through others, the sorted ids of the shortest such ring.
    pub fn rings(&self) -> impl Iterator<Item = Vec<u8>> {
        let held = (0..self.pieces.len()).filter(|&at| self.pieces[at].is_held());
        held.filter_map(|at| self.ring_through(at))
    }

    fn ring_through(&self, start: usize) -> Option<Vec<u8>> {
        let mut is_reached = vec![false; self.pieces.len()];
        let mut paths = VecDeque::from([vec![start]]);
        while let Some(path) = paths.pop_front() {
            for &next in &self.pieces[path[path.len() - 1]].obstacles {
                if next == start {
                    let mut ids: Vec<u8> = path.iter().map(|&at| self.pieces[at].id).collect();
                    ids.sort_unstable();
                    return Some(ids);
                } else if !is_reached[next] && path.len() < LONGEST_RING {
                    is_reached[next] = true;
                    paths.push_back([&path[..], &[next]].concat());
                }
            }
        }
        None
    }

    /// How many rounds remove a piece.
    pub fn depth(&self) -> usize {
        self.pieces.iter().filter_map(|it| it.round).max().unwrap_or(0)
    }
}
