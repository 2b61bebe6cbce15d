//! The most students who have gym clothes after those with a spare set lend to their neighbours.

use crate::programmers::prelude::*;

problem! {
    number: 42862,
    title: "체육복",
    level: 1,
    signature: int solution(int n, int[] lost, int[] reserve),
    examples: [
        [5, [2, 4], [1, 3, 5], 5],
        [5, [2, 4], [3], 4],
        [3, [3], [1], 2],
    ],
    traps: {
        does_not_sort: [
            "assumes that lost is sorted",
            "lost가 정렬되어 있다고 가정합니다",
        ],
        lends_the_last_set: [
            "lets a student who is in both lost and reserve lend and borrow like any other",
            "여벌을 가져왔지만 도난당한 학생도 다른 학생과 똑같이 빌려주고 빌리게 합니다",
        ],
        asks_the_next_first: [
            "goes up from the lowest number, but borrows from the next student before the previous one",
            "번호가 작은 학생부터 처리하면서 앞번호보다 뒷번호 학생에게 먼저 빌립니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> (usize, Vec<usize>, Vec<usize>) {
    let n = dice.roll(2..=30);
    if dice.one_in(2) {
        // Where the two kinds take turns, it matters who lends to whom.
        let last = dice.roll(2..=n);
        let first = dice.roll(1..=last - 1);
        let mut lost = Vec::from_iter((first..=last).step_by(2));
        let mut reserve = Vec::from_iter((first + 1..=last).step_by(2));
        if dice.one_in(2) {
            std::mem::swap(&mut lost, &mut reserve);
        }
        return (n, dice.shuffled(&lost), dice.shuffled(&reserve));
    }
    let (thefts, spares) = (dice.roll(1..=n), dice.roll(1..=n));
    (n, dice.distinct(thefts, 1..=n), dice.distinct(spares, 1..=n))
}

fn valid(n: i64, lost: Vec<i64>, reserve: Vec<i64>) -> Validity {
    limit::value("n", n, 2..=30)?;
    limit::length("lost", lost.len(), 1..=n)?;
    limit::values("lost[i]", &lost, 1..=n)?;
    limit::distinct("lost", &lost)?;
    limit::length("reserve", reserve.len(), 1..=n)?;
    limit::values("reserve[i]", &reserve, 1..=n)?;
    limit::distinct("reserve", &reserve)
}

fn solve(n: i64, mut lost: Vec<i64>, reserve: Vec<i64>) -> i64 {
    lost.sort();
    does_not_sort(n, lost, reserve)
}

fn without(students: &[i64], others: &[i64]) -> Vec<i64> {
    students.iter().copied().filter(|it| !others.contains(it)).collect()
}

/// How many get nothing, if each in turn asks the neighbours on these sides.
fn left_out(needy: Vec<i64>, mut lenders: Vec<i64>, sides: [i64; 2]) -> i64 {
    let mut count = 0;
    for student in needy {
        match sides.iter().find(|&side| lenders.contains(&(student + side))) {
            Some(side) => lenders.retain(|&it| it != student + side),
            None => count += 1,
        }
    }
    count
}

/// Lets each student who has two sets pass one either way, or keep it.
fn oracle(n: usize, lost: Vec<usize>, reserve: Vec<usize>) -> Option<usize> {
    let own = |it| 1 + usize::from(reserve.contains(&it)) - usize::from(lost.contains(&it));
    let sets = Vec::from_iter((0..=n + 1).map(own));
    let lenders = Vec::from_iter((1..=n).filter(|&it| sets[it] == 2));
    if lenders.len() > 5 {
        return None;
    }
    let dressed = |moves: &Vec<usize>| {
        let mut sets = sets.clone();
        for (&lender, step) in lenders.iter().zip(moves) {
            sets[lender] -= 1;
            sets[lender - 1 + step] += 1;
        }
        sets[1..=n].iter().filter(|&&it| it > 0).count()
    };
    brute::sequences(&[0, 1, 2], lenders.len()).iter().map(dressed).max()
}

fn does_not_sort(n: i64, lost: Vec<i64>, reserve: Vec<i64>) -> i64 {
    n - left_out(without(&lost, &reserve), without(&reserve, &lost), [-1, 1])
}

fn lends_the_last_set(n: i64, mut lost: Vec<i64>, reserve: Vec<i64>) -> i64 {
    lost.sort();
    n - left_out(lost, reserve, [-1, 1])
}

fn asks_the_next_first(n: i64, mut lost: Vec<i64>, reserve: Vec<i64>) -> i64 {
    lost.sort();
    n - left_out(without(&lost, &reserve), without(&reserve, &lost), [1, -1])
}
