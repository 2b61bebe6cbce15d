//! For each query, how many applicants have the wanted traits and at least the wanted score.

use crate::programmers::prelude::*;

problem! {
    number: 72412,
    title: "순위 검색",
    level: 2,
    signature: int[] solution(String[] info, String[] query),
    examples: [
        [
            [
                "java backend junior pizza 150", "python frontend senior chicken 210",
                "python frontend senior chicken 150", "cpp backend senior pizza 260",
                "java backend junior chicken 80", "python backend senior chicken 50"
            ],
            [
                "java and backend and junior and pizza 100", "python and frontend and senior and chicken 200",
                "cpp and - and senior and pizza 250", "- and backend and senior and - 150",
                "- and - and - and chicken 100", "- and - and - and - 150"
            ],
            [1, 1, 1, 1, 2, 4]
        ],
    ],
}

const CHOICES: [&[&str]; 4] = [
    &["cpp", "java", "python"],
    &["backend", "frontend"],
    &["junior", "senior"],
    &["chicken", "pizza"],
];

fn generate(dice: &mut Dice<'_>) -> (Vec<String>, Vec<String>) {
    let people = dice.list(1..=50_000, |dice| {
        (CHOICES.map(|it| dice.pick(it)), dice.roll(1..=100_000))
    });
    let query = dice.list(1..=100_000, |dice| {
        // Most queries are close to some applicant, so that they match somebody.
        let (mut traits, mut score) = dice.pick(&people);
        if dice.one_in(3) {
            traits = CHOICES.map(|it| dice.pick(it));
        }
        if dice.one_in(2) {
            score = dice.roll(1..=100_000);
        }
        let wanted = traits.map(|it| if dice.one_in(2) { "-" } else { it });
        format!("{} {score}", wanted.join(" and "))
    });
    (people.iter().map(|(traits, score)| format!("{} {score}", traits.join(" "))).collect(), query)
}

/// The four traits and the score. Only a query may have `-`.
fn parse(line: &str, is_query: bool) -> Option<([&str; 4], i64)> {
    let (traits, digits) = line.rsplit_once(' ')?;
    let traits = Vec::from_iter(traits.split(if is_query { " and " } else { " " }));
    let traits: [&str; 4] = traits.try_into().ok()?;
    let is_known = |at: usize| CHOICES[at].contains(&traits[at]) || is_query && traits[at] == "-";
    let score = digits.parse().ok()?;
    ((0..4).all(is_known) && !digits.starts_with(['+', '0'])).then_some((traits, score))
}

fn valid(info: Vec<String>, query: Vec<String>) -> Validity {
    limit::length("info", info.len(), 1..=50_000)?;
    let form = "cpp|java|python backend|frontend junior|senior chicken|pizza SCORE";
    let people = limit::parsed("info[i]", &info, form, |it| parse(it, false))?;
    limit::values("SCORE", people.iter().map(|it| it.1), 1..=100_000)?;
    limit::length("query", query.len(), 1..=100_000)?;
    let form = "cpp|java|python|- and backend|frontend|- and junior|senior|- and chicken|pizza|- X";
    let queries = limit::parsed("query[i]", &query, form, |it| parse(it, true))?;
    // The statement calls X a score, and gives it no range of its own.
    limit::values("X", queries.iter().map(|it| it.1), 1..=100_000)
}

fn solve(info: Vec<String>, query: Vec<String>) -> Vec<usize> {
    let mut by_traits: HashMap<[&str; 4], Vec<i64>> = HashMap::new();
    for (traits, score) in info.iter().filter_map(|it| parse(it, false)) {
        by_traits.entry(traits).or_default().push(score);
    }
    let mut by_query = HashMap::new();
    let mut counts = Vec::new();
    for (wanted, least) in query.iter().filter_map(|it| parse(it, true)) {
        let scores = by_query.entry(wanted).or_insert_with(|| {
            let mut scores: Vec<i64> = Vec::new();
            for (traits, own) in &by_traits {
                if (0..4).all(|at| wanted[at] == "-" || wanted[at] == traits[at]) {
                    scores.extend(own);
                }
            }
            scores.sort();
            scores
        });
        counts.push(scores.len() - scores.partition_point(|&it| it < least));
    }
    counts
}

fn oracle(info: Vec<String>, query: Vec<String>) -> Option<Vec<usize>> {
    if info.len() * query.len() > 500 {
        return None;
    }
    let score = |line: &str| line.split(' ').next_back()?.parse::<i64>().ok();
    let suits = |person: &str, query: &str| {
        let mut wanted = query.split(' ').rev().skip(1).filter(|&it| it != "and" && it != "-");
        score(person) >= score(query) && wanted.all(|word| person.contains(word))
    };
    Some(query.iter().map(|query| info.iter().filter(|it| suits(it, query)).count()).collect())
}
