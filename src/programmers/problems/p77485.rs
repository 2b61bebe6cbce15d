//! The smallest number that moves each time the border of a rectangle in a matrix turns clockwise.

use crate::programmers::prelude::*;

problem! {
    number: 77485,
    title: "행렬 테두리 회전하기",
    level: 2,
    signature: int[] solution(int rows, int columns, int[][] queries),
    examples: [
        [6, 6, [[2, 2, 5, 4], [3, 3, 6, 6], [5, 1, 6, 3]], [8, 10, 25]],
        [3, 3, [[1, 1, 2, 2], [1, 2, 2, 3], [2, 1, 3, 2], [2, 2, 3, 3]], [1, 1, 5, 3]],
        [100, 97, [[1, 1, 100, 97]], [1]],
    ],
}

type Queries = Vec<[usize; 4]>;

fn generate(dice: &mut Dice<'_>) -> (usize, usize, Queries) {
    let (rows, columns) = (dice.roll(2..=100), dice.roll(2..=100));
    let queries = dice.list(1..=10_000, |dice| {
        let [top, bottom] = dice.interval(1..=rows - 1);
        let [left, right] = dice.interval(1..=columns - 1);
        [top, left, bottom + 1, right + 1]
    });
    (rows, columns, queries)
}

fn valid(rows: i64, columns: i64, queries: Vec<[i64; 4]>) -> Validity {
    limit::value("rows", rows, 2..=100)?;
    limit::value("columns", columns, 2..=100)?;
    limit::length("queries", queries.len(), 1..=10_000)?;
    limit::column("queries", &queries, 0, 1..=rows - 1)?;
    limit::column("queries", &queries, 1, 1..=columns - 1)?;
    limit::column("queries", &queries, 2, 2..=rows)?;
    limit::column("queries", &queries, 3, 2..=columns)?;
    limit::holds(
        queries.iter().all(|[x1, y1, x2, y2]| x1 < x2 && y1 < y2),
        "each query must have x1 < x2 and y1 < y2",
        "모든 회전은 x1 < x2, y1 < y2를 만족해야 합니다",
    )
}

/// Carries one number round the border, and swaps it at each cell.
fn solve(rows: usize, columns: usize, queries: Queries) -> Vec<usize> {
    let mut matrix = Vec::from_iter(1..=rows * columns);
    let mut answers = Vec::new();
    for [top, left, bottom, right] in queries {
        let (width, height, down) = (right - left, bottom - top, columns as isize);
        let mut at = (top - 1) * columns + left - 1;
        let (mut carried, mut smallest) = (matrix[at], matrix[at]);
        for (count, step) in [(width, 1), (height, down), (width, -1), (height, -down)] {
            for _ in 0..count {
                at = at.wrapping_add_signed(step);
                std::mem::swap(&mut carried, &mut matrix[at]);
                smallest = smallest.min(carried);
            }
        }
        answers.push(smallest);
    }
    answers
}

/// Keeps the row and the column of each number.
fn oracle(rows: usize, columns: usize, queries: Queries) -> Option<Vec<usize>> {
    if rows * columns * queries.len() > 20_000 {
        return None;
    }
    let mut places = brute::cells(rows, columns);
    let mut answers = Vec::new();
    for query in queries {
        let [top, left, bottom, right] = query.map(|it| it - 1);
        let before = places.clone();
        for (row, column) in &mut places {
            if *row == top && (left..right).contains(column) {
                *column += 1;
            } else if *column == right && (top..bottom).contains(row) {
                *row += 1;
            } else if *row == bottom && (left + 1..=right).contains(column) {
                *column -= 1;
            } else if *column == left && (top + 1..=bottom).contains(row) {
                *row -= 1;
            }
        }
        answers.push((1..=places.len()).find(|number| places[number - 1] != before[number - 1])?);
    }
    Some(answers)
}
