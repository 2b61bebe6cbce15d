//! How many runs of ten days have a discount on everything in a shopping list.

use crate::programmers::prelude::*;

problem! {
    number: 131127,
    title: "할인 행사",
    level: 2,
    signature: int solution(String[] want, int[] number, String[] discount),
    examples: [
        [
            ["banana", "apple", "rice", "pork", "pot"],
            [3, 2, 2, 2, 1],
            [
                "chicken", "apple", "apple", "banana", "rice", "apple", "pork", "banana", "pork",
                "rice", "pot", "banana", "apple", "banana"
            ],
            3
        ],
        [
            ["apple"],
            [10],
            [
                "banana", "banana", "banana", "banana", "banana", "banana", "banana", "banana",
                "banana", "banana"
            ],
            0
        ],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (Vec<String>, Vec<i64>, Vec<String>) {
    let wanted = dice.roll(1..=10);
    let want = dice.distinct_words(wanted, 1..=12, LOWERCASE);
    let mut basket = Vec::from_iter(0..wanted);
    basket.extend(dice.times(10 - wanted, |dice| dice.roll(0..=wanted - 1)));
    let mut number = vec![0; wanted];
    basket.iter().for_each(|&product| number[product] += 1);
    // The days go round the basket, so ten in a row match unless one of them strays.
    let basket = dice.shuffled(&basket);
    let (days, rarity) = (dice.roll(10..=100_000), dice.roll(2..=30));
    let mut discount = Vec::new();
    for day in 0..days {
        discount.push(if !dice.one_in(rarity) {
            want[basket[day % 10]].clone()
        } else if dice.one_in(2) {
            dice.word(1..=12, LOWERCASE)
        } else {
            dice.pick(&want)
        });
    }
    (want, number, discount)
}

fn valid(want: Vec<String>, number: Vec<i64>, discount: Vec<String>) -> Validity {
    limit::length("want", want.len(), 1..=10)?;
    limit::words("want[i]", &want, 1..=12, LOWERCASE)?;
    limit::same_length("number", number.len(), want.len())?;
    limit::values("number[i]", &number, 1..=10)?;
    limit::value("sum(number)", number.iter().sum(), 10..=10)?;
    limit::length("discount", discount.len(), 10..=100_000)?;
    limit::words("discount[i]", &discount, 1..=12, LOWERCASE)?;
    limit::holds(
        HashSet::<&String>::from_iter(&want).len() == want.len(),
        "the products in want must all differ, since the statement does not say how to count one that repeats",
        "want의 제품은 모두 달라야 합니다. 같은 제품이 여러 번 나올 때의 수량은 문제에 정해져 있지 않습니다",
    )
}

fn solve(want: Vec<String>, mut missing: Vec<i64>, discount: Vec<String>) -> usize {
    let places = Vec::from_iter(discount.iter().map(|sold| want.iter().position(|it| it == sold)));
    let mut matches = 0;
    for (day, &place) in places.iter().enumerate() {
        if let Some(entering) = place {
            missing[entering] -= 1;
        }
        if let Some(leaving) = day.checked_sub(10).and_then(|day| places[day]) {
            missing[leaving] += 1;
        }
        matches += usize::from(missing.iter().all(|&it| it == 0));
    }
    matches
}

fn oracle(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> Option<usize> {
    if discount.len() > 1000 {
        return None;
    }
    let has_all = |days: &&[String]| {
        let on_sale = |product: &String| days.iter().filter(|&it| it == product).count();
        want.iter().zip(&number).all(|(product, &count)| on_sale(product) >= count)
    };
    Some(discount.windows(10).filter(has_all).count())
}
