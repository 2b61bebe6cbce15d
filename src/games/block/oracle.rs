//! The naive oracle: drops black cells and looks for full rectangles.
//!
//! It plays the game as the statement tells it and knows no shapes, so it cannot share a mistake with
//! the solver. Keep it plain, even where that makes it slow.

use super::case::Board;

const EMPTY: i32 = 0;
const BLACK: i32 = -1;

pub fn play(board: &Board) -> u32 {
    let mut field = board.board();
    let mut removed = 0;
    loop {
        let before = removed;
        drop_black_cells(&mut field);
        for (height, width) in [(2, 3), (3, 2)] {
            for top in 0..=field.len() - height {
                for left in 0..=field.len() - width {
                    let rows = &mut field[top..top + height];
                    if is_full(rows.iter().flat_map(|row| &row[left..left + width])) {
                        rows.iter_mut().for_each(|row| row[left..left + width].fill(EMPTY));
                        removed += 1;
                    }
                }
            }
        }
        if removed == before {
            return removed;
        }
        // A player need not have dropped the black cells that completed nothing.
        field.iter_mut().flatten().filter(|cell| **cell == BLACK).for_each(|cell| *cell = EMPTY);
    }
}

/// Drops black cells down each column until they stack up to the top.
fn drop_black_cells(field: &mut [Vec<i32>]) {
    for column in 0..field.len() {
        for row in field.iter_mut().take_while(|row| row[column] == EMPTY) {
            row[column] = BLACK;
        }
    }
}

/// Whether six cells are four of one piece and two black ones.
fn is_full<'a>(cells: impl Iterator<Item = &'a i32> + Clone) -> bool {
    let count = |value| cells.clone().filter(|&&cell| cell == value).count();
    let id = cells.clone().find(|&&cell| cell != BLACK);
    id.is_some_and(|&id| id != EMPTY && count(id) == 4 && count(BLACK) == 2)
}
