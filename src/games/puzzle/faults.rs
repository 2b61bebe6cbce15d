//! Plausible wrong solvers for Puzzle Piece Filling.
//!
//! They are switches on one plain solver, which is right when no switch is on. Each has a description
//! in `en.ftl`, and a smallest failing case in `tests/data/puzzle-witnesses.txt`.

use super::case::{Puzzle, Side};
use crate::games::geometry::grid::{Cell, Grid, MAX_SIDE};
use crate::games::model::fault::catalogue;
use crate::games::model::{Behaviour, Case};
use Switch::*;

catalogue! { Puzzle, solve;
    BoxCrop "box-crop",
    BoxCropHoles "box-crop-holes",
    BoxCropPieces "box-crop-pieces",
    ReusesPieces "reuses-pieces",
    RefillsHoles "refills-holes",
    LosesDuplicates "loses-duplicates",
    SkipsAfterRemove "skips-after-remove",
    StopsAtUnfilled "stops-at-unfilled",
    NoRotation "no-rotation",
    HalfTurns "half-turns",
    NoLastTurn "three-rotations",
    NoFirstTurn "three-rotations-anticlockwise",
    NeverUnturned "never-unturned",
    Transposes "transposes",
    MirrorEqual "mirror-equal",
    NotNormalised "not-normalised",
    Unsorted "unsorted-cells",
    SizeOnly "size-only",
    SizeAndBox "size-and-box",
    LineCounts "row-counts",
    Flattened "flattened",
    LeavesGaps "leaves-gaps",
    CountsPieces "counts-pieces",
    SharedVisited "shared-visited",
    Diagonal "joins-diagonals",
    RightAndDown "right-and-down",
    NeverUp "never-up",
    Wraps "negative-index",
    MissesLastRow "misses-last-row",
    MissesLastColumn "misses-last-column",
    MissesSingles "misses-single-cells",
    MissesSixes "misses-six-cells",
    SmallBox "five-by-five",
    NarrowRows "32-bit-rows",
    ShortArray "short-array",
}

type Point = (i32, i32);
type Cells = Vec<Point>;

/// Gives each hole the first unused piece that equals it in some rotation.
fn solve(puzzle: &Puzzle, fault: Option<Switch>) -> Behaviour {
    let on = |switch| fault == Some(switch);
    let mut visited = Grid::filled(puzzle.size(), 0);
    let [holes, mut pieces] = Side::BOTH.map(|side| {
        if !on(SharedVisited) {
            visited = Grid::filled(puzzle.size(), 0);
        }
        regions(puzzle.grid(side), side, &mut visited, fault)
    });
    let is_long =
        |cells: &Cells| extent(&at_origin(cells.clone())).into_iter().any(|length| length > 5);
    if on(ShortArray) && puzzle.size() == MAX_SIDE
        || on(SmallBox) && holes.iter().chain(&pieces).any(is_long)
    {
        return Behaviour::Crashes;
    }
    if on(LosesDuplicates) {
        let mut seen = std::collections::HashSet::new();
        pieces.retain(|piece| seen.insert(key(piece.clone(), fault)));
    }

    let mut unused: Vec<(usize, Vec<Cells>)> =
        pieces.into_iter().map(|piece| (piece.len(), turns(piece, fault))).collect();
    let mut answer = 0;
    let mut holes = holes.into_iter();
    while let Some(hole) = holes.next() {
        let hole = key(hole, fault);
        let fits =
            |turn: &Cells| if on(LeavesGaps) { lies_within(turn, &hole) } else { *turn == hole };
        let mut filled = 0;
        while let Some(found) = unused.iter().position(|(_, turns)| turns.iter().any(fits)) {
            let cells = if on(ReusesPieces) { unused[found].0 } else { unused.remove(found).0 };
            filled += if on(CountsPieces) { 1 } else { cells };
            if !on(RefillsHoles) {
                break;
            }
        }
        answer += filled;
        if on(SkipsAfterRemove) && filled > 0 {
            holes.next();
        } else if on(StopsAtUnfilled) && filled == 0 {
            break;
        }
    }
    Behaviour::Answers(answer as u32)
}

