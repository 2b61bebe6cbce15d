//! What a table prints while its cells are written, merged and split again.

use crate::programmers::prelude::*;

problem! {
    number: 150366,
    title: "표 병합",
    level: 3,
    signature: String[] solution(String[] commands),
    examples: [
        [
            ["UPDATE 1 1 menu", "UPDATE 1 2 category", "UPDATE 2 1 bibimbap", "UPDATE 2 2 korean", "UPDATE 2 3 rice",
                "UPDATE 3 1 ramyeon", "UPDATE 3 2 korean", "UPDATE 3 3 noodle", "UPDATE 3 4 instant",
                "UPDATE 4 1 pasta", "UPDATE 4 2 italian", "UPDATE 4 3 noodle", "MERGE 1 2 1 3", "MERGE 1 3 1 4",
                "UPDATE korean hansik", "UPDATE 1 3 group", "UNMERGE 1 4", "PRINT 1 3", "PRINT 1 4"],
            ["EMPTY", "group"]
        ],
        [
            ["UPDATE 1 1 a", "UPDATE 1 2 b", "UPDATE 2 1 c", "UPDATE 2 2 d", "MERGE 1 1 1 2", "MERGE 2 2 2 1",
                "MERGE 2 1 1 1", "PRINT 1 1", "UNMERGE 2 2", "PRINT 1 1"],
            ["d", "EMPTY"]
        ],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<String> {
    // Commands mostly meet in a few cells and a few values.
    let most = if dice.one_in(4) { 2500 } else { 8 };
    let count = dice.roll(2..=most);
    let place = |at: usize| format!("{} {}", at / 50 + 1, at % 50 + 1);
    let cells = Vec::from_iter(dice.distinct(count, 0..=2499).into_iter().map(place));
    let count = dice.roll(2..=most.min(1000));
    let values = dice.distinct_words(count, 1..=10, &[LOWERCASE, DIGITS].concat());
    let mut commands = dice.list(0..=999, |dice| {
        let cell = dice.pick(&cells);
        match dice.pick(b"wmuprwmwm") {
            b'w' => format!("UPDATE {cell} {}", dice.pick(&values)),
            b'm' => format!("MERGE {cell} {}", dice.pick(&cells)),
            b'u' => format!("UNMERGE {cell}"),
            b'p' => format!("PRINT {cell}"),
            _ => format!("UPDATE {} {}", dice.pick(&values), dice.pick(&values)),
        }
    });
    // The last commands show what the others have done.
    let shown = if dice.one_in(4) { 1 } else { cells.len().min(1000 - commands.len()) };
    commands.extend(cells[..shown].iter().map(|cell| format!("PRINT {cell}")));
    commands
}

/// Cells are numbered row by row.
enum Command<'a> {
    Write(usize, &'a str),
    Replace(&'a str, &'a str),
    Merge(usize, usize),
    Unmerge(usize),
    Print(usize),
}

fn parse(command: &str) -> Option<Command<'_>> {
    let line = |text: &str| {
        text.parse::<usize>().ok().filter(|&it| it <= 50 && !text.starts_with(['0', '+']))
    };
    let cell = |r, c| Some((line(r)? - 1) * 50 + line(c)? - 1);
    Some(match Vec::from_iter(command.split(' '))[..] {
        ["UPDATE", r, c, value] => Command::Write(cell(r, c)?, value),
        ["UPDATE", old, new] => Command::Replace(old, new),
        ["MERGE", r1, c1, r2, c2] => Command::Merge(cell(r1, c1)?, cell(r2, c2)?),
        ["UNMERGE", r, c] => Command::Unmerge(cell(r, c)?),
        ["PRINT", r, c] => Command::Print(cell(r, c)?),
        _ => return None,
    })
}

fn valid(commands: Vec<String>) -> Validity {
    limit::length("commands", commands.len(), 1..=1000)?;
    let form = "UPDATE r c value | UPDATE value value | MERGE r c r c | UNMERGE r c | PRINT r c (1 ≤ r, c ≤ 50)";
    let mut values = Vec::new();
    for command in limit::parsed("commands[i]", &commands, form, parse)? {
        match command {
            Command::Write(_, value) => values.push(value),
            Command::Replace(old, new) => values.extend([old, new]),
            _ => {}
        }
    }
    limit::words("value", &values, 1..=10, &[LOWERCASE, DIGITS].concat())?;
    limit::holds(
        commands.iter().any(|command| command.starts_with("PRINT")),
        "at least one command must be PRINT",
        "PRINT 명령어가 하나 이상 있어야 합니다",
    )
}

fn solve(commands: Vec<String>) -> Vec<String> {
    // Merged cells share a slot, which holds their value.
    let mut slots = Vec::from_iter(0..2500);
    let (mut values, mut printed) = (vec![None; 2500], Vec::new());
    for command in commands.iter().filter_map(|it| parse(it)) {
        match command {
            Command::Write(cell, value) => values[slots[cell]] = Some(value),
            Command::Replace(old, new) => {
                values.iter_mut().filter(|it| **it == Some(old)).for_each(|it| *it = Some(new));
            }
            Command::Merge(first, second) => {
                let (kept, lost) = (slots[first], slots[second]);
                values[kept] = values[kept].take().or(values[lost].take());
                slots.iter_mut().filter(|it| **it == lost).for_each(|it| *it = kept);
            }
            Command::Unmerge(cell) => {
                let shared = slots[cell];
                values[cell] = values[shared].take();
                for (own, slot) in slots.iter_mut().enumerate().filter(|it| *it.1 == shared) {
                    *slot = own;
                }
            }
            Command::Print(cell) => printed.push(values[slots[cell]].unwrap_or("EMPTY").to_owned()),
        }
    }
    printed
}

/// Keeps a list of the blocks that are in use, each with its places and its value.
fn oracle(commands: Vec<String>) -> Option<Vec<String>> {
    let mut blocks: Vec<(Vec<[&str; 2]>, &str)> = Vec::new();
    let mut printed = Vec::new();
    for command in &commands {
        let words = Vec::from_iter(command.split(' '));
        if let ["UPDATE", old, new] = words[..] {
            blocks.iter_mut().filter(|it| it.1 == old).for_each(|it| it.1 = new);
            continue;
        }
        let mut take = |place| match blocks.iter().position(|it| it.0.contains(&place)) {
            Some(at) => blocks.remove(at),
            None => (vec![place], "EMPTY"),
        };
        let (mut places, mut value) = take([words[1], words[2]]);
        match words[0] {
            "UPDATE" => value = words[3],
            "MERGE" if !places.contains(&[words[3], words[4]]) => {
                let (other_places, other_value) = take([words[3], words[4]]);
                places.extend(other_places);
                value = if value == "EMPTY" { other_value } else { value };
            }
            "UNMERGE" => places = vec![[words[1], words[2]]],
            "PRINT" => printed.push(value.to_owned()),
            _ => {}
        }
        blocks.push((places, value));
    }
    Some(printed)
}
