//! The fewest changes of one letter that turn a word into another, through the words of a list.

use crate::programmers::prelude::*;

problem! {
    number: 43163,
    title: "단어 변환",
    level: 3,
    signature: int solution(String begin, String target, String[] words),
    examples: [
        ["hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"], 4],
        ["hit", "cog", ["hot", "dot", "dog", "lot", "log"], 0],
    ],
    traps: {
        ignores_places: [
            "counts the letters that the other word lacks, instead of comparing place by place",
            "같은 자리의 글자끼리 비교하지 않고, 상대 단어에 없는 글자의 수를 셉니다",
        ],
        only_forwards: [
            "goes on only to words that come later in the list",
            "words에서 지금 단어보다 뒤에 있는 단어로만 변환합니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> (String, String, Vec<String>) {
    let (count, length) = (dice.roll(3..=50), dice.roll(3..=10));
    // Four letters make enough words of any length.
    let letters = &LOWERCASE[..dice.roll(4..=26)];
    let mut words = dice.distinct_words(count + 2, length..=length, letters);
    // Most words are replaced by one that is a single change away from an earlier one.
    for at in 1..words.len() {
        let earlier = if dice.one_in(3) { dice.roll(0..=at - 1) } else { at - 1 };
        let (place, step) = (dice.roll(0..=length - 1), dice.roll(1..=letters.len() - 1));
        let mut near = words[earlier].clone();
        let letter = (usize::from(near.as_bytes()[place] - b'a') + step) % letters.len();
        near.replace_range(place..=place, &letters[letter..=letter]);
        if !dice.one_in(12) && !words.contains(&near) {
            words[at] = near;
        }
    }
    let (begin, target) = (words[0].clone(), dice.pick(&words[1..]));
    let first = if dice.one_in(8) { 0 } else { 1 };
    (begin, target, dice.shuffled(&words[first..first + count]))
}

fn valid(begin: String, target: String, words: Vec<String>) -> Validity {
    limit::word("begin", &begin, 3..=10, LOWERCASE)?;
    let length = begin.len() as i64;
    limit::word("target", &target, length..=length, LOWERCASE)?;
    limit::length("words", words.len(), 3..=50)?;
    limit::words("words[i]", &words, length..=length, LOWERCASE)?;
    limit::distinct("words", &words)?;
    limit::holds(
        begin != target,
        "begin and target must differ",
        "begin과 target은 서로 달라야 합니다",
    )
}

fn solve(begin: String, target: String, words: Vec<String>) -> i64 {
    fewest(begin, &target, words, &|words, from, to| changes(&words[from], &words[to]) == 1)
}

fn changes(from: &str, to: &str) -> usize {
    from.bytes().zip(to.bytes()).filter(|(a, b)| a != b).count()
}

type Rule = dyn Fn(&[String], usize, usize) -> bool;

fn fewest(begin: String, target: &str, mut words: Vec<String>, is_step: &Rule) -> i64 {
    words.insert(0, begin);
    let onward = |from| (1..words.len()).filter(|&to| is_step(&words, from, to)).collect();
    let hops = algorithms::hops(&Vec::from_iter((0..words.len()).map(onward)), 0);
    words.iter().position(|it| it == target).and_then(|at| hops[at]).unwrap_or(0)
}

/// Lists the words that can be made with one change, then with two, and so on.
fn oracle(begin: String, target: String, mut words: Vec<String>) -> Option<usize> {
    if words.len() > 20 {
        return None;
    }
    let is_near =
        |a: &str, b: &str| (0..a.len()).any(|at| a[..at] == b[..at] && a[at + 1..] == b[at + 1..]);
    let mut made = vec![begin];
    for steps in 1..=words.len() {
        (made, words) = words.into_iter().partition(|word| made.iter().any(|it| is_near(it, word)));
        if made.contains(&target) {
            return Some(steps);
        }
    }
    Some(0)
}

fn ignores_places(begin: String, target: String, words: Vec<String>) -> i64 {
    fewest(begin, &target, words, &|words, from, to| {
        words[from].chars().filter(|&it| !words[to].contains(it)).count() == 1
    })
}

fn only_forwards(begin: String, target: String, words: Vec<String>) -> i64 {
    fewest(begin, &target, words, &|words, from, to| {
        from < to && changes(&words[from], &words[to]) == 1
    })
}
