//! File names in a stable order by the text before their first number, in any case, and then by that number.

use crate::programmers::prelude::*;

problem! {
    number: 17686,
    title: "[3차] 파일명 정렬",
    level: 2,
    signature: String[] solution(String[] files),
    examples: [
        [
            ["img12.png", "img10.png", "img02.png", "img1.png", "IMG01.GIF", "img2.JPG"],
            ["img1.png", "IMG01.GIF", "img02.png", "img2.JPG", "img10.png", "img12.png"]
        ],
        [
            ["F-5 Freedom Fighter", "B-50 Superfortress", "A-10 Thunderbolt II", "F-14 Tomcat"],
            ["A-10 Thunderbolt II", "B-50 Superfortress", "F-5 Freedom Fighter", "F-14 Tomcat"]
        ],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<String> {
    let count = dice.roll(1..=1000);
    // Heads and numbers come from pools, so that names tie.
    let letters = dice.pick(&["ab", "a .-", "a-. bcdefghijklmnopqrstuvwxyz"]);
    let longest = dice.pick(&[2, 8, 98]);
    let heads = dice.list(1..=count, |dice| {
        dice.word(1..=1, &letters.replace([' ', '.', '-'], "")) + &dice.word(0..=longest, letters)
    });
    let numbers = dice.numbers(1..=count, 0..=99_999);
    let tail_letters = format!(".{DIGITS} -{LETTERS}");
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for at in 0..count {
        let mut name = dice.pick(&heads);
        let capitals = dice.roll(0..=name.len());
        name[..capitals].make_ascii_uppercase();
        let width = dice.roll(1..=5);
        name += &format!("{:0width$}", dice.pick(&numbers));
        name += dice.word(0..=longest, &tail_letters).trim_start_matches(is_digit);
        name.truncate(100);
        if seen.contains(&name) {
            name.truncate(96);
            name += &format!(".{at}");
        }
        if seen.insert(name.clone()) {
            files.push(name);
        }
    }
    files
}

fn valid(files: Vec<String>) -> Validity {
    limit::length("files", files.len(), 1..=1000)?;
    limit::words("files[i]", &files, 2..=100, &format!("{LETTERS}{DIGITS} .-"))?;
    limit::distinct("files[i]", &files)?;
    limit::holds(
        files.iter().all(|name| name.starts_with(char::is_alphabetic) && name.contains(is_digit)),
        "each name must start with a letter and have a digit",
        "파일명은 영문자로 시작하고 숫자를 하나 이상 포함해야 합니다",
    )?;
    limit::holds(
        files.iter().all(|name| head_and_number(name).1.len() <= 5),
        "a name's first number must have at most five digits, since the statement does not say whether a sixth starts the TAIL",
        "파일명에 처음 나오는 숫자는 다섯 자리 이하여야 합니다. 여섯째 자리부터 TAIL로 보는지는 문제에 분명하지 않습니다",
    )
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn head_and_number(name: &str) -> (&str, &str) {
    let (head, rest) = name.split_at(name.find(is_digit).unwrap_or(0));
    (head, &rest[..rest.find(|it| !is_digit(it)).unwrap_or(rest.len())])
}

fn solve(mut files: Vec<String>) -> Vec<String> {
    files.sort_by_cached_key(|name| {
        let (head, number) = head_and_number(name);
        (head.to_lowercase(), format!("{number:0>5}"))
    });
    files
}

/// Puts each name after as many others as must come before it.
fn oracle(files: Vec<String>) -> Option<Vec<String>> {
    if files.len() > 30 {
        return None;
    }
    let mut keys = Vec::new();
    for (at, name) in files.iter().enumerate() {
        let head = String::from_iter(name.chars().take_while(|it| !it.is_numeric()));
        let digits = name.chars().skip(head.len()).map_while(|it| it.to_digit(10));
        keys.push((head.to_uppercase(), digits.fold(0, |number, digit| 10 * number + digit), at));
    }
    let mut sorted = files.clone();
    for (name, key) in files.into_iter().zip(&keys) {
        sorted[keys.iter().filter(|&other| other < key).count()] = name;
    }
    Some(sorted)
}
