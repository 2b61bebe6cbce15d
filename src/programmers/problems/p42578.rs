//! How many outfits some clothes make, with at most one of each kind and at least one in all.

use crate::programmers::prelude::*;

problem! {
    number: 42578,
    title: "의상",
    level: 2,
    signature: int solution(String[][] clothes),
    examples: [
        [[["yellow_hat", "headgear"], ["blue_sunglasses", "eyewear"], ["green_turban", "headgear"]], 5],
        [[["crow_mask", "face"], ["blue_sunglasses", "face"], ["smoky_makeup", "face"]], 3],
    ],
    traps: {
        one_kind_or_all: [
            "counts only the outfits of a single item and those with an item of every kind",
            "의상을 하나만 입는 경우와 모든 종류를 다 입는 경우만 셉니다",
        ],
        counts_wearing_nothing: [
            "counts wearing nothing as an outfit",
            "아무것도 입지 않는 경우까지 셉니다",
        ],
    },
}

type Clothes = Vec<[String; 2]>;

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz_";

fn generate(dice: &mut Dice<'_>) -> Clothes {
    let count = dice.roll(1..=30);
    let different = dice.roll(1..=count);
    let mut kinds = dice.distinct_words(different, 1..=20, ALPHABET);
    kinds.extend(dice.times(count - different, |dice| dice.pick(&kinds)));
    let names = dice.distinct_words(count, 1..=20, ALPHABET);
    names.into_iter().zip(dice.shuffled(&kinds)).map(|(name, kind)| [name, kind]).collect()
}

fn valid(clothes: Clothes) -> Validity {
    limit::length("clothes", clothes.len(), 1..=30)?;
    limit::words("clothes[i][j]", clothes.iter().flatten(), 1..=20, ALPHABET)?;
    limit::distinct("clothes[i][0]", clothes.iter().map(|[name, _]| name))
}

fn solve(clothes: Clothes) -> i64 {
    counts_wearing_nothing(clothes) - 1
}

fn counts_by_kind(clothes: &Clothes) -> Vec<i64> {
    algorithms::counts(clothes.iter().map(|[_, kind]| kind)).into_values().collect()
}

fn oracle(clothes: Clothes) -> Option<usize> {
    if clothes.len() > 7 {
        return None;
    }
    let mut outfits = brute::subsets(&Vec::from_iter(clothes.iter().map(|[_, kind]| kind)));
    outfits.retain(|worn| (0..worn.len()).all(|at| !worn[..at].contains(&worn[at])));
    Some(outfits.iter().filter(|worn| !worn.is_empty()).count())
}

fn one_kind_or_all(clothes: Clothes) -> i64 {
    let counts = counts_by_kind(&clothes);
    clothes.len() as i64 + if counts.len() > 1 { counts.iter().product() } else { 0 }
}

fn counts_wearing_nothing(clothes: Clothes) -> i64 {
    counts_by_kind(&clothes).iter().map(|count| count + 1).product()
}
