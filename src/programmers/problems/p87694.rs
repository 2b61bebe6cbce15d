//! The shortest way between two points along the outline of some overlapping rectangles.

use crate::programmers::prelude::*;

problem! {
    number: 87694,
    title: "아이템 줍기",
    level: 3,
    signature: int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY),
    examples: [
        [[[1, 1, 7, 4], [3, 2, 5, 5], [4, 3, 6, 9], [2, 6, 8, 8]], 1, 3, 7, 8, 17],
        [[[1, 1, 8, 4], [2, 2, 4, 9], [3, 6, 9, 8], [6, 3, 7, 7]], 9, 7, 6, 1, 11],
        [[[1, 1, 5, 7]], 1, 1, 4, 7, 9],
        [[[2, 1, 7, 5], [6, 4, 10, 10]], 3, 1, 7, 10, 15],
        [[[2, 2, 5, 5], [1, 3, 6, 4], [3, 1, 4, 6]], 1, 4, 6, 3, 10],
    ],
    traps: {
        does_not_double: [
            "does not double the coordinates, so it jumps between parts of the outline that are 1 apart",
            "좌표를 2배로 늘리지 않아서, 거리가 1인 이어지지 않은 테두리 사이를 건너뜁니다",
        ],
        walks_inside: [
            "also walks along the sides that lie inside another rectangle",
            "다른 직사각형의 내부에 있는 변을 따라서도 이동합니다",
        ],
    },
}

type Rectangle = [i64; 4];
type Point = (i64, i64);

fn generate(dice: &mut Dice<'_>) -> (Vec<Rectangle>, i64, i64, i64, i64) {
    let side = dice.roll(8..=50);
    let mut rectangles: Vec<Rectangle> = Vec::new();
    // Of some candidates, the first four that fit are kept.
    for _ in 0..dice.roll(1..=20) {
        let [left, right] = free_span(dice, side, &rectangles, 0);
        let [bottom, top] = free_span(dice, side, &rectangles, 1);
        let new = [left, bottom, right, top];
        let is_joined = rectangles.is_empty() || rectangles.iter().any(|it| overlap(it, &new));
        if is_joined && !rectangles.iter().any(|it| contains(it, &new) || contains(&new, it)) {
            rectangles.push(new);
        }
        if rectangles.len() == 4 {
            break;
        }
    }
    let mut points = outline(&rectangles);
    let character = points.remove(dice.roll(0..=points.len() - 1));
    let item = dice.pick(&points);
    (dice.shuffled(&rectangles), character.0, character.1, item.0, item.1)
}

/// Two coordinates that no rectangle has on this axis, the lower first.
fn free_span(dice: &mut Dice<'_>, side: i64, rectangles: &[Rectangle], axis: usize) -> [i64; 2] {
    let mut free = Vec::from_iter(1..=side);
    free.retain(|&at| rectangles.iter().all(|it| it[axis] != at && it[axis + 2] != at));
    let [low, high] = dice.interval(0..=free.len() - 2);
    [free[low], free[high + 1]]
}

fn overlap(a: &Rectangle, b: &Rectangle) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

fn contains(outer: &Rectangle, inner: &Rectangle) -> bool {
    outer[0] < inner[0] && outer[1] < inner[1] && inner[2] < outer[2] && inner[3] < outer[3]
}

