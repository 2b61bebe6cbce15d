//! Which personal records have outlived the months that their terms allow, where every month has 28 days.

use crate::programmers::prelude::*;

problem! {
    number: 150370,
    title: "개인정보 수집 유효기간",
    level: 1,
    signature: int[] solution(String today, String[] terms, String[] privacies),
    examples: [
        [
            "2022.05.19", ["A 6", "B 12", "C 3"],
            ["2021.05.02 A", "2021.07.01 B", "2022.02.19 C", "2022.02.20 C"],
            [1, 3]
        ],
        [
            "2020.01.01", ["Z 3", "D 5"],
            ["2019.01.01 D", "2019.11.15 Z", "2019.08.02 D", "2019.07.01 D", "2018.12.28 Z"],
            [1, 4, 5]
        ],
    ],
}

/// Days are counted from 2000.01.01.
const LAST_DAY: i64 = 23 * 12 * 28 - 1;

// It is unclear whether a record can be of today itself, so none is.
fn generate(dice: &mut Dice<'_>) -> (String, Vec<String>, Vec<String>) {
    let count = dice.roll(1..=20);
    let kinds = dice.distinct(count, b'A'..=b'Z');
    let terms = Vec::from_iter(kinds.into_iter().map(|it| (char::from(it), dice.roll(1..=100))));
    // One record is sure to have expired.
    let (kind, months) = dice.pick(&terms);
    let today = dice.roll(28 * months..=LAST_DAY);
    let expired = format!("{} {kind}", date(today - dice.roll(28 * months..=today)));
    let mut privacies = dice.list(0..=99, |dice| {
        let (kind, months) = dice.pick(&terms);
        let age =
            if dice.one_in(2) { 28 * months + dice.roll(-1..=1) } else { dice.roll(1..=today) };
        format!("{} {kind}", date((today - age).max(0)))
    });
    privacies.insert(dice.roll(0..=privacies.len()), expired);
    let terms = terms.iter().map(|(kind, months)| format!("{kind} {months}"));
    (date(today), terms.collect(), privacies)
}

fn date(day: i64) -> String {
    format!("{}.{:02}.{:02}", 2000 + day / (12 * 28), day / 28 % 12 + 1, day % 28 + 1)
}

fn day(text: &str) -> Option<i64> {
    let number = |from, to| text.get(from..to)?.parse::<i64>().ok();
    let day = ((number(0, 4)? - 2000) * 12 + number(5, 7)? - 1) * 28 + number(8, 10)? - 1;
    ((0..=LAST_DAY).contains(&day) && date(day) == text).then_some(day)
}

fn term(text: &str) -> Option<(&str, i64)> {
    let (kind, months) = text.split_once(' ')?;
    Some((kind, months.parse().ok().filter(|_| !months.starts_with(['0', '+']))?))
}

fn privacy(text: &str) -> Option<(i64, &str)> {
    let (date, kind) = text.split_once(' ')?;
    Some((day(date)?, kind))
}

fn valid(today: String, terms: Vec<String>, privacies: Vec<String>) -> Validity {
    let now = limit::parsed("today", [&today], "2000.01.01 ~ 2022.12.28 (DD ≤ 28)", day)?[0];
    limit::length("terms", terms.len(), 1..=20)?;
    let periods = limit::parsed("terms[i]", &terms, "A 1 ~ Z 100", term)?;
    let kinds = Vec::from_iter(periods.iter().map(|it| it.0));
    limit::words("terms[i].split()[0]", &kinds, 1..=1, UPPERCASE)?;
    limit::distinct("terms[i].split()[0]", &kinds)?;
    limit::values("terms[i].split()[1]", periods.iter().map(|it| it.1), 1..=100)?;
    limit::length("privacies", privacies.len(), 1..=100)?;
    let form = "2000.01.01 A ~ 2022.12.28 Z (DD ≤ 28)";
    let records = limit::parsed("privacies[i]", &privacies, form, privacy)?;
    limit::holds(
        records.iter().all(|(day, kind)| *day <= now && kinds.contains(kind)),
        "each record must be no later than today, and of a kind that terms has",
        "개인정보의 수집 일자는 today보다 늦지 않아야 하고, 약관 종류는 terms에 있어야 합니다",
    )?;
    limit::holds(
        !solve(today, terms, privacies).is_empty(),
        "at least one record must have expired",
        "파기해야 할 개인정보가 하나 이상 있어야 합니다",
    )
}

fn solve(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<usize> {
    let months: HashMap<&str, i64> = terms.iter().filter_map(|it| term(it)).collect();
    let end = |text: &str| privacy(text).map(|(day, kind)| day + 28 * months[kind]);
    (1..=privacies.len()).filter(|number| end(&privacies[number - 1]) <= day(&today)).collect()
}

/// Turns the calendar's pages one by one.
fn oracle(today: String, terms: Vec<String>, privacies: Vec<String>) -> Option<Vec<usize>> {
    let mut expired = Vec::new();
    for (number, record) in (1..).zip(&privacies) {
        let (mut year, mut month): (i64, i64) =
            (record[..4].parse().ok()?, record[5..7].parse().ok()?);
        let term = terms.iter().find(|term| term[..1] == record[11..])?;
        for _ in 0..term[2..].parse::<i64>().ok()? {
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        if format!("{year}.{month:02}.{}", &record[8..10]) <= today {
            expired.push(number);
        }
    }
    Some(expired)
}
