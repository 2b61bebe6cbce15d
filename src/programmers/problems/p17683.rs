//! The title of the longest broadcast in which a remembered melody was played.

use crate::programmers::prelude::*;

problem! {
    number: 17683,
    title: "[3차] 방금그곡",
    level: 2,
    signature: String solution(String m, String[] musicinfos),
    examples: [
        ["ABCDEFG", ["12:00,12:14,HELLO,CDEFGAB", "13:00,13:05,WORLD,ABCDEF"], "HELLO"],
        ["CC#BCC#BCC#BCC#B", ["03:00,03:30,FOO,CC#B", "04:00,04:08,BAR,CC#BCC#BCC#B"], "FOO"],
        ["ABC", ["12:00,12:14,HELLO,C#DEFGAB", "13:00,13:05,WORLD,ABCDEF"], "WORLD"],
    ],
}

const NOTES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

struct Song<'a> {
    minutes: i64,
    title: &'a str,
    score: Vec<&'a str>,
}

fn generate(dice: &mut Dice<'_>) -> (String, Vec<String>) {
    let [lowest, highest] = dice.interval(0..=11);
    let tune = |dice: &mut Dice<'_>| dice.list(1..=1439, |it| NOTES[it.roll(lowest..=highest)]);
    let printable = String::from_iter((' '..='~').filter(|&it| it != ','));
    let letters = if dice.one_in(4) { &printable } else { UPPERCASE };
    let theme = tune(dice);
    let (offset, length) = (dice.roll(0..=theme.len() - 1), dice.roll(1..=1439));
    let mut melody = Vec::from_iter(theme.iter().copied().cycle().skip(offset).take(length));
    if dice.one_in(4) {
        melody[length - 1] = dice.pick(&NOTES);
    }
    let musicinfos = dice.list(1..=100, |dice| {
        let score = if dice.one_in(2) { tune(dice) } else { theme.clone() };
        // Many stop just as the melody ends, or a minute before or after, which also makes ties.
        let close = (offset + length) as i64 + dice.pick(&[0, -1, 1]);
        let minutes = if dice.one_in(2) { dice.roll(1..=1439) } else { close.clamp(1, 1439) };
        let start = dice.roll(0..=clock::LAST_MINUTE - minutes);
        let title = dice.word(1..=64, letters);
        [clock::text(start), clock::text(start + minutes), title, score.concat()].join(",")
    });
    (melody.concat(), musicinfos)
}

fn notes(mut text: &str) -> Option<Vec<&str>> {
    let mut notes = Vec::new();
    while !text.is_empty() {
        let is_sharp = text.as_bytes().get(1) == Some(&b'#');
        let (note, rest) = text.split_at_checked(if is_sharp { 2 } else { 1 })?;
        notes.push(NOTES.contains(&note).then_some(note)?);
        text = rest;
    }
    Some(notes)
}

fn song(info: &str) -> Option<Song<'_>> {
    let [start, end, title, score] = Vec::from_iter(info.split(','))[..] else { return None };
    let minutes = clock::parse(end)? - clock::parse(start)?;
    Some(Song { minutes, title, score: notes(score)? })
}

fn valid(m: String, musicinfos: Vec<String>) -> Validity {
    let melody = limit::parsed("m", [&m], "(C|C#|D|D#|E|F|F#|G|G#|A|A#|B)+", notes)?.concat();
    limit::length("notes(m)", melody.len(), 1..=1439)?;
    limit::length("musicinfos", musicinfos.len(), 1..=100)?;
    let songs =
        limit::parsed("musicinfos[i]", &musicinfos, "HH:MM,HH:MM,TITLE,CC#DD#EFF#GG#AA#B", song)?;
    limit::lengths("title", songs.iter().map(|it| it.title.chars().count()), 1..=64)?;
    limit::lengths("notes(score)", songs.iter().map(|it| it.score.len()), 1..=1439)?;
    limit::holds(
        songs.iter().all(|it| !it.title.contains(char::is_control)),
        "a title must have only printable characters",
        "음악 제목은 출력 가능한 문자로만 이루어져야 합니다",
    )?;
    limit::holds(
        songs.iter().all(|it| it.minutes > 0),
        "each song must start before it ends, since the statement does not say that 00:00 can be the end of the day",
        "음악의 시작 시각은 끝난 시각보다 빨라야 합니다. 00:00이 하루의 끝을 뜻할 수 있는지는 문제에 정해져 있지 않습니다",
    )
}

fn solve(m: String, musicinfos: Vec<String>) -> String {
    // With a space after each note, C is not the start of C#.
    let melody = notes(&m).unwrap_or_default().join(" ") + " ";
    let (mut longest, mut title) = (0, "(None)");
    for song in musicinfos.iter().filter_map(|info| song(info)) {
        let played = Vec::from_iter(song.score.iter().copied().cycle().take(song.minutes as usize));
        if song.minutes > longest && (played.join(" ") + " ").contains(&melody) {
            (longest, title) = (song.minutes, song.title);
        }
    }
    title.into()
}

/// Plays each song letter by letter, and listens for the melody after each note.
fn oracle(m: String, musicinfos: Vec<String>) -> Option<String> {
    if musicinfos.len() > 10 {
        return None;
    }
    let mut matches = Vec::new();
    for (place, info) in musicinfos.iter().enumerate() {
        let fields = Vec::from_iter(info.split(','));
        let minutes = clock::minutes(fields[1]) - clock::minutes(fields[0]);
        let (mut letters, mut heard) = (fields[3].chars().cycle().peekable(), String::new());
        for _ in 0..minutes {
            heard.extend(letters.next());
            heard.extend(letters.next_if_eq(&'#'));
            if heard.ends_with(&m) {
                matches.push((-minutes, place, fields[2]));
            }
        }
    }
    Some(matches.iter().min().map_or("(None)", |it| it.2).into())
}
