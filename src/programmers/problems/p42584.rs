//! For each second's price, how many seconds pass until a lower price or the end.

use crate::programmers::prelude::*;

problem! {
    number: 42584,
    title: "주식가격",
    level: 2,
    signature: int[] solution(int[] prices),
    examples: [
        [[1, 2, 3, 2, 3], [4, 3, 1, 1, 0]],
    ],
    stops_short: [
        "at most 5,000 prices, since accepted solutions scan ahead from every price",
        "가격 5,000개 이하(통과한 풀이들이 가격마다 그 뒤를 차례로 훑습니다)",
    ],
    traps: {
        equal_is_a_fall: [
            "takes an equal price for a fall",
            "가격이 같을 때도 떨어진 것으로 봅니다",
        ],
        pops_only_one: [
            "takes only one price off the stack at a fall, though several may be higher",
            "가격이 떨어졌을 때 더 높은 가격이 여러 개여도 스택에서 하나만 꺼냅니다",
        ],
        always_one_second: [
            "answers 1 for every price that falls, however long that takes",
            "가격이 떨어지기까지 걸린 시간과 상관없이, 떨어지기만 하면 1초로 계산합니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> Vec<i64> {
    let length = 2..=dice.limit(100_000, 5000);
    if dice.one_in(2) {
        // Small moves give equal prices, and falls that come late.
        let mut price = dice.roll(1..=10_000);
        return dice.list(length, |dice| {
            price = (price + dice.pick(&[0, 1, -1, 2, -2])).clamp(1, 10_000);
            price
        });
    }
    dice.numbers(length, 1..=10_000)
}

fn valid(prices: Vec<i64>) -> Validity {
    limit::length("prices", prices.len(), 2..=100_000)?;
    limit::values("prices[i]", &prices, 1..=10_000)
}

fn solve(prices: Vec<i64>) -> Vec<usize> {
    spans(&prices, &|from, now| (prices[now] < prices[from]).then_some(now - from))
}

/// Keeps a stack of the seconds whose price has not fallen. `ended` gives the span of its top, if that ends now.
fn spans(prices: &[i64], ended: &dyn Fn(usize, usize) -> Option<usize>) -> Vec<usize> {
    let mut spans = Vec::from_iter((0..prices.len()).rev());
    let mut stack = Vec::new();
    for now in 0..prices.len() {
        while let Some(&from) = stack.last() {
            let Some(span) = ended(from, now) else { break };
            spans[from] = span;
            stack.pop();
        }
        stack.push(now);
    }
    spans
}

fn oracle(prices: Vec<i64>) -> Option<Vec<usize>> {
    if prices.len() > 300 {
        return None;
    }
    let seconds = |from: usize| {
        let later = &prices[from + 1..];
        later.iter().position(|&it| it < prices[from]).map_or(later.len(), |at| at + 1)
    };
    Some((0..prices.len()).map(seconds).collect())
}

fn equal_is_a_fall(prices: Vec<i64>) -> Vec<usize> {
    spans(&prices, &|from, now| (prices[now] <= prices[from]).then_some(now - from))
}

fn pops_only_one(prices: Vec<i64>) -> Vec<usize> {
    // The top of the stack is always the second before.
    spans(&prices, &|from, now| (from + 1 == now && prices[now] < prices[from]).then_some(1))
}

fn always_one_second(prices: Vec<i64>) -> Vec<usize> {
    spans(&prices, &|from, now| (prices[now] < prices[from]).then_some(1))
}
