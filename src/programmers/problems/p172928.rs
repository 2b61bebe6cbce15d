//! Where a robot ends up in a park, when it skips each move that would leave the park or meet an obstacle.

use crate::programmers::prelude::*;

problem! {
    number: 172928,
    title: "공원 산책",
    level: 1,
    signature: int[] solution(String[] park, String[] routes),
    examples: [
        [["SOO", "OOO", "OOO"], ["E 2", "S 2", "W 1"], [2, 1]],
        [["SOO", "OXX", "OOO"], ["E 2", "S 2", "W 1"], [0, 1]],
        [["OSO", "OOO", "OXO", "OOO"], ["E 2", "S 3", "W 1"], [0, 0]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (Vec<String>, Vec<String>) {
    let (rows, columns) = (dice.roll(3..=50), dice.roll(3..=50));
    let ground = dice.pick(&["OOOOOOOOOX", "OOOX", "OX"]);
    let mut park = dice.times(rows, |dice| dice.word(columns..=columns, ground));
    let (row, column) = (dice.roll(0..=rows - 1), dice.roll(0..=columns - 1));
    park[row].replace_range(column..=column, "S");
    // Most long moves are skipped, so some walks have only short ones.
    let longest = dice.pick(&[2, 4, 9]);
    let routes = dice.list(1..=50, |dice| {
        format!("{} {}", dice.pick(&["E", "S", "W", "N"]), dice.roll(1..=longest))
    });
    (park, routes)
}

fn valid(park: Vec<String>, routes: Vec<String>) -> Validity {
    limit::letters("park[i]", &park, "SOX")?;
    limit::grid("park", &park, 3..=50, 3..=50)?;
    limit::holds(
        park.concat().matches('S').count() == 1,
        "park must have exactly one S",
        "park에는 S가 정확히 하나 있어야 합니다",
    )?;
    limit::length("routes", routes.len(), 1..=50)?;
    limit::parsed("routes[i]", &routes, "N|S|W|E 1~9", parse).map(drop)
}

/// The rows and the columns that one step goes, and the number of steps.
fn parse(route: &str) -> Option<([isize; 2], u8)> {
    let &[direction, b' ', count @ b'1'..=b'9'] = route.as_bytes() else { return None };
    let step = match direction {
        b'N' => [-1, 0],
        b'S' => [1, 0],
        b'W' => [0, -1],
        b'E' => [0, 1],
        _ => return None,
    };
    Some((step, count - b'0'))
}

fn solve(park: Vec<String>, routes: Vec<String>) -> [usize; 2] {
    let start = park.concat().find('S').unwrap_or(0);
    let mut place = [start / park[0].len(), start % park[0].len()];
    for ([down, right], count) in routes.iter().filter_map(|it| parse(it)) {
        let end = (0..count).try_fold(place, |[row, column], _| {
            let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
            (*park.get(row)?.as_bytes().get(column)? != b'X').then_some([row, column])
        });
        place = end.unwrap_or(place);
    }
    place
}

/// Makes a move if the stretch that it sweeps holds as many open cells as it is long.
fn oracle(park: Vec<String>, routes: Vec<String>) -> Option<[i64; 2]> {
    if park.len() * park[0].len() > 400 {
        return None;
    }
    let cells_with = |letters: &str| {
        let mut cells = brute::cells(park.len(), park[0].len());
        cells.retain(|&(row, column)| letters.contains(&park[row][column..=column]));
        Vec::from_iter(cells.iter().map(|&(row, column)| (row as i64, column as i64)))
    };
    let ((mut row, mut column), open) = (cells_with("S")[0], cells_with("SO"));
    for route in routes {
        let count: i64 = route[2..].parse().ok()?;
        let toward = |direction| if route.starts_with(direction) { count } else { 0 };
        let end = (row + toward('S') - toward('N'), column + toward('E') - toward('W'));
        let is_between = |it: i64, a: i64, b: i64| a.min(b) <= it && it <= a.max(b);
        let swept = open
            .iter()
            .filter(|it| is_between(it.0, row, end.0) && is_between(it.1, column, end.1));
        if swept.count() as i64 == count + 1 {
            (row, column) = end;
        }
    }
    Some([row, column])
}
