//! How many boxers have a rank that the known results settle.

use crate::programmers::prelude::*;

problem! {
    number: 49191,
    title: "순위",
    level: 3,
    signature: int solution(int n, int[][] results),
    examples: [
        [5, [[4, 3], [4, 2], [3, 2], [1, 2], [2, 5]], 2],
    ],
    traps: {
        middle_loop_inside: [
            "runs Floyd-Warshall with the loop over the boxer in between as the innermost one",
            "플로이드-워셜에서 거쳐 가는 선수의 반복문을 가장 안쪽에 둡니다",
        ],
        looks_two_bouts_ahead: [
            "follows a chain of wins for two bouts at most",
            "승패 관계를 두 경기까지만 이어서 따라갑니다",
        ],
    },
}

type Results = Vec<[usize; 2]>;
/// Whether each boxer is known to beat each other.
type Wins = Vec<Vec<bool>>;

// The statement does not say that a result can repeat, so none does.
fn generate(dice: &mut Dice<'_>) -> (usize, Results) {
    let n = dice.roll(2..=100);
    let ranking = dice.permutation(n);
    // Bouts between neighbours in the ranking settle ranks through long chains.
    let mut bouts = Vec::new();
    if dice.one_in(2) {
        bouts.extend((1..n).filter(|_| !dice.one_in(8)).map(|rank| [rank - 1, rank]));
    }
    let most = if dice.one_in(2) { 4500 } else { n };
    bouts.extend(dice.graph(0..=n - 1, 1..=most).iter().map(|&[a, b]| [a.min(b), a.max(b)]));
    let mut seen = HashSet::new();
    bouts.retain(|&bout| seen.insert(bout));
    bouts.truncate(4500);
    let results = Vec::from_iter(bouts.iter().map(|bout| bout.map(|rank| ranking[rank] + 1)));
    (n, dice.shuffled(&results))
}

fn valid(n: i64, results: Vec<[i64; 2]>) -> Validity {
    // The statement allows one boxer, but it also asks for a result, which takes two.
    limit::value("n", n, 2..=100)?;
    limit::length("results", results.len(), 1..=4500)?;
    limit::values("results[i][j]", results.iter().flatten(), 1..=n)?;
    let results = Vec::from_iter(results.iter().map(|bout| bout.map(|it| it as usize)));
    let wins = implied(n as usize, &results);
    limit::holds(
        (0..wins.len()).all(|boxer| !wins[boxer][boxer]),
        "the results must not contradict each other",
        "경기 결과에 모순이 없어야 합니다",
    )
}

fn solve(n: usize, results: Results) -> usize {
    settled(&implied(n, &results))
}

fn direct(n: usize, results: &[[usize; 2]]) -> Wins {
    let mut wins = vec![vec![false; n]; n];
    results.iter().for_each(|[winner, loser]| wins[winner - 1][loser - 1] = true);
    wins
}

fn implied(n: usize, results: &[[usize; 2]]) -> Wins {
    let mut wins = direct(n, results);
    for middle in 0..n {
        let beaten = wins[middle].clone();
        for row in wins.iter_mut().filter(|row| row[middle]) {
            row.iter_mut().zip(&beaten).for_each(|(win, more)| *win |= more);
        }
    }
    wins
}

fn settled(wins: &Wins) -> usize {
    let n = wins.len();
    (0..n).filter(|&a| (0..n).all(|b| a == b || wins[a][b] || wins[b][a])).count()
}

/// Counts the boxers who have the same rank in every ranking that fits the results.
fn oracle(n: usize, results: Results) -> Option<usize> {
    if n > 6 {
        return None;
    }
    let mut rankings = brute::orders(&Vec::from_iter(1..=n));
    rankings
        .retain(|ranks| results.iter().all(|[winner, loser]| ranks[winner - 1] < ranks[loser - 1]));
    Some((0..n).filter(|&boxer| rankings.iter().all(|it| it[boxer] == rankings[0][boxer])).count())
}

fn middle_loop_inside(n: usize, results: Results) -> usize {
    let mut wins = direct(n, &results);
    for (a, b) in (0..n * n).map(|at| (at / n, at % n)) {
        wins[a][b] = wins[a][b] || (0..n).any(|middle| wins[a][middle] && wins[middle][b]);
    }
    settled(&wins)
}

fn looks_two_bouts_ahead(n: usize, results: Results) -> usize {
    let known = direct(n, &results);
    let mut wins = known.clone();
    for [winner, loser] in results {
        wins[winner - 1].iter_mut().zip(&known[loser - 1]).for_each(|(win, more)| *win |= more);
    }
    settled(&wins)
}
