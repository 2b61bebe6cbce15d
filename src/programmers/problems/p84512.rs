//! The place of a word in a dictionary of all the words of up to five vowels.

use crate::programmers::prelude::*;

problem! {
    number: 84512,
    title: "모음사전",
    level: 2,
    signature: int solution(String word),
    examples: [
        ["AAAAE", 6],
        ["AAAE", 10],
        ["I", 1563],
        ["EIO", 1189],
    ],
    traps: {
        counts_from_zero: [
            "counts the words from 0 instead of 1",
            "단어의 순서를 1이 아니라 0부터 셉니다",
        ],
        shorter_words_first: [
            "lists the words by length and does not sort them, which puts E before AA",
            "단어를 길이순으로 만든 뒤 정렬하지 않아서 E를 AA보다 앞에 둡니다",
        ],
    },
}

const VOWELS: &str = "AEIOU";

fn generate(dice: &mut Dice<'_>) -> String {
    // Four words in five have five letters.
    let shortest = if dice.one_in(2) { 5 } else { 1 };
    dice.word(shortest..=5, VOWELS)
}

fn valid(word: String) -> Validity {
    limit::word("word", &word, 1..=5, VOWELS)
}

fn solve(word: String) -> usize {
    // How many words start with a given one, two, three, four or five letters.
    let sizes = [781, 156, 31, 6, 1];
    ranks(&word).into_iter().zip(sizes).map(|(rank, size)| rank * size + 1).sum()
}

fn ranks(word: &str) -> Vec<usize> {
    word.chars().filter_map(|it| VOWELS.find(it)).collect()
}

/// Goes through the dictionary word by word.
fn oracle(word: String) -> Option<usize> {
    let (mut current, mut place) = (Vec::new(), 0);
    while current != word.as_bytes() {
        if current.len() < 5 {
            current.push(b'A');
        } else {
            while current.ends_with(b"U") {
                current.pop();
            }
            let last = current.pop()?;
            current.push(VOWELS.bytes().find(|&it| it > last)?);
        }
        place += 1;
    }
    Some(place)
}

fn counts_from_zero(word: String) -> usize {
    solve(word) - 1
}

fn shorter_words_first(word: String) -> usize {
    ranks(&word).into_iter().fold(0, |place, rank| 5 * place + rank + 1)
}
