//! The latest time to join a queue and still get a seat on one of the day's shuttles.

use crate::programmers::prelude::*;

problem! {
    number: 17678,
    title: "[1차] 셔틀버스",
    level: 3,
    signature: String solution(int n, int t, int m, String[] timetable),
    examples: [
        [1, 1, 5, ["08:00", "08:01", "08:02", "08:03"], "09:00"],
        [2, 10, 2, ["09:10", "09:09", "08:00"], "09:09"],
        [2, 1, 2, ["09:00", "09:00", "09:00", "09:00"], "08:59"],
        [1, 1, 5, ["00:01", "00:01", "00:01", "00:01", "00:01"], "00:00"],
        [1, 1, 1, ["23:59"], "09:00"],
        [
            10, 60, 45,
            [
                "23:59", "23:59", "23:59", "23:59", "23:59", "23:59", "23:59", "23:59",
                "23:59", "23:59", "23:59", "23:59", "23:59", "23:59", "23:59", "23:59"
            ],
            "18:00"
        ],
    ],
}

const FIRST_BUS: i64 = 9 * 60;

fn generate(dice: &mut Dice<'_>) -> (i64, i64, usize, Vec<String>) {
    let n = dice.roll(1..=10);
    let t = dice.roll(1..=60);
    let crew = dice.roll(1..=2000);
    // Half of the time there are about as many seats as people, or fewer.
    let most_seats = if dice.one_in(2) { 45 } else { (crew / n as usize + 1).min(45) };
    let m = dice.roll(1..=most_seats);
    let timetable = dice.times(crew, |dice| match dice.roll(0..=2) {
        0 => dice.roll(1..=clock::LAST_MINUTE),
        1 => dice.roll(FIRST_BUS - t..=FIRST_BUS + (n - 1) * t),
        _ => FIRST_BUS + t * dice.roll(0..=n - 1) + dice.roll(-1..=1),
    });
    (n, t, m, timetable.into_iter().map(clock::text).collect())
}

fn valid(n: i64, t: i64, m: i64, timetable: Vec<String>) -> Validity {
    limit::value("n", n, 1..=10)?;
    limit::value("t", t, 1..=60)?;
    limit::value("m", m, 1..=45)?;
    limit::length("timetable", timetable.len(), 1..=2000)?;
    let parse = |time| clock::parse(time).filter(|&it| it > 0);
    limit::parsed("timetable[i]", &timetable, "00:01 ~ 23:59", parse).map(drop)
}

fn solve(n: i64, t: i64, m: usize, mut timetable: Vec<String>) -> String {
    timetable.sort();
    let arrivals = Vec::from_iter(timetable.iter().map(|it| clock::minutes(it)));
    let (mut gone, mut latest) = (0, 0);
    for bus in (0..n).map(|it| FIRST_BUS + it * t) {
        let riders = arrivals[gone..].partition_point(|&it| it <= bus).min(m);
        gone += riders;
        latest = if riders < m { bus } else { arrivals[gone - 1] - 1 };
    }
    clock::text(latest)
}

/// Tries each minute, from the last one back.
fn oracle(n: i64, t: i64, m: usize, timetable: Vec<String>) -> Option<String> {
    if timetable.len() > 60 {
        return None;
    }
    let arrivals = Vec::from_iter(timetable.iter().map(|it| clock::minutes(it)));
    let gets_a_seat = |&own: &i64| {
        let mut ahead = 0;
        let mut previous_bus = 0;
        for bus in (0..n).map(|it| FIRST_BUS + it * t) {
            ahead += arrivals.iter().filter(|&&it| previous_bus < it && it <= bus.min(own)).count();
            if own <= bus && ahead < m {
                return true;
            }
            ahead = ahead.saturating_sub(m);
            previous_bus = bus;
        }
        false
    };
    (0..=FIRST_BUS + n * t).rev().find(gets_a_seat).map(clock::text)
}
