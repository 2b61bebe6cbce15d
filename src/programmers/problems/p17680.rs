//! The time that looking up cities takes with a cache that drops the least recently used one.

use crate::programmers::prelude::*;

problem! {
    number: 17680,
    title: "[1차] 캐시",
    level: 2,
    signature: int solution(int cacheSize, String[] cities),
    examples: [
        [3, ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "Jeju", "Pangyo", "Seoul", "NewYork", "LA"], 50],
        [3, ["Jeju", "Pangyo", "Seoul", "Jeju", "Pangyo", "Seoul", "Jeju", "Pangyo", "Seoul"], 21],
        [
            2,
            ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "SanFrancisco", "Seoul", "Rome", "Paris", "Jeju", "NewYork", "Rome"],
            60
        ],
        [
            5,
            ["Jeju", "Pangyo", "Seoul", "NewYork", "LA", "SanFrancisco", "Seoul", "Rome", "Paris", "Jeju", "NewYork", "Rome"],
            52
        ],
        [2, ["Jeju", "Pangyo", "NewYork", "newyork"], 16],
        [0, ["Jeju", "Pangyo", "Seoul", "NewYork", "LA"], 25],
    ],
}

// The statement does not say that the list or a name can be empty, so neither is.
fn generate(dice: &mut Dice<'_>) -> (usize, Vec<String>) {
    let cache_size = dice.roll(0..=30);
    // A few more names than the cache holds give both hits and misses.
    let most_names = if dice.one_in(5) { 100_000 } else { 2 * cache_size + 2 };
    let names = dice.list(1..=most_names, |dice| dice.word(1..=20, LETTERS));
    let cities = dice.list(1..=100_000, |dice| {
        let name = dice.pick(&names);
        match dice.roll(0..=2) {
            0 => name,
            1 => name.to_ascii_lowercase(),
            _ => name.to_ascii_uppercase(),
        }
    });
    (cache_size, cities)
}

fn valid(cache_size: i64, cities: Vec<String>) -> Validity {
    limit::value("cacheSize", cache_size, 0..=30)?;
    limit::length("cities", cities.len(), 1..=100_000)?;
    limit::words("cities[i]", &cities, 1..=20, LETTERS)
}

fn solve(cache_size: usize, cities: Vec<String>) -> i64 {
    let (mut cache, mut time) = (Vec::<&String>::new(), 0);
    for city in &cities {
        let before = cache.len();
        cache.retain(|it| !it.eq_ignore_ascii_case(city));
        time += if cache.len() < before { 1 } else { 5 };
        cache.insert(0, city);
        cache.truncate(cache_size);
    }
    time
}

/// A city is still cached if fewer other cities than the cache holds have come since it last did.
fn oracle(cache_size: usize, cities: Vec<String>) -> Option<i64> {
    if cities.len() > 100 {
        return None;
    }
    let cities = Vec::from_iter(cities.iter().map(|it| it.to_lowercase()));
    let mut time = 0;
    for (now, city) in cities.iter().enumerate() {
        let last = cities[..now].iter().rposition(|it| it == city);
        let others = last.map(|last| cities[last + 1..now].iter().collect::<HashSet<_>>().len());
        time += if others.is_some_and(|it| it < cache_size) { 1 } else { 5 };
    }
    Some(time)
}
