//! What each seller in a pyramid earns, when a tenth of every gain goes on to the one who referred them.

use crate::programmers::prelude::*;

problem! {
    number: 77486,
    title: "다단계 칫솔 판매",
    level: 3,
    signature: int[] solution(String[] enroll, String[] referral, String[] seller, int[] amount),
    examples: [
        [
            ["john", "mary", "edward", "sam", "emily", "jaimie", "tod", "young"],
            ["-", "-", "mary", "edward", "mary", "mary", "jaimie", "edward"],
            ["young", "john", "tod", "emily", "mary"],
            [12, 4, 2, 5, 10],
            [360, 958, 108, 0, 450, 18, 180, 1080]
        ],
        [
            ["john", "mary", "edward", "sam", "emily", "jaimie", "tod", "young"],
            ["-", "-", "mary", "edward", "mary", "mary", "jaimie", "edward"],
            ["sam", "emily", "jaimie", "edward"],
            [2, 3, 5, 4],
            [0, 110, 378, 180, 270, 450, 0, 0]
        ],
    ],
}

type Names = Vec<String>;

fn generate(dice: &mut Dice<'_>) -> (Names, Names, Names, Vec<i64>) {
    let count = dice.roll(1..=10_000);
    let mut enroll = dice.distinct_words(count + 2, 1..=10, LOWERCASE);
    // The owner's name is not in the list, and either of these could be it.
    enroll.retain(|it| it != "center" && it != "minho");
    enroll.truncate(count);
    let name = |parent: usize| if parent == 0 { "-".into() } else { enroll[parent - 1].clone() };
    let referral = dice.parents(count + 1).into_iter().map(name).collect();
    let seller = dice.list(1..=100_000, |dice| dice.pick(&enroll));
    let amount = dice.times(seller.len(), |dice| dice.roll(1..=100));
    (enroll, referral, seller, amount)
}

fn valid(enroll: Names, referral: Names, seller: Names, amount: Vec<i64>) -> Validity {
    limit::length("enroll", enroll.len(), 1..=10_000)?;
    limit::words("enroll[i]", &enroll, 1..=10, LOWERCASE)?;
    limit::distinct("enroll", &enroll)?;
    limit::same_length("referral", referral.len(), enroll.len())?;
    let mut members = HashSet::new();
    for (name, referrer) in enroll.iter().zip(&referral) {
        limit::holds(
            referrer == "-" || members.contains(referrer),
            "referral[i] must be \"-\" or a name that comes before enroll[i]",
            "referral[i]는 \"-\"이거나 enroll[i]보다 앞에 나온 이름이어야 합니다",
        )?;
        members.insert(name);
    }
    limit::length("seller", seller.len(), 1..=100_000)?;
    limit::holds(
        seller.iter().all(|it| members.contains(it)),
        "every seller must be in enroll",
        "seller의 이름은 모두 enroll에 있어야 합니다",
    )?;
    limit::same_length("amount", amount.len(), seller.len())?;
    limit::values("amount[i]", &amount, 1..=100)
}

fn solve(enroll: Names, referral: Names, seller: Names, amount: Vec<i64>) -> Vec<i64> {
    let places: HashMap<&String, usize> = enroll.iter().zip(0..).collect();
    let parents = Vec::from_iter(referral.iter().map(|it| places.get(it).copied()));
    let mut earned = vec![0; enroll.len()];
    for (name, count) in seller.iter().zip(amount) {
        let (mut member, mut gain) = (Some(places[name]), 100 * count);
        while let Some(at) = member.filter(|_| gain > 0) {
            earned[at] += gain - gain / 10;
            (member, gain) = (parents[at], gain / 10);
        }
    }
    earned
}

/// Lists each member's gains, from the newest member back.
fn oracle(enroll: Names, referral: Names, seller: Names, amount: Vec<i64>) -> Option<Vec<i64>> {
    if enroll.len() * seller.len() > 10_000 {
        return None;
    }
    let mut gains = Vec::from_iter(seller.iter().zip(amount.iter().map(|count| 100 * count)));
    let mut earned = vec![0; enroll.len()];
    for (at, name) in enroll.iter().enumerate().rev() {
        for (owner, money) in gains.iter_mut().filter(|gain| gain.0 == name) {
            let share = *money * 10 / 100;
            earned[at] += *money - share;
            (*owner, *money) = (&referral[at], share);
        }
    }
    Some(earned)
}
