//! Each car's parking fee for a day, from the records of when the cars came and left.

use crate::programmers::prelude::*;

problem! {
    number: 92341,
    title: "주차 요금 계산",
    level: 2,
    signature: int[] solution(int[] fees, String[] records),
    examples: [
        [
            [180, 5000, 10, 600],
            [
                "05:34 5961 IN", "06:00 0000 IN", "06:34 0000 OUT", "07:59 5961 OUT", "07:59 0148 IN",
                "18:59 0000 IN", "19:09 0148 OUT", "22:59 5961 IN", "23:00 5961 OUT"
            ],
            [14600, 34400, 5000]
        ],
        [
            [120, 0, 60, 591],
            ["16:00 3961 IN", "16:00 0202 IN", "18:00 3961 OUT", "18:00 0202 OUT", "23:58 3961 IN"],
            [0, 591]
        ],
        [[1, 461, 1, 10], ["00:00 1234 IN"], [14841]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> ([i64; 4], Vec<String>) {
    let fees =
        [dice.roll(1..=1439), dice.roll(0..=100_000), dice.roll(1..=1439), dice.roll(1..=10_000)];
    let count = dice.roll(1..=1000);
    let cars = dice.roll(1..=count);
    let mut shares = vec![1; cars];
    for _ in cars..count {
        shares[dice.roll(0..=cars - 1)] += 1;
    }
    let mut records = Vec::new();
    for (car, share) in dice.distinct(cars, 0..=9999).into_iter().zip(shares) {
        // A car may leave in the last minute, but not come.
        let mut times = dice.distinct(share, 0..=clock::LAST_MINUTE - share as i64 % 2);
        times.sort();
        for (at, time) in times.into_iter().enumerate() {
            records.push(format!("{} {car:04} {}", clock::text(time), ["IN", "OUT"][at % 2]));
        }
    }
    records.sort_by(|a, b| a[..5].cmp(&b[..5]));
    (fees, records)
}

/// The time, the car and whether it comes in.
fn parse(record: &str) -> Option<(i64, &str, bool)> {
    let (time, rest) = record.split_once(' ')?;
    let (car, way) = rest.split_once(' ')?;
    let is_car = car.len() == 4 && car.bytes().all(|it| it.is_ascii_digit());
    (is_car && ["IN", "OUT"].contains(&way)).then_some((clock::parse(time)?, car, way == "IN"))
}

fn valid(fees: [i64; 4], records: Vec<String>) -> Validity {
    limit::value("fees[0]", fees[0], 1..=1439)?;
    limit::value("fees[1]", fees[1], 0..=100_000)?;
    limit::value("fees[2]", fees[2], 1..=1439)?;
    limit::value("fees[3]", fees[3], 1..=10_000)?;
    limit::length("records", records.len(), 1..=1000)?;
    let events = limit::parsed("records[i]", &records, "HH:MM 0000 IN|OUT", parse)?;
    limit::holds(
        events.is_sorted_by_key(|&(time, ..)| time),
        "records must be in order of time",
        "records는 시각 순으로 정렬되어 있어야 합니다",
    )?;
    let (mut seen, mut parked) = (HashSet::new(), HashSet::new());
    for (time, car, is_in) in events {
        limit::holds(
            seen.insert((time, car)),
            "a car must have at most one record at any time",
            "같은 시각에 같은 차량의 내역은 하나만 있어야 합니다",
        )?;
        limit::holds(
            if is_in { parked.insert(car) } else { parked.remove(car) },
            "each car's records must alternate between IN and OUT, starting with IN",
            "각 차량의 내역은 IN으로 시작해 IN과 OUT이 번갈아 나와야 합니다",
        )?;
        limit::holds(
            !is_in || time < clock::LAST_MINUTE,
            "a car must come in before 23:59",
            "입차 시각은 23:59보다 빨라야 합니다",
        )?;
    }
    Ok(())
}

/// Coming in adds the rest of the day, and leaving takes it off.
fn solve([base_time, base_fee, unit_time, unit_fee]: [i64; 4], records: Vec<String>) -> Vec<i64> {
    let mut totals = std::collections::BTreeMap::new();
    for (time, car, is_in) in records.iter().filter_map(|it| parse(it)) {
        let rest = clock::LAST_MINUTE - time;
        *totals.entry(car).or_insert(0) += if is_in { rest } else { -rest };
    }
    let units = |total: i64| ((total - base_time).max(0) + unit_time - 1) / unit_time;
    totals.into_values().map(|total| base_fee + units(total) * unit_fee).collect()
}

fn oracle(fees: [i64; 4], records: Vec<String>) -> Option<Vec<i64>> {
    if records.len() > 60 {
        return None;
    }
    let mut cars = Vec::from_iter(records.iter().map(|it| &it[6..10]));
    cars.sort();
    cars.dedup();
    let fee = |car: &str| {
        let own = records.iter().filter(|it| &it[6..10] == car);
        let times = Vec::from_iter(own.map(|it| clock::minutes(&it[..5])));
        let total: i64 = times.chunks(2).map(|stay| stay.get(1).unwrap_or(&1439) - stay[0]).sum();
        let (mut paid_time, mut fee) = (fees[0], fees[1]);
        while paid_time < total {
            paid_time += fees[2];
            fee += fees[3];
        }
        fee
    };
    Some(cars.into_iter().map(fee).collect())
}
