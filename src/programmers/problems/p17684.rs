//! The dictionary numbers that LZW compression writes for a message.

use crate::programmers::prelude::*;

problem! {
    number: 17684,
    title: "[3차] 압축",
    level: 2,
    signature: int[] solution(String msg),
    examples: [
        ["KAKAO", [11, 1, 27, 15]],
        ["TOBEORNOTTOBEORTOBEORNOT", [20, 15, 2, 5, 15, 18, 14, 15, 20, 27, 29, 31, 36, 30, 32, 34]],
        ["ABABABABABABABAB", [1, 2, 27, 29, 28, 31, 30]],
    ],
}

// Few letters make long entries.
fn generate(dice: &mut Dice<'_>) -> String {
    let [first, last] = dice.interval(0..=25);
    dice.word(1..=1000, &UPPERCASE[first..=last])
}

fn valid(msg: String) -> Validity {
    limit::word("msg", &msg, 1..=1000, UPPERCASE)
}

fn solve(msg: String) -> Vec<usize> {
    // For an entry and one more letter, the entry that they make.
    let mut longer = HashMap::new();
    let letters = Vec::from_iter(msg.bytes().map(|it| usize::from(it - b'A') + 1));
    let (mut entry, mut written) = (letters[0], Vec::new());
    for &letter in &letters[1..] {
        if let Some(&next) = longer.get(&(entry, letter)) {
            entry = next;
        } else {
            longer.insert((entry, letter), 27 + written.len());
            written.push(entry);
            entry = letter;
        }
    }
    written.push(entry);
    written
}

fn oracle(msg: String) -> Option<Vec<usize>> {
    if msg.len() > 150 {
        return None;
    }
    let mut dictionary = Vec::from_iter((0..26).map(|at| &UPPERCASE[at..=at]));
    let (mut rest, mut written) = (msg.as_str(), Vec::new());
    while !rest.is_empty() {
        let matches = (0..dictionary.len()).filter(|&at| rest.starts_with(dictionary[at]));
        let longest = matches.max_by_key(|&at| dictionary[at].len())?;
        written.push(longest + 1);
        let length = dictionary[longest].len();
        dictionary.extend(rest.get(..=length));
        rest = &rest[length..];
    }
    Some(written)
}
