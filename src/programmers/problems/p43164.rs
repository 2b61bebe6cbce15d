//! The alphabetically first route from ICN that uses every ticket.

use crate::programmers::prelude::*;

problem! {
    number: 43164,
    title: "여행경로",
    level: 3,
    signature: String[] solution(String[][] tickets),
    examples: [
        [[["ICN", "JFK"], ["HND", "IAD"], ["JFK", "HND"]], ["ICN", "JFK", "HND", "IAD"]],
        [
            [["ICN", "SFO"], ["ICN", "ATL"], ["SFO", "ATL"], ["ATL", "ICN"], ["ATL", "SFO"]],
            ["ICN", "ATL", "ICN", "SFO", "ATL", "SFO"]
        ],
    ],
    stops_short: [
        "at most 10 tickets, since accepted solutions try every route",
        "항공권 10장 이하(통과한 풀이들이 모든 경로를 탐색합니다)",
    ],
    traps: {
        never_turns_back: [
            "always takes the alphabetically first ticket, and never turns back from a dead end",
            "항상 알파벳 순서가 앞서는 항공권만 고르고, 길이 막혀도 되돌아가지 않습니다",
        ],
        merges_equal_tickets: [
            "keeps only one of several equal tickets",
            "똑같은 항공권이 여러 장 있어도 한 장으로 취급합니다",
        ],
    },
}

type Tickets = Vec<[String; 2]>;

// The statement does not say that a ticket can lead to its own airport, so none does.
fn generate(dice: &mut Dice<'_>) -> Tickets {
    let others = dice.roll(2..=dice.limit(9999, 5));
    let mut airports = dice.distinct_words(others + 1, 3..=3, UPPERCASE);
    airports.retain(|it| it != "ICN");
    airports.truncate(others);
    airports.insert(0, "ICN".into());
    // A stop at each airport, and some more at any.
    let mut stops = Vec::from_iter(1..=others);
    stops.extend(dice.list(0..=dice.limit(10_000, 5), |dice| dice.roll(0..=others)));
    let mut route = [vec![0], dice.shuffled(&stops)].concat();
    route.dedup();
    let tickets = route.windows(2).map(|leg| [leg[0], leg[1]].map(|it| airports[it].clone()));
    dice.shuffled(&Vec::from_iter(tickets))
}

fn valid(tickets: Tickets) -> Validity {
    limit::words("tickets[i][j]", tickets.iter().flatten(), 3..=3, UPPERCASE)?;
    let airports: HashSet<&String> = tickets.iter().flatten().collect();
    limit::length("set(tickets[i][j])", airports.len(), 3..=10_000)?;
    let flown = solve(tickets.clone());
    let legs = algorithms::counts(flown.windows(2));
    limit::holds(
        legs == algorithms::counts(tickets.iter().map(|it| &it[..])),
        "some route from ICN must use every ticket",
        "ICN에서 출발해 항공권을 모두 쓰는 경로가 있어야 합니다",
    )
}

/// Hierholzer's algorithm: an airport with no ticket left is the last of those that remain.
fn solve(tickets: Tickets) -> Vec<String> {
    let mut onward = departures(tickets);
    let (mut path, mut route) = (vec!["ICN".to_owned()], Vec::new());
    while let Some(airport) = path.last() {
        match onward.get_mut(airport).and_then(Vec::pop) {
            Some(next) => path.push(next),
            None => route.extend(path.pop()),
        }
    }
    route.reverse();
    route
}

/// Where each airport's tickets lead, the alphabetically first last.
fn departures(mut tickets: Tickets) -> HashMap<String, Vec<String>> {
    tickets.sort();
    let mut onward: HashMap<_, Vec<_>> = HashMap::new();
    for [from, to] in tickets.into_iter().rev() {
        onward.entry(from).or_default().push(to);
    }
    onward
}

fn oracle(tickets: Tickets) -> Option<Vec<String>> {
    if tickets.len() > 9 {
        return None;
    }
    routes("ICN", &tickets).into_iter().min()
}

/// Every route from an airport that uses all of these tickets.
fn routes(airport: &str, tickets: &[[String; 2]]) -> Vec<Vec<String>> {
    let mut rests = if tickets.is_empty() { vec![Vec::new()] } else { Vec::new() };
    for (at, [_, to]) in tickets.iter().enumerate().filter(|(_, [from, _])| from == airport) {
        rests.extend(routes(to, &[&tickets[..at], &tickets[at + 1..]].concat()));
    }
    rests.into_iter().map(|rest| [vec![airport.to_owned()], rest].concat()).collect()
}

fn never_turns_back(tickets: Tickets) -> Vec<String> {
    let mut onward = departures(tickets);
    std::iter::successors(Some("ICN".to_owned()), |it| onward.get_mut(it)?.pop()).collect()
}

fn merges_equal_tickets(mut tickets: Tickets) -> Vec<String> {
    tickets.sort();
    tickets.dedup();
    solve(tickets)
}
