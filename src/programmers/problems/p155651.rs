//! The fewest rooms for a day's bookings, where a room is cleaned for ten minutes after each guest.

use crate::programmers::prelude::*;

problem! {
    number: 155651,
    title: "호텔 대실",
    level: 2,
    signature: int solution(String[][] book_time),
    examples: [
        [[["15:00", "17:00"], ["16:40", "18:20"], ["14:20", "15:20"], ["14:10", "19:20"], ["18:20", "21:20"]], 3],
        [[["09:10", "10:10"], ["10:20", "12:20"]], 1],
        [[["10:20", "12:30"], ["10:20", "12:30"], ["10:20", "12:30"]], 3],
    ],
}

type Bookings = Vec<[String; 2]>;

fn generate(dice: &mut Dice<'_>) -> Bookings {
    let mut last_end = 0;
    dice.list(1..=1000, |dice| {
        // The answer turns on whether a guest comes just before a room is clean, or just after.
        let start = if dice.one_in(3) { last_end + dice.roll(9..=11) } else { dice.roll(0..=1438) };
        let start = start.min(clock::LAST_MINUTE - 1);
        last_end = dice.roll(start + 1..=clock::LAST_MINUTE);
        [start, last_end].map(clock::text)
    })
}

fn valid(book_time: Bookings) -> Validity {
    limit::length("book_time", book_time.len(), 1..=1000)?;
    limit::parsed("book_time[i][j]", book_time.iter().flatten(), "00:00 ~ 23:59", clock::parse)?;
    limit::holds(
        book_time.iter().all(|[start, end]| start < end),
        "each booking must start before it ends",
        "예약의 시작 시각은 종료 시각보다 빨라야 합니다",
    )
}

fn solve(book_time: Bookings) -> i64 {
    let mut changes = [0; 24 * 60 + 10];
    for [start, end] in &book_time {
        changes[clock::minutes(start) as usize] += 1;
        changes[clock::minutes(end) as usize + 10] -= 1;
    }
    let (mut rooms, mut most) = (0, 0);
    for change in changes {
        rooms += change;
        most = most.max(rooms);
    }
    most
}

/// Gives each guest, as they come, the first room that is clean.
fn oracle(mut book_time: Bookings) -> Option<usize> {
    book_time.sort();
    let mut clean_at: Vec<i64> = Vec::new();
    for [start, end] in book_time.iter().map(|it| it.each_ref().map(|it| clock::minutes(it))) {
        match clean_at.iter_mut().find(|room| **room <= start) {
            Some(room) => *room = end + 10,
            None => clean_at.push(end + 10),
        }
    }
    Some(clean_at.len())
}
