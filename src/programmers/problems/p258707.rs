//! The last round that can be reached in a game where each round takes two cards that add up to n + 1.

use crate::programmers::prelude::*;

problem! {
    number: 258707,
    title: "n + 1 카드게임",
    level: 3,
    signature: int solution(int coin, int[] cards),
    examples: [
        [4, [3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4], 5],
        [3, [1, 2, 3, 4, 5, 8, 6, 7, 9, 10, 11, 12], 2],
        [2, [5, 8, 1, 2, 9, 4, 12, 11, 3, 10, 6, 7], 4],
        [10, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18], 1],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (usize, Vec<usize>) {
    let n = 6 * dice.roll(1..=166);
    let coin = dice.roll(0..=n);
    let mut cards = dice.shuffled(&Vec::from_iter(1..=n));
    // A game lasts longer when most cards lie next to their partners.
    if dice.one_in(3) {
        cards.retain(|&it| it <= n / 2);
        cards = cards.iter().flat_map(|&it| [it, n + 1 - it]).collect();
        for _ in 0..dice.roll(0..=n / 2) {
            cards.swap(dice.roll(0..=n - 1), dice.roll(0..=n - 1));
        }
    }
    (coin, cards)
}

fn valid(coin: i64, cards: Vec<i64>) -> Validity {
    let n = cards.len() as i64;
    limit::holds(
        n % 6 == 0,
        "the length of cards must be a multiple of 6",
        "cards의 길이는 6의 배수여야 합니다",
    )?;
    limit::length("cards", cards.len(), 6..=996)?;
    limit::value("coin", coin, 0..=n)?;
    limit::values("cards[i]", &cards, 1..=n)?;
    limit::distinct("cards", &cards)
}

/// Pays for a card only when it is played, and always plays the cheapest pair.
fn solve(mut coin: usize, cards: Vec<usize>) -> usize {
    let n = cards.len();
    let (mut prices, mut pairs) = (vec![None; n + 1], BinaryHeap::new());
    let mut round = 1;
    for (at, &card) in cards.iter().enumerate() {
        let price = usize::from(at >= n / 3);
        prices[card] = Some(price);
        pairs.extend(prices[n + 1 - card].map(|other| Reverse(price + other)));
        if at >= n / 3 && at % 2 == 1 {
            let Some(Reverse(cost)) = pairs.pop().filter(|it| it.0 <= coin) else { break };
            coin -= cost;
            round += 1;
        }
    }
    round
}

fn oracle(coin: usize, cards: Vec<usize>) -> Option<usize> {
    let n = cards.len();
    (n <= 18).then(|| rounds(&cards[..n / 3], &cards[n / 3..], coin, n + 1))
}

/// Tries every choice of cards to keep. Any pair in hand is as good to play as another.
fn rounds(hand: &[usize], pile: &[usize], coin: usize, sum: usize) -> usize {
    let &[a, b, ref rest @ ..] = pile else { return 1 };
    let mut most = 1;
    for kept in [&[][..], &[a], &[b], &[a, b]].into_iter().filter(|it| it.len() <= coin) {
        let mut hand = [hand, kept].concat();
        if let Some(&card) = hand.iter().find(|&it| hand.contains(&(sum - it))) {
            hand.retain(|&it| it != card && it != sum - card);
            most = most.max(1 + rounds(&hand, rest, coin - kept.len(), sum));
        }
    }
    most
}
