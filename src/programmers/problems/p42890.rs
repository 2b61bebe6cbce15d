//! How many sets of columns tell a table's rows apart and have no column to spare.

use crate::programmers::prelude::*;

problem! {
    number: 42890,
    title: "후보키",
    level: 2,
    signature: int solution(String[][] relation),
    examples: [
        [
            [
                ["100", "ryan", "music", "2"], ["200", "apeach", "math", "2"], ["300", "tube", "computer", "3"],
                ["400", "con", "computer", "4"], ["500", "muzi", "music", "3"], ["600", "apeach", "music", "2"]
            ],
            2
        ],
    ],
}

type Relation = Vec<Vec<String>>;

const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz0123456789";

fn generate(dice: &mut Dice<'_>) -> Relation {
    let columns = dice.roll(1..=8);
    // With few values, a key needs several columns. With few letters, different values join into the same text.
    let count = if dice.one_in(3) { dice.roll(2..=40) } else { dice.roll(2..=4) };
    let letters = dice.pick(&["ab", SYMBOLS]);
    let values = dice.distinct_words(count, 1..=8, letters);
    // Each row is the one above with some values changed.
    let mut row = vec![0; columns];
    let mut rows = dice.list(2..=20, |dice| {
        row.iter_mut().for_each(|it| *it = (*it + dice.roll(1..=count)) % count);
        row.clone()
    });
    let mut seen = HashSet::new();
    rows.retain(|row| seen.insert(row.clone()));
    if rows.len() == 1 {
        rows.push(row.iter().map(|it| (it + 1) % count).collect());
    }
    rows.iter().map(|row| row.iter().map(|&it| values[it].clone()).collect()).collect()
}

fn valid(relation: Relation) -> Validity {
    limit::holds(
        relation.len() > 1,
        "relation must have at least two rows, since the statement does not say whether a key of one row can have no columns",
        "relation의 행은 2개 이상이어야 합니다. 행이 하나일 때 속성이 없는 집합도 키로 보는지는 문제에 정해져 있지 않습니다",
    )?;
    limit::grid("relation", &relation, 2..=20, 1..=8)?;
    limit::words("relation[i][j]", relation.iter().flatten(), 1..=8, SYMBOLS)?;
    limit::distinct("relation", &relation)
}

fn solve(relation: Relation) -> usize {
    let columns = relation[0].len();
    // A key must have one of the columns in which two rows differ, for any two rows.
    let mut differences: Vec<usize> = Vec::new();
    for (at, a) in relation.iter().enumerate() {
        for b in &relation[..at] {
            differences.push((0..columns).filter(|&it| a[it] != b[it]).map(|it| 1 << it).sum());
        }
    }
    let mut keys: Vec<usize> = Vec::new();
    for set in 1..1 << columns {
        if differences.iter().all(|it| it & set != 0) && keys.iter().all(|key| key & !set != 0) {
            keys.push(set);
        }
    }
    keys.len()
}

fn oracle(relation: Relation) -> Option<usize> {
    if relation.len() << relation[0].len() > 600 {
        return None;
    }
    let is_unique = |columns: &[usize]| {
        let are_alike =
            |a: usize, b: usize| columns.iter().all(|&it| relation[a][it] == relation[b][it]);
        (0..relation.len()).all(|a| (0..a).all(|b| !are_alike(a, b)))
    };
    let is_minimal = |columns: &[usize]| {
        (0..columns.len()).all(|at| !is_unique(&[&columns[..at], &columns[at + 1..]].concat()))
    };
    let sets = brute::subsets(&Vec::from_iter(0..relation[0].len()));
    Some(sets.iter().filter(|it| is_unique(it) && is_minimal(it)).count())
}
