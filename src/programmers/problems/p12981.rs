//! Who first breaks a chain of words or repeats one, and on which of their turns.

use crate::programmers::prelude::*;

problem! {
    number: 12981,
    title: "영어 끝말잇기",
    level: 2,
    signature: int[] solution(int n, String[] words),
    examples: [
        [3, ["tank", "kick", "know", "wheel", "land", "dream", "mother", "robot", "tank"], [3, 3]],
        [
            5,
            [
                "hello", "observe", "effect", "take", "either", "recognize", "encourage", "ensure",
                "establish", "hang", "gather", "refer", "reference", "estimate", "executive"
            ],
            [0, 0]
        ],
        [2, ["hello", "one", "even", "never", "now", "world", "draw"], [1, 3]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (usize, Vec<String>) {
    let n = dice.roll(2..=10);
    let count = dice.roll(n..=100);
    // Each word is the last letter of the one before and an ending of its own, so nobody is out yet.
    let mut words = Vec::new();
    let mut first = dice.word(1..=1, LOWERCASE);
    for ending in dice.distinct_words(count, 1..=49, LOWERCASE) {
        words.push(first + &ending);
        first = ending[ending.len() - 1..].to_owned();
    }
    for _ in 0..dice.roll(0..=3) {
        let at = dice.roll(1..=count - 1);
        if dice.one_in(2) {
            // A repeat that breaks no other rule.
            let earlier = dice.roll(0..=at - 1);
            let initial = words[earlier][..1].to_owned();
            words[at - 1].pop();
            words[at - 1] += &initial;
            words[at] = words[earlier].clone();
        } else {
            words[at].replace_range(..1, &dice.word(1..=1, LOWERCASE));
        }
    }
    (n, words)
}

fn valid(n: i64, words: Vec<String>) -> Validity {
    limit::value("n", n, 2..=10)?;
    limit::length("words", words.len(), n..=100)?;
    limit::words("words[i]", &words, 2..=50, LOWERCASE)
}

fn solve(n: usize, words: Vec<String>) -> [usize; 2] {
    let is_out =
        |&at: &usize| !words[at - 1].ends_with(&words[at][..1]) || words[..at].contains(&words[at]);
    (1..words.len()).find(is_out).map_or([0, 0], |at| [at % n + 1, at / n + 1])
}

fn oracle(n: usize, words: Vec<String>) -> Option<[usize; 2]> {
    let (mut said, mut wanted) = (HashSet::new(), words[0].chars().next());
    for (round, turn) in words.chunks(n).zip(1..) {
        for (word, player) in round.iter().zip(1..) {
            if word.chars().next() != wanted || !said.insert(word) {
                return Some([player, turn]);
            }
            wanted = word.chars().last();
        }
    }
    Some([0, 0])
}
