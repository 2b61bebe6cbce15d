//! Whether a key can be turned and moved so that its bumps fill a lock's holes and meet none of its bumps.

use crate::programmers::prelude::*;

problem! {
    number: 60059,
    title: "자물쇠와 열쇠",
    level: 3,
    signature: boolean solution(int[][] key, int[][] lock),
    examples: [
        [[[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]], true],
    ],
}

type Grid = Vec<Vec<i64>>;

fn generate(dice: &mut Dice<'_>) -> (Grid, Grid) {
    let [m, n] = dice.interval(3..=20);
    let mut key = dice.times(m, |dice| dice.numbers(m..=m, 0..=1));
    // The lock is a print of the key, which is then turned. A few changed cells make near misses.
    let mut lock = vec![vec![1; n]; n];
    let (down, right) = (dice.roll(0..=n + m - 2), dice.roll(0..=n + m - 2));
    for (row, column) in bumps(&key) {
        let [row, column] = [row + down, column + right].map(|it| it.wrapping_sub(m - 1));
        if row < n && column < n {
            lock[row][column] = 0;
        }
    }
    for _ in 0..dice.roll(0..=3) {
        key = turned(&key);
    }
    let changes = dice.pick(&[0, 1, 0, 2, n * n]);
    for _ in 0..changes {
        lock[dice.roll(0..=n - 1)][dice.roll(0..=n - 1)] ^= 1;
    }
    // Then it does not matter whether the key has to touch the lock.
    if !lock.concat().contains(&0) {
        key[0][0] = 0;
    }
    (key, lock)
}

fn valid(key: Grid, lock: Grid) -> Validity {
    let (m, n) = (key.len() as i64, lock.len() as i64);
    limit::grid("lock", &lock, 3..=20, n..=n)?;
    limit::grid("key", &key, 3..=n, m..=m)?;
    limit::values("key[i][j]", key.iter().flatten(), 0..=1)?;
    limit::values("lock[i][j]", lock.iter().flatten(), 0..=1)?;
    // A key that touches the lock has a corner on it.
    let last = key.len() - 1;
    let corners = [key[0][0], key[0][last], key[last][0], key[last][last]];
    limit::holds(
        lock.concat().contains(&0) || corners.contains(&0),
        "lock or a corner of key must have a 0, since the statement does not say whether the key may lie wholly outside the lock",
        "lock이나 key의 네 귀퉁이 중 한 곳에는 0이 있어야 합니다. 열쇠를 자물쇠 바깥에 완전히 빼 두어도 되는지는 문제에 정해져 있지 않습니다",
    )
}

fn bumps(grid: &Grid) -> Vec<(usize, usize)> {
    let cells = (0..grid.len().pow(2)).map(|at| (at / grid.len(), at % grid.len()));
    cells.filter(|&(row, column)| grid[row][column] == 1).collect()
}

fn turned(grid: &Grid) -> Grid {
    (0..grid.len()).map(|column| grid.iter().rev().map(|row| row[column]).collect()).collect()
}

/// The bumps that land on the lock must all be in holes, and be as many as the holes.
fn solve(mut key: Grid, lock: Grid) -> bool {
    let (m, n) = (key.len(), lock.len());
    let holes = n * n - bumps(&lock).len();
    (0..4).any(|_| {
        key = turned(&key);
        let bumps = bumps(&key);
        let fits = |down: usize, right: usize| {
            let moved =
                bumps.iter().map(|it| [it.0 + down, it.1 + right].map(|it| it.wrapping_sub(m)));
            let under = moved.filter_map(|[row, column]| lock.get(row)?.get(column));
            under.clone().all(|&it| it == 0) && under.count() == holes
        };
        (0..n + m).any(|down| (0..n + m).any(|right| fits(down, right)))
    })
}

/// For each turn and place of the key, looks at what lies over each cell of the lock.
fn oracle(key: Grid, lock: Grid) -> Option<bool> {
    let (m, n) = (key.len() as i64, lock.len() as i64);
    let over = |turn: usize, y: i64, x: i64| {
        let (row, column) = [(y, x), (x, m - 1 - y), (m - 1 - y, m - 1 - x), (m - 1 - x, y)][turn];
        if (0..m).contains(&y) && (0..m).contains(&x) {
            key[row as usize][column as usize]
        } else {
            0
        }
    };
    if n > 10 {
        return None;
    }
    let cells = brute::cells(lock.len(), lock.len());
    let opens = |turn, top: i64, left: i64| {
        cells.iter().all(|&(y, x)| lock[y][x] + over(turn, y as i64 - top, x as i64 - left) == 1)
    };
    Some((0..4).any(|turn| (1 - m..n).any(|top| (1 - m..n).any(|left| opens(turn, top, left)))))
}
