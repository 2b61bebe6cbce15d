//! For each user, how many of those they reported were reported by enough users to be banned.

use crate::programmers::prelude::*;

problem! {
    number: 92334,
    title: "신고 결과 받기",
    level: 1,
    signature: int[] solution(String[] id_list, String[] report, int k),
    examples: [
        [
            ["muzi", "frodo", "apeach", "neo"],
            ["muzi frodo", "apeach frodo", "frodo neo", "muzi neo", "apeach muzi"],
            2,
            [2, 1, 1, 0]
        ],
        [["con", "ryan"], ["ryan con", "ryan con", "ryan con", "ryan con"], 3, [0, 0]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (Vec<String>, Vec<String>, usize) {
    let users = dice.roll(2..=1000);
    let ids = dice.distinct_words(users, 1..=10, LOWERCASE);
    let pairs = dice.list(1..=200_000, |dice| {
        let (reported, other) = (dice.roll(0..=users - 1), dice.roll(0..=users - 2));
        [other + usize::from(other >= reported), reported]
    });
    // Mostly k is just what bans the user of the first report, or just spares them.
    let first: HashSet<_> = pairs.iter().filter(|pair| pair[1] == pairs[0][1]).collect();
    let k =
        if dice.one_in(4) { dice.roll(1..=200) } else { first.len() + usize::from(dice.one_in(4)) };
    let report = pairs.iter().map(|&[from, to]| format!("{} {}", ids[from], ids[to])).collect();
    (ids, report, k.min(200))
}

fn valid(id_list: Vec<String>, report: Vec<String>, k: i64) -> Validity {
    limit::length("id_list", id_list.len(), 2..=1000)?;
    limit::words("id_list[i]", &id_list, 1..=10, LOWERCASE)?;
    limit::distinct("id_list", &id_list)?;
    limit::length("report", report.len(), 1..=200_000)?;
    let pairs = limit::parsed("report[i]", &report, "ID ID", |it| it.split_once(' '))?;
    let ids: HashSet<&str> = id_list.iter().map(String::as_str).collect();
    limit::holds(
        pairs.iter().all(|(from, to)| from != to && ids.contains(from) && ids.contains(to)),
        "each report must name two different users of id_list",
        "각 신고에는 id_list에 있는 서로 다른 두 아이디가 들어 있어야 합니다",
    )?;
    limit::value("k", k, 1..=200)
}

fn solve(id_list: Vec<String>, report: Vec<String>, k: i64) -> Vec<i64> {
    let pairs: HashSet<_> = report.iter().filter_map(|it| it.split_once(' ')).collect();
    let reporters = algorithms::counts(pairs.iter().map(|pair| pair.1));
    let upheld = pairs.iter().filter(|pair| reporters[pair.1] >= k);
    let mails = algorithms::counts(upheld.map(|pair| pair.0));
    id_list.iter().map(|id| mails.get(id.as_str()).copied().unwrap_or(0)).collect()
}

fn oracle(id_list: Vec<String>, report: Vec<String>, k: usize) -> Option<Vec<i64>> {
    if id_list.len() > 15 || report.len() > 100 {
        return None;
    }
    let mut mails = vec![0; id_list.len()];
    for reported in &id_list {
        let has_reported =
            |&user: &usize| report.contains(&format!("{} {reported}", id_list[user]));
        let reporters = Vec::from_iter((0..id_list.len()).filter(has_reported));
        if reporters.len() >= k {
            reporters.into_iter().for_each(|user| mails[user] += 1);
        }
    }
    Some(mails)
}
