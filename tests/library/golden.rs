//! The same options give the same cases for ever. A line of `tests/data/golden.txt` never changes
//! once it is released: a better strategy gets a new name, and a new line.

use boardgen::{Board, Case, Options, Puzzle, strategies};
use sha2::{Digest, Sha256};

fn hash<C: Case>(options: Options, count: usize) -> String {
    let Ok(generator) = options.generator::<C>() else { return "refused".into() };
    let text: String =
        generator.records().take(count).map(|record| format!("{record}\n")).collect();
    Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// For each strategy: plain; with pieces; with an answer; with both; and with a full grid.
fn lines<C: Case>(full: u32) -> impl Iterator<Item = String> {
    strategies::<C>().map(move |(name, _)| {
        let options = || Options::seeded(7).strategy(name);
        let hashes = [
            hash::<C>(options(), 500),
            hash::<C>(options().pieces(20), 100),
            hash::<C>(options().answer(20), 100),
            hash::<C>(options().pieces(12).answer(9), 100),
            hash::<C>(options().sizes(4..=30).answer(full), 20),
        ];
        format!("{} {name} {}\n", C::PROBLEM, hashes.join(" "))
    })
}

#[test]
fn seeded_output_is_pinned_for_every_strategy() {
    let actual: String = lines::<Board>(180).chain(lines::<Puzzle>(480)).collect();
    assert!(
        actual.lines().eq(include_str!("../data/golden.txt").lines()),
        "the hashes are now:\n{actual}"
    );
}
