//! How many skill trees learn each skill of a chain only after all those before it.

use crate::programmers::prelude::*;

problem! {
    number: 49993,
    title: "스킬트리",
    level: 2,
    signature: int solution(String skill, String[] skill_trees),
    examples: [
        ["CBD", ["BACDE", "CBADF", "AECB", "BDA"], 2],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (String, Vec<String>) {
    let letters = &UPPERCASE[..dice.roll(2..=26)];
    let skill = different_letters(dice, 1, letters);
    let skill_trees = dice.list(1..=20, |dice| {
        let mut tree = different_letters(dice, 2, letters);
        // Puts the chain's skills in order, and then perhaps spoils that a little.
        if !dice.one_in(3) {
            for (own, next) in tree.iter_mut().filter(|it| skill.contains(it)).zip(&skill) {
                *own = *next;
            }
        }
        if dice.one_in(3) {
            let [a, b] = dice.interval(0..=tree.len() - 1);
            tree.swap(a, b);
        }
        if tree.len() > 2 && dice.one_in(4) {
            tree.remove(dice.roll(0..=tree.len() - 1));
        }
        String::from_iter(tree)
    });
    (String::from_iter(skill), skill_trees)
}

#[track_caller]
fn different_letters(dice: &mut Dice<'_>, fewest: usize, letters: &str) -> Vec<char> {
    let mut chosen = dice.shuffled(&Vec::from_iter(letters.chars()));
    chosen.truncate(dice.roll(fewest..=letters.len()));
    chosen
}

fn valid(skill: String, skill_trees: Vec<String>) -> Validity {
    limit::word("skill", &skill, 1..=26, UPPERCASE)?;
    limit::distinct("skill[i]", skill.chars())?;
    limit::length("skill_trees", skill_trees.len(), 1..=20)?;
    limit::words("skill_trees[i]", &skill_trees, 2..=26, UPPERCASE)?;
    skill_trees.iter().try_for_each(|tree| limit::distinct("skill_trees[i][j]", tree.chars()))
}

fn solve(skill: String, skill_trees: Vec<String>) -> usize {
    let chained = |tree: &String| tree.replace(|it| !skill.contains(it), "");
    skill_trees.iter().filter(|tree| skill.starts_with(&chained(tree))).count()
}

fn oracle(skill: String, skill_trees: Vec<String>) -> Option<usize> {
    let can_learn = |next: char, known: &str| match skill.split_once(next) {
        Some((needed, _)) => needed.chars().all(|it| known.contains(it)),
        None => true,
    };
    let is_possible = |tree: &str| tree.char_indices().all(|(at, it)| can_learn(it, &tree[..at]));
    Some(skill_trees.iter().filter(|tree| is_possible(tree)).count())
}
