//! The naive oracle: tries each piece at each rotation and offset. It knows no shapes.
//!
//! Taking the first place that fits is best, since two pieces that fit one hole fit the same holes.

use super::case::Puzzle;

type Field = Vec<Vec<i32>>;
type Point = (isize, isize);

const STEPS: [Point; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn play(puzzle: &Puzzle) -> u32 {
    let (mut board, mut table) = (puzzle.game_board(), puzzle.table());
    let mut filled = 0;
    let empty_cells = points_holding(&board, 0);
    for start in points_holding(&table, 1) {
        let mut piece = Vec::new();
        pick_up(&mut table, start, &mut piece);
        // Relative to its first cell, which is laid on each empty cell in turn.
        piece.iter_mut().for_each(|cell| *cell = (cell.0 - start.0, cell.1 - start.1));
        if !piece.is_empty() && put_down(&mut board, piece.clone(), &empty_cells) {
            filled += piece.len() as u32;
        }
    }
    filled
}

fn points_holding(field: &Field, wanted: i32) -> Vec<Point> {
    let mut points = Vec::new();
    for (row, values) in (0..).zip(field) {
        for (column, &value) in (0..).zip(values) {
            if value == wanted {
                points.push((row, column));
            }
        }
    }
    points
}

/// `None` off the field.
fn value(field: &Field, (row, column): Point) -> Option<i32> {
    field.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}

/// Moves the piece at `at`, if there is one, from the table into `piece`.
fn pick_up(table: &mut Field, at: Point, piece: &mut Vec<Point>) {
    if value(table, at) == Some(1) {
        table[at.0 as usize][at.1 as usize] = 0;
        piece.push(at);
        STEPS.into_iter().for_each(|step| pick_up(table, moved(at, step), piece));
    }
}

/// Puts the piece in the first place where the rules allow it, and says whether there was one.
fn put_down(board: &mut Field, mut piece: Vec<Point>, offsets: &[Point]) -> bool {
    for _ in 0..4 {
        if let Some(&offset) = offsets.iter().find(|&&offset| is_allowed(board, &piece, offset)) {
            for (row, column) in piece.into_iter().map(|cell| moved(cell, offset)) {
                board[row as usize][column as usize] = 1;
            }
            return true;
        }
        piece.iter_mut().for_each(|cell| *cell = (cell.1, -cell.0));
    }
    false
}

/// The piece covers empty cells only, and leaves none beside it.
fn is_allowed(board: &Field, piece: &[Point], offset: Point) -> bool {
    let is_empty = |cell: Point| value(board, moved(cell, offset)) == Some(0);
    let mut beside = piece.iter().flat_map(|&cell| STEPS.map(|step| moved(cell, step)));
    piece.iter().all(|&cell| is_empty(cell))
        && beside.all(|cell| !is_empty(cell) || piece.contains(&cell))
}

fn moved(point: Point, by: Point) -> Point {
    (point.0 + by.0, point.1 + by.1)
}
