//! The sum of the digits on each island of a map, in rising order.

use crate::programmers::prelude::*;

problem! {
    number: 154540,
    title: "무인도 여행",
    level: 2,
    signature: int[] solution(String[] maps),
    examples: [
        [["X591X", "X1X5X", "X231X", "1XXX1"], [1, 1, 27]],
        [["XXX", "XXX", "XXX"], [-1]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<String> {
    let (rows, columns) = (dice.roll(3..=100), dice.roll(3..=100));
    // A maze's open cells are mostly joined, and its walls make many small islands.
    let land_is_open = dice.one_in(2);
    let maze = dice.maze(rows, columns);
    let mut cell = |&is_open: &bool| {
        if is_open == land_is_open { char::from(dice.roll(b'1'..=b'9')) } else { 'X' }
    };
    maze.iter().map(|row| row.iter().map(&mut cell).collect()).collect()
}

fn valid(maps: Vec<String>) -> Validity {
    limit::letters("maps[i]", &maps, "X123456789")?;
    limit::grid::<u8>("maps", &maps, 3..=100, 3..=100)
}

fn solve(maps: Vec<String>) -> Vec<i64> {
    let mut grid = Vec::from_iter(maps.into_iter().map(String::into_bytes));
    let size = (grid.len(), grid[0].len());
    let mut islands = Vec::new();
    for start in 0..size.0 * size.1 {
        let (mut food, mut stack) = (0, vec![(start / size.1, start % size.1)]);
        while let Some((row, column)) = stack.pop() {
            if grid[row][column] != b'X' {
                food += i64::from(grid[row][column] - b'0');
                grid[row][column] = b'X';
                stack.extend(algorithms::neighbours((row, column), size));
            }
        }
        if food > 0 {
            islands.push(food);
        }
    }
    islands.sort();
    if islands.is_empty() { vec![-1] } else { islands }
}

/// Takes away all the land that can be walked to from the first cell that is left.
fn oracle(maps: Vec<String>) -> Option<Vec<i64>> {
    let food = |(row, column): (usize, usize)| maps[row][column..=column].parse::<i64>().ok();
    let mut land = brute::cells(maps.len(), maps[0].len());
    land.retain(|&cell| food(cell).is_some());
    if land.len() > 60 {
        return None;
    }
    let mut islands = if land.is_empty() { vec![-1] } else { Vec::new() };
    while !land.is_empty() {
        let (mut sum, mut rest) = (0, Vec::new());
        for (&cell, steps) in land.iter().zip(brute::steps_among(&land, 0)) {
            if steps.is_some() { sum += food(cell)? } else { rest.push(cell) }
        }
        islands.push(sum);
        land = rest;
    }
    islands.sort();
    Some(islands)
}
