//! The least time of study and practice that raises two skills enough for every problem.

use crate::programmers::prelude::*;

problem! {
    number: 118668,
    title: "코딩 테스트 공부",
    level: 3,
    signature: int solution(int alp, int cop, int[][] problems),
    examples: [
        [10, 10, [[10, 15, 2, 1, 2], [20, 20, 3, 3, 4]], 15],
        [0, 0, [[0, 0, 2, 1, 2], [4, 5, 3, 1, 2], [4, 11, 4, 0, 2], [10, 4, 0, 4, 2]], 13],
    ],
}

type Problems = Vec<[usize; 5]>;

fn generate(dice: &mut Dice<'_>) -> (usize, usize, Problems) {
    // The first bounds are those of the statement's smaller tests.
    let [skill, reward, cost] =
        dice.pick(&[[20, 5, 10], [150, 5, 5], [150, 30, 10], [150, 30, 100]]);
    let problems = dice.list(1..=100, |dice| {
        let [alp_req, cop_req] = [dice.roll(0..=skill), dice.roll(0..=skill)];
        [alp_req, cop_req, dice.roll(0..=reward), dice.roll(0..=reward), dice.roll(1..=cost)]
    });
    // Mostly there is far to go.
    let start = |dice: &mut Dice<'_>, at: usize| {
        let goal = problems.iter().map(|problem| problem[at]).max().unwrap_or(0);
        if dice.one_in(3) { dice.roll(0..=150) } else { dice.roll(0..=goal / 2) }
    };
    (dice.apart(|dice| start(dice, 0)), dice.apart(|dice| start(dice, 1)), problems)
}

fn valid(alp: i64, cop: i64, problems: Vec<[i64; 5]>) -> Validity {
    limit::value("alp", alp, 0..=150)?;
    limit::value("cop", cop, 0..=150)?;
    limit::length("problems", problems.len(), 1..=100)?;
    limit::column("problems", &problems, 0, 0..=150)?;
    limit::column("problems", &problems, 1, 0..=150)?;
    limit::column("problems", &problems, 2, 0..=30)?;
    limit::column("problems", &problems, 3, 0..=30)?;
    limit::column("problems", &problems, 4, 1..=100)
}

fn solve(alp: usize, cop: usize, mut problems: Problems) -> usize {
    let alp_goal = problems.iter().fold(alp, |goal, problem| goal.max(problem[0]));
    let cop_goal = problems.iter().fold(cop, |goal, problem| goal.max(problem[1]));
    // Study is a problem that anyone can solve.
    problems.extend([[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]);
    let mut times = vec![vec![usize::MAX; cop_goal + 1]; alp_goal + 1];
    times[alp][cop] = 0;
    for a in alp..=alp_goal {
        for c in cop..=cop_goal {
            let now = times[a][c];
            for &[alp_req, cop_req, alp_rwd, cop_rwd, cost] in &problems {
                if a >= alp_req && c >= cop_req {
                    let time = &mut times[alp_goal.min(a + alp_rwd)][cop_goal.min(c + cop_rwd)];
                    *time = (now + cost).min(*time);
                }
            }
        }
    }
    times[alp_goal][cop_goal]
}

/// Lists every pair of skills that can be had at each time, with no cap on either.
fn oracle(alp: usize, cop: usize, problems: Problems) -> Option<usize> {
    if problems.len() > 8 {
        return None;
    }
    let mut skills_at = vec![Vec::new(); 200];
    skills_at[0].push((alp, cop));
    for time in 0..30 {
        let mut skills = std::mem::take(&mut skills_at[time]);
        skills.sort();
        skills.dedup();
        if skills.len() > 150 {
            return None;
        }
        for (a, c) in skills {
            let open = || problems.iter().filter(|it| it[0] <= a && it[1] <= c);
            if open().count() == problems.len() {
                return Some(time);
            }
            skills_at[time + 1].extend([(a + 1, c), (a, c + 1)]);
            open().for_each(|it| skills_at[time + it[4]].push((a + it[2], c + it[3])));
        }
    }
    None
}
