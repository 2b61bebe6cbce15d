//! How many zeros and ones are left when a square of bits is compressed as a quadtree.

use crate::programmers::prelude::*;

problem! {
    number: 68936,
    title: "쿼드압축 후 개수 세기",
    level: 2,
    signature: int[] solution(int[][] arr),
    examples: [
        [[[1, 1, 0, 0], [1, 0, 0, 0], [1, 0, 0, 1], [1, 1, 1, 1]], [4, 9]],
        [
            [
                [1, 1, 1, 1, 1, 1, 1, 1], [0, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 1, 1, 1, 1], [0, 1, 0, 0, 1, 1, 1, 1],
                [0, 0, 0, 0, 0, 0, 1, 1], [0, 0, 0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 1, 0, 0, 1], [0, 0, 0, 0, 1, 1, 1, 1]
            ],
            [10, 15]
        ],
    ],
}

type Bits = Vec<Vec<usize>>;

fn generate(dice: &mut Dice<'_>) -> Bits {
    let side = dice.roll(1..=1024_usize).next_power_of_two();
    let mut arr = vec![vec![0; side]; side];
    // Noise hardly compresses, so this draws the tree, and then flips a few bits.
    let mut squares = vec![(0, 0, side)];
    let is_noise = dice.one_in(4);
    while let Some((top, left, side)) = squares.pop() {
        if side > 1 && (is_noise || dice.roll(0..=3) > 0) {
            let half = side / 2;
            for row in [top, top + half] {
                squares.extend([(row, left, half), (row, left + half, half)]);
            }
        } else {
            let bit = dice.roll(0..=1);
            arr[top..top + side].iter_mut().for_each(|row| row[left..left + side].fill(bit));
        }
    }
    for _ in 0..dice.roll(0..=2) {
        arr[dice.roll(0..=side - 1)][dice.roll(0..=side - 1)] ^= 1;
    }
    arr
}

fn valid(arr: Vec<Vec<i64>>) -> Validity {
    let side = arr.len() as i64;
    limit::grid("arr", &arr, 1..=1024, side..=side)?;
    limit::values("arr[i][j]", arr.iter().flatten(), 0..=1)?;
    limit::holds(
        arr.len().is_power_of_two(),
        "the length of arr must be a power of two",
        "arr의 길이는 2의 거듭제곱이어야 합니다",
    )
}

/// Merges from the single cells up. Four equal squares become one, which saves three numbers.
fn solve(mut arr: Bits) -> [usize; 2] {
    const MIXED: usize = 2;
    let mut counts = [0; 2];
    arr.iter().flatten().for_each(|&bit| counts[bit] += 1);
    while arr.len() > 1 {
        let mut merged = vec![Vec::new(); arr.len() / 2];
        for (row, pair) in merged.iter_mut().zip(arr.chunks(2)) {
            for (upper, lower) in pair[0].chunks(2).zip(pair[1].chunks(2)) {
                let value = if upper == lower && upper[0] == upper[1] { upper[0] } else { MIXED };
                if value != MIXED {
                    counts[value] -= 3;
                }
                row.push(value);
            }
        }
        arr = merged;
    }
    counts
}

fn oracle(arr: Bits) -> Option<[usize; 2]> {
    if arr.len() > 16 {
        return None;
    }
    let left = compressed(&arr);
    Some([0, 1].map(|bit| left.iter().filter(|&&it| it == bit).count()))
}

fn compressed(square: &[Vec<usize>]) -> Vec<usize> {
    if square.iter().flatten().all(|&bit| bit == square[0][0]) {
        return vec![square[0][0]];
    }
    let half = square.len() / 2;
    let mut left = Vec::new();
    for rows in square.chunks(half) {
        left.extend(compressed(&Vec::from_iter(rows.iter().map(|row| row[..half].to_vec()))));
        left.extend(compressed(&Vec::from_iter(rows.iter().map(|row| row[half..].to_vec()))));
    }
    left
}
