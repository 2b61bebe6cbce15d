//! The k-th smallest number of each of several slices of an array.

use crate::programmers::prelude::*;

problem! {
    number: 42748,
    title: "K번째수",
    level: 1,
    signature: int[] solution(int[] array, int[][] commands),
    examples: [
        [[1, 5, 2, 6, 3, 7, 4], [[2, 5, 3], [4, 4, 1], [1, 7, 3]], [5, 6, 3]],
    ],
    traps: {
        sorts_as_text: [
            "sorts the numbers as text, which puts 10 before 2",
            "수를 문자열 순서로 정렬해서 10을 2보다 앞에 둡니다",
        ],
        sorts_in_place: [
            "sorts each slice inside the array itself, so later commands see a changed array",
            "원본 배열의 구간을 직접 정렬해서 다음 명령이 바뀐 배열을 보게 됩니다",
        ],
    },
}

type Commands = Vec<[usize; 3]>;

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, Commands) {
    let array = dice.numbers(1..=100, 1..=100);
    let commands = dice.list(1..=50, |dice| {
        let [i, j] = dice.interval(1..=array.len());
        [i, j, dice.roll(1..=j - i + 1)]
    });
    (array, commands)
}

fn valid(array: Vec<i64>, commands: Vec<[i64; 3]>) -> Validity {
    limit::length("array", array.len(), 1..=100)?;
    limit::values("array[i]", &array, 1..=100)?;
    limit::length("commands", commands.len(), 1..=50)?;
    limit::values("commands[i][j]", commands.iter().flatten(), 1..=array.len() as i64)?;
    limit::holds(
        commands.iter().all(|&[i, j, k]| k <= j - i + 1),
        "in each command [i, j, k], there must be at least k numbers from i to j",
        "각 명령 [i, j, k]에서 i번째부터 j번째까지의 수는 k개 이상이어야 합니다",
    )
}

fn solve(array: Vec<i64>, commands: Commands) -> Vec<i64> {
    let kth = |[i, j, k]: [usize; 3]| {
        let mut slice = array[i - 1..j].to_vec();
        slice.sort();
        slice[k - 1]
    };
    commands.into_iter().map(kth).collect()
}

/// The k-th is the lowest value that k of the numbers do not exceed.
fn oracle(array: Vec<i64>, commands: Commands) -> Option<Vec<i64>> {
    let kth = |[i, j, k]: [usize; 3]| {
        (1..=100).find(|&value| (i..=j).filter(|at| array[at - 1] <= value).count() >= k)
    };
    commands.into_iter().map(kth).collect()
}

fn sorts_as_text(array: Vec<i64>, commands: Commands) -> Vec<i64> {
    let kth = |[i, j, k]: [usize; 3]| {
        let mut slice = array[i - 1..j].to_vec();
        slice.sort_by_cached_key(i64::to_string);
        slice[k - 1]
    };
    commands.into_iter().map(kth).collect()
}

fn sorts_in_place(mut array: Vec<i64>, commands: Commands) -> Vec<i64> {
    let kth = |[i, j, k]: [usize; 3]| {
        array[i - 1..j].sort();
        array[i + k - 2]
    };
    commands.into_iter().map(kth).collect()
}
