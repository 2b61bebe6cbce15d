//! The words that say what the value after them is.

use super::form::Form;
use super::names::words;
use super::scanner::Prose::{self, LineEnd, Mark, Word};
use super::scanner::last_line;

/// These say what is right.
pub const EXPECTED: [&str; 4] = ["기댓값", "기대값", "정답", "expected"];
/// These may also be about a wrong solution, or part of its code.
pub const OUTPUT: [&str; 7] = ["answer", "result", "return", "output", "답", "결과", "출력"];
/// What may stand between a label and its value.
pub const JOINING_MARKS: &str = ":=〉>-→|\t*`\"";

/// Parts of what tests call the right answer, as in `assertEquals` or `toBe`.
const EXPECTED_IN_CODE: [&str; 6] = ["expect", "assert", "equal", "tobe", "want", "should"];
const OTHER_OUTPUT: [&str; 8] = ["ans", "out", "returns", "gives", "리턴", "반환", "결괏", "기대"];
const OWN: [&str; 6] = ["my", "your", "actual", "내", "제", "실행한"];
const INPUT: [&str; 5] = ["input", "in", "args", "입력", "인자"];
const HEADINGS: [&str; 7] = ["example", "sample", "test", "case", "예제", "예시", "테스트"];

/// Of two answers for one case, the one with the later label counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// What the user's solution has returned.
    Own,
    Output,
    Expected,
}

impl Label {
    pub fn of(word: &str) -> Option<Self> {
        let lower = word.to_lowercase();
        if is_among(word, &EXPECTED) || EXPECTED_IN_CODE.iter().any(|it| lower.contains(it)) {
            return Some(Self::Expected);
        }
        (is_among(word, &OUTPUT) || is_among(word, &OTHER_OUTPUT)).then_some(Self::Output)
    }

    /// The label of the answer, if one comes after this prose.
    pub fn after(form: &Form, prose: &[Prose]) -> Option<Self> {
        let line = last_line(prose);
        let follows_case = line.contains(&Mark(')')) || last_words(line).next().is_none();
        let is_arrow = matches!(
            line,
            [.., Mark('→' | '⇒')]
                | [.., Mark('=' | ')'), Mark('=')]
                | [.., Mark('=' | '-'), Mark('>')]
        );
        // As in `assertEquals(solution(a), 8)`.
        let is_compared = line.ends_with(&[Mark(')'), Mark(',')])
            && words(line).any(is_solution)
            && words(line).any(|it| Self::of(it) == Some(Self::Expected));
        if follows_case && is_arrow || is_compared {
            return Some(Self::Expected);
        }
        let mut words = last_words(prose);
        let last = words.next().filter(|&it| form.name_of(it).is_none() && !is_solution(it))?;
        match (words.next(), Self::of(last)) {
            (Some(earlier), Some(Self::Output)) if is_among(earlier, &OWN) => Some(Self::Own),
            _ if last.eq_ignore_ascii_case("actual") => Some(Self::Own),
            (Some(earlier), _) if is_among(earlier, &EXPECTED) => Some(Self::Expected),
            (Some(earlier), None) if last == "값" => Self::of(earlier),
            (_, label) => label,
        }
    }
}

/// The phrase that leads up to a value, from its end.
pub fn last_words(prose: &[Prose]) -> impl Iterator<Item = &str> {
    let joins = |it: &&Prose| match it {
        Mark(mark) => JOINING_MARKS.contains(*mark) || "([]".contains(*mark),
        Word(word) => matches!(&**word, "is" | "be") || word.parse::<u32>().is_ok(),
        _ => **it == LineEnd,
    };
    let phrase = prose.iter().rev().skip_while(joins).filter(|it| **it != Mark(':'));
    phrase.map_while(|it| if let Word(word) = it { Some(&**word) } else { None })
}

/// The answer of `assertTrue(solution(...))`, from the line before the arguments.
pub fn asserted(line: &[Prose]) -> Option<bool> {
    words(line).find_map(|word| {
        let word = word.to_lowercase();
        word.strip_prefix("assert")
            .or(word.strip_prefix("expect"))?
            .trim_start_matches('_')
            .parse()
            .ok()
    })
}

pub fn is_solution(word: &str) -> bool {
    let word = word.to_lowercase();
    word.contains("solution") || word.contains("solve")
}

pub fn is_input(word: &str) -> bool {
    is_among(word, &INPUT)
}

pub fn is_heading(word: &str) -> bool {
    is_among(word, &HEADINGS)
}

/// Whether a word is a heading, or the label of an input or an answer.
pub fn is_label(word: &str) -> bool {
    is_heading(word) || is_input(word) || Label::of(word).is_some()
}

/// Also with a Korean ending, as in `출력값은`.
fn is_among(word: &str, labels: &[&str]) -> bool {
    let word = word.to_lowercase();
    let stem = word.trim_end_matches(['은', '는', '이', '가']);
    labels.contains(&stem) || labels.contains(&stem.trim_end_matches('값'))
}
