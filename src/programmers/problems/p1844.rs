//! The fewest cells on a way from a maze's top left corner to its bottom right one.

use crate::programmers::prelude::*;

problem! {
    number: 1844,
    title: "게임 맵 최단거리",
    level: 2,
    signature: int solution(int[][] maps),
    examples: [
        [[[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 1], [0, 0, 0, 0, 1]], 11],
        [[[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 0], [0, 0, 0, 0, 1]], -1],
    ],
    traps: {
        only_right_and_down: [
            "moves only right and down",
            "오른쪽과 아래쪽으로만 이동합니다",
        ],
        counts_steps: [
            "counts the steps instead of the cells, so it leaves out the first cell",
            "지나간 칸의 수 대신 이동 횟수를 세어서 시작 칸을 빠뜨립니다",
        ],
    },
}

type Maps = Vec<Vec<i64>>;

fn generate(dice: &mut Dice<'_>) -> Vec<Vec<u8>> {
    let rows = dice.roll(1..=100);
    let columns = dice.roll(1..=100).max(if rows == 1 { 2 } else { 1 });
    let mut maze = dice.maze(rows, columns);
    (maze[0][0], maze[rows - 1][columns - 1]) = (true, true);
    maze.into_iter().map(|row| row.into_iter().map(u8::from).collect()).collect()
}

fn valid(maps: Maps) -> Validity {
    limit::grid("maps", &maps, 1..=100, 1..=100)?;
    limit::values("maps[i][j]", maps.iter().flatten(), 0..=1)?;
    let cells = maps.concat();
    limit::holds(cells.len() > 1, "maps must not be 1 x 1", "maps는 1 x 1일 수 없습니다")?;
    // The statement puts the player and the base there, and does not say that they can be in a wall.
    limit::holds(
        cells[0] == 1 && cells[cells.len() - 1] == 1,
        "the first cell and the last must be 1",
        "출발 칸과 도착 칸은 1이어야 합니다",
    )
}

fn solve(maps: Maps) -> i64 {
    let (rows, columns) = (maps.len(), maps[0].len());
    let steps = algorithms::steps((0, 0), (rows, columns), &|(row, column)| maps[row][column] == 1);
    steps[rows - 1][columns - 1].map_or(-1, |steps| steps + 1)
}

fn oracle(maps: Maps) -> Option<i64> {
    let mut open = brute::cells(maps.len(), maps[0].len());
    open.retain(|&(row, column)| maps[row][column] == 1);
    if open.len() > 100 {
        return None;
    }
    Some(brute::steps_among(&open, 0).last()?.map_or(-1, |steps| steps as i64 + 1))
}

fn only_right_and_down(maps: Maps) -> i64 {
    let mut is_reached = vec![false; maps[0].len()];
    is_reached[0] = true;
    for row in &maps {
        let mut is_left_reached = false;
        for (is_reached, &cell) in is_reached.iter_mut().zip(row) {
            *is_reached = cell == 1 && (*is_reached || is_left_reached);
            is_left_reached = *is_reached;
        }
    }
    if is_reached.ends_with(&[true]) { (maps.len() + maps[0].len() - 1) as i64 } else { -1 }
}

fn counts_steps(maps: Maps) -> i64 {
    (solve(maps) - 1).max(-1)
}
