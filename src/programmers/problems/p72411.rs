//! For each of some sizes, the sets of dishes that the most guests, and at least two, ordered together.

use crate::programmers::prelude::*;

problem! {
    number: 72411,
    title: "메뉴 리뉴얼",
    level: 2,
    signature: String[] solution(String[] orders, int[] course),
    examples: [
        [["ABCFG", "AC", "CDE", "ACDE", "BCFG", "ACDEH"], [2, 3, 4], ["AC", "ACDE", "BCFG", "CDE"]],
        [["ABCDE", "AB", "CD", "ADE", "XYZ", "XYZ", "ACD"], [2, 3, 5], ["ACD", "AD", "ADE", "CD", "XYZ"]],
        [["XYZ", "XWY", "WXA"], [2, 3, 4], ["WX", "XY"]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (Vec<String>, Vec<usize>) {
    let sizes = dice.roll(1..=9);
    let mut course = dice.distinct(sizes, 2..=10);
    course.sort();
    let dishes = dice.roll(course[0]..=26);
    let menu = dice.distinct(dishes, b'A'..=b'Z');
    let mut orders = dice.list(2..=20, |dice| {
        let length = dice.roll(2..=dishes.min(10));
        dice.distinct(length, 0..=dishes - 1)
    });
    // Two guests share enough dishes for the smallest course, so that the answer is not empty.
    for order in &mut orders[..2] {
        let length = order.len().max(course[0]);
        order.retain(|&dish| dish >= course[0]);
        order.truncate(length - course[0]);
        order.extend(0..course[0]);
        *order = dice.shuffled(order);
    }
    let text = |order: &Vec<usize>| order.iter().map(|&dish| char::from(menu[dish])).collect();
    (dice.shuffled(&orders).iter().map(text).collect(), course)
}

fn valid(orders: Vec<String>, course: Vec<i64>) -> Validity {
    limit::length("orders", orders.len(), 2..=20)?;
    limit::words("orders[i]", &orders, 2..=10, UPPERCASE)?;
    orders.iter().try_for_each(|order| limit::distinct("orders[i][j]", order.chars()))?;
    // The statement allows ten sizes, but there are only nine.
    limit::length("course", course.len(), 1..=9)?;
    limit::values("course[i]", &course, 2..=10)?;
    limit::holds(
        course.is_sorted_by(|a, b| a < b),
        "course must be in rising order, with no value twice",
        "course는 중복 없이 오름차순으로 정렬되어 있어야 합니다",
    )?;
    limit::holds(
        !solve(orders, course.iter().map(|&size| size as usize).collect()).is_empty(),
        "the answer must have at least one course",
        "정답에는 코스요리가 하나 이상 있어야 합니다",
    )
}

fn solve(orders: Vec<String>, course: Vec<usize>) -> Vec<String> {
    // A set of dishes has a bit for each.
    let mut sets = Vec::new();
    for order in &orders {
        let whole: u32 = order.bytes().map(|dish| 1 << (dish - b'A')).sum();
        let mut part = whole;
        while part > 0 {
            sets.push(part);
            part = (part - 1) & whole;
        }
    }
    let mut answer: Vec<String> = Vec::new();
    for size in course {
        let counts = algorithms::counts(sets.iter().filter(|it| it.count_ones() as usize == size));
        let most = counts.values().fold(2, |most, &count| count.max(most));
        for (set, _) in counts.into_iter().filter(|it| it.1 == most) {
            answer.push(('A'..='Z').filter(|&it| set >> (it as u8 - b'A') & 1 == 1).collect());
        }
    }
    answer.sort();
    answer
}

fn oracle(orders: Vec<String>, course: Vec<usize>) -> Option<Vec<String>> {
    let dishes = Vec::from_iter(('A'..='Z').filter(|&it| orders.concat().contains(it)));
    if dishes.len() > 8 {
        return None;
    }
    let guests = |set: &Vec<char>| {
        orders.iter().filter(|order| set.iter().all(|&dish| order.contains(dish))).count()
    };
    let (sets, mut answer) = (brute::subsets(&dishes), Vec::new());
    for size in course {
        let candidates =
            Vec::from_iter(sets.iter().filter(|it| it.len() == size && guests(it) > 1));
        let most = candidates.iter().map(|it| guests(it)).max();
        let best = candidates.into_iter().filter(|it| Some(guests(it)) == most);
        answer.extend(best.map(String::from_iter));
    }
    answer.sort();
    Some(answer)
}