fn regions(grid: &Grid, side: Side, visited: &mut Grid, fault: Option<Switch>) -> Vec<Cells> {
    let size = grid.side() as i32;
    let (rows, columns) = match fault {
        Some(MissesLastRow) => (size - 1, size),
        Some(MissesLastColumn) => (size, size - 1),
        Some(NarrowRows) => (size, size.min(32)),
        _ => (size, size),
    };
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let steps = match fault {
        Some(RightAndDown) => &steps[..2],
        Some(NeverUp) => &steps[..3],
        Some(Diagonal) => &steps[..],
        _ => &steps[..4],
    };
    let first = if fault == Some(Wraps) { -1 } else { 0 };
    let index = |(row, column): Point| -> Cell {
        (row.rem_euclid(size) as usize, column.rem_euclid(size) as usize)
    };
    let is_region = |cell| grid[index(cell)] == side.value();
    let mut visit = |cell: Point| {
        let is_inside = (first..rows).contains(&cell.0) && (first..columns).contains(&cell.1);
        is_inside && is_region(cell) && std::mem::replace(&mut visited[index(cell)], 1) == 0
    };

    let mut regions = Vec::new();
    for start in rectangle((0, 0), [size, size]) {
        let mut cells = Vec::from_iter(visit(start).then_some(start));
        let mut next = 0;
        while let Some(&(row, column)) = cells.get(next) {
            let around = steps.iter().map(|step| (row + step.0, column + step.1));
            cells.extend(around.filter(|&cell| visit(cell)));
            next += 1;
        }
        match (fault, side, cells.len()) {
            (_, _, 0) | (Some(MissesSingles), _, 1) | (Some(MissesSixes), _, 6) => {}
            (Some(BoxCrop), ..)
            | (Some(BoxCropHoles), Side::Board, _)
            | (Some(BoxCropPieces), Side::Table, _) => {
                let bounding_box = rectangle(corner(&cells), extent(&at_origin(cells)));
                regions.push(bounding_box.filter(|&cell| is_region(cell)).collect());
            }
            _ => regions.push(cells),
        }
    }
    regions
}

/// The keys of the rotations that the solver tries.
fn turns(piece: Cells, fault: Option<Switch>) -> Vec<Cells> {
    let turned = |turn: usize| {
        let turn_cell = |&(row, column): &Point| match (fault, turn) {
            (Some(Transposes), 1 | 3) => (column, row),
            (Some(Transposes), _) | (_, 0) => (row, column),
            (_, 1) => (column, -row),
            (_, 2) => (-row, -column),
            (_, 3) => (-column, row),
            (_, 4) => (row, -column),
            (_, 5) => (column, row),
            (_, 6) => (-row, column),
            _ => (-column, -row),
        };
        let mut cells: Cells = piece.iter().map(turn_cell).collect();
        if fault == Some(NotNormalised) && turn == 0 {
            cells.sort_unstable();
            return cells;
        }
        key(cells, fault)
    };
    let tried: &[usize] = match fault {
        Some(NoRotation) => &[0],
        Some(HalfTurns) => &[0, 2],
        Some(NoLastTurn) => &[0, 1, 2],
        Some(NoFirstTurn) => &[0, 2, 3],
        Some(NeverUnturned) => &[1, 2, 3],
        Some(MirrorEqual) => &[0, 1, 2, 3, 4, 5, 6, 7],
        _ => &[0, 1, 2, 3],
    };
    tried.iter().map(|&turn| turned(turn)).collect()
}

/// What the solver compares.
fn key(cells: Cells, fault: Option<Switch>) -> Cells {
    let mut cells = at_origin(cells);
    if fault != Some(Unsorted) {
        cells.sort_unstable();
    }
    let [height, width] = extent(&cells);
    let size = cells.len() as i32;
    match fault {
        Some(SizeOnly) => vec![(size, 0)],
        Some(SizeAndBox) => vec![(size, 0), (height, width)],
        Some(LineCounts) => cells.iter().map(|&(row, _)| (row, 0)).collect(),
        Some(Flattened) => {
            cells.iter().map(|(row, column)| (row * width + column, height * width)).collect()
        }
        _ => cells,
    }
}

fn lies_within(piece: &Cells, hole: &Cells) -> bool {
    let fits_at = |&(top, left): &Point| {
        piece.iter().all(|(row, column)| {
            hole.contains(&(row - piece[0].0 + top, column - piece[0].1 + left))
        })
    };
    piece.len() <= hole.len() && hole.iter().any(fits_at)
}

fn corner(cells: &Cells) -> Point {
    cells.iter().fold(cells[0], |corner, cell| (corner.0.min(cell.0), corner.1.min(cell.1)))
}

fn at_origin(mut cells: Cells) -> Cells {
    let (top, left) = corner(&cells);
    cells.iter_mut().for_each(|cell| *cell = (cell.0 - top, cell.1 - left));
    cells
}

/// The height and width of cells at the origin.
fn extent(cells: &Cells) -> [i32; 2] {
    cells.iter().fold([0, 0], |[rows, columns], it| [rows.max(it.0 + 1), columns.max(it.1 + 1)])
}

fn rectangle((top, left): Point, [height, width]: [i32; 2]) -> impl Iterator<Item = Point> {
    (top..top + height).flat_map(move |row| (left..left + width).map(move |column| (row, column)))
}

#[cfg(test)]
#[test]
fn without_a_switch_the_plain_solver_is_right() {
    crate::games::generate::samples::assert_right(|puzzle| solve(puzzle, None));
}
