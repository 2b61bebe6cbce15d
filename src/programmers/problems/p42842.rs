//! The width and height of a carpet, from the number of cells on its border and the number inside.

use crate::programmers::prelude::*;

problem! {
    number: 42842,
    title: "카펫",
    level: 2,
    signature: int[] solution(int brown, int yellow),
    examples: [
        [10, 2, [4, 3]],
        [8, 1, [3, 3]],
        [24, 24, [8, 6]],
    ],
    traps: {
        checks_only_the_area: [
            "returns the squarest rectangle of the right area, without checking its border",
            "테두리의 칸 수는 확인하지 않고, 넓이가 맞는 직사각형 중 정사각형에 가장 가까운 것을 반환합니다",
        ],
        ignores_the_remainder: [
            "divides yellow by a height without checking that it leaves no remainder",
            "yellow를 세로 길이로 나눌 때 나누어떨어지는지 확인하지 않습니다",
        ],
    },
}

// A border of 5000 cells has a width and a height that add up to 2502.
fn generate(dice: &mut Dice<'_>) -> (i64, i64) {
    let height = dice.roll(3..=1251);
    let width = dice.roll(height..=2502 - height);
    let yellow = (width - 2) * (height - 2);
    (width * height - yellow, yellow)
}

fn valid(brown: i64, yellow: i64) -> Validity {
    limit::value("brown", brown, 8..=5000)?;
    // No carpet reaches the upper limit.
    limit::holds(
        (1..=2_000_000).contains(&yellow),
        "yellow must be from 1 to 2,000,000",
        "yellow는 1 이상 2,000,000 이하여야 합니다",
    )?;
    let [width, height] = solve(brown, yellow);
    limit::holds(
        width * height == brown + yellow && (width - 2) * (height - 2) == yellow,
        "some carpet must have that many brown and yellow cells",
        "갈색과 노란색 격자의 수가 주어진 값과 같은 카펫이 있어야 합니다",
    )
}

/// The sides are the roots of a quadratic, since their sum and their product are known.
fn solve(brown: i64, yellow: i64) -> [i64; 2] {
    let sum = brown / 2 + 2;
    let difference = (sum * sum - 4 * (brown + yellow)).max(0).isqrt();
    [(sum + difference) / 2, (sum - difference) / 2]
}

fn oracle(brown: i64, yellow: i64) -> Option<[i64; 2]> {
    let cells = brown + yellow;
    let mut rectangles = (3..=brown).filter(|it| cells % it == 0).map(|it| [cells / it, it]);
    rectangles.find(|&[width, height]| width >= height && 2 * width + 2 * (height - 2) == brown)
}

fn checks_only_the_area(brown: i64, yellow: i64) -> [i64; 2] {
    let area = brown + yellow;
    let height = (1..=area.isqrt()).rev().find(|it| area % it == 0).unwrap_or(1);
    [area / height, height]
}

fn ignores_the_remainder(brown: i64, yellow: i64) -> [i64; 2] {
    let inner = (1..=yellow).find(|it| 2 * (yellow / it + it) + 4 == brown).unwrap_or(1);
    [yellow / inner + 2, inner + 2]
}