fn valid(rectangle: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64) -> Validity {
    limit::length("rectangle", rectangle.len(), 1..=4)?;
    limit::values("rectangle[i][j]", rectangle.iter().flatten(), 1..=50)?;
    limit::holds(
        rectangle.iter().all(|it| it[0] < it[2] && it[1] < it[3]),
        "each rectangle must be its lower left corner and then its upper right one",
        "각 직사각형은 좌측 하단 좌표, 우측 상단 좌표 순서여야 합니다",
    )?;
    limit::distinct(
        "rectangle[i][0], rectangle[i][2]",
        rectangle.iter().flat_map(|it| [it[0], it[2]]),
    )?;
    limit::distinct(
        "rectangle[i][1], rectangle[i][3]",
        rectangle.iter().flat_map(|it| [it[1], it[3]]),
    )?;
    let (mut groups, mut joins) = (algorithms::Groups::new(4), 0);
    for (at, a) in rectangle.iter().enumerate() {
        for (other, b) in rectangle.iter().enumerate() {
            limit::holds(
                !contains(a, b),
                "no rectangle may lie wholly inside another",
                "직사각형이 다른 직사각형 안에 완전히 포함되지 않아야 합니다",
            )?;
            joins += usize::from(overlap(a, b) && groups.join(at, other));
        }
    }
    limit::holds(
        joins + 1 == rectangle.len(),
        "the rectangles must make one connected shape",
        "직사각형들은 하나로 이어진 지형을 이루어야 합니다",
    )?;
    let (points, character, item) = (outline(&rectangle), (x, y), (item_x, item_y));
    limit::holds(
        character != item && points.contains(&character) && points.contains(&item),
        "the character and the item must be at two different points of the outermost outline",
        "캐릭터와 아이템은 가장 바깥쪽 테두리 위의 서로 다른 점에 있어야 합니다",
    )
}

fn solve(rectangle: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64) -> usize {
    let points = outline(&rectangle);
    let place = |point| points.iter().position(|&it| it == point).unwrap_or(0);
    let one_way = place((x, y)).abs_diff(place((item_x, item_y)));
    one_way.min(points.len() - one_way)
}

/// The points of the outline in order, found by walking with the shape on the left.
fn outline(rectangles: &[Rectangle]) -> Vec<Point> {
    let is_filled = |x, y| rectangles.iter().any(|it| overlap(it, &[x, y, x + 1, y + 1]));
    let start = rectangles.iter().map(|it| (it[0], it[1])).min().unwrap_or_default();
    let (mut points, (mut x, mut y)) = (Vec::new(), start);
    while points.is_empty() || (x, y) != start {
        points.push((x, y));
        // No two rectangles meet at just a corner, so only one way fits.
        match [is_filled(x, y), is_filled(x - 1, y), is_filled(x - 1, y - 1), is_filled(x, y - 1)] {
            [true, _, _, false] => x += 1,
            [false, true, _, _] => y += 1,
            [_, false, true, _] => x -= 1,
            _ => y -= 1,
        }
    }
    points
}

/// Searches the half steps that lie on a side and inside no rectangle. A hole's rim is never reached.
fn oracle(rectangle: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64) -> Option<i64> {
    let is_on_edge = |&(x, y): &Point| {
        let depth = |it: &Rectangle| {
            (x - 2 * it[0]).min(y - 2 * it[1]).min(2 * it[2] - x).min(2 * it[3] - y)
        };
        rectangle.iter().map(depth).max() == Some(0)
    };
    let (mut queue, mut seen) = (VecDeque::from([((2 * x, 2 * y), 0)]), [[false; 101]; 101]);
    loop {
        let ((x, y), halves) = queue.pop_front()?;
        if (x, y) == (2 * item_x, 2 * item_y) {
            return Some(halves / 2);
        }
        if !std::mem::replace(&mut seen[x as usize][y as usize], true) {
            let around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
            queue.extend(around.into_iter().filter(is_on_edge).map(|it| (it, halves + 1)));
        }
    }
}

/// The fewest steps on a grid of open points, or else 0.
fn steps(from: Point, to: Point, is_open: &dyn Fn(i64, i64) -> bool) -> i64 {
    let start = (from.0 as usize, from.1 as usize);
    let steps = algorithms::steps(start, (101, 101), &|(x, y)| is_open(x as i64, y as i64));
    steps[to.0 as usize][to.1 as usize].unwrap_or(0)
}

fn does_not_double(rectangle: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64) -> i64 {
    let points = outline(&rectangle);
    steps((x, y), (item_x, item_y), &|x, y| points.contains(&(x, y)))
}

fn walks_inside(rectangle: Vec<Rectangle>, x: i64, y: i64, item_x: i64, item_y: i64) -> i64 {
    let sides = Vec::from_iter(rectangle.iter().flat_map(|it| outline(&[it.map(|at| 2 * at)])));
    steps((2 * x, 2 * y), (2 * item_x, 2 * item_y), &|x, y| sides.contains(&(x, y))) / 2
}
