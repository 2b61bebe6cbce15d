//! When a process runs, in a queue whose first one goes to the back while a more urgent one waits.

use crate::programmers::prelude::*;

problem! {
    number: 42587,
    title: "프로세스",
    level: 2,
    signature: int solution(int[] priorities, int location),
    examples: [
        [[2, 1, 3, 2], 2, 1],
        [[1, 1, 9, 1, 1, 1], 0, 5],
    ],
    traps: {
        only_sorts: [
            "sorts by priority, and leaves equal priorities in the order in which they came",
            "우선순위로 정렬만 하고, 우선순위가 같은 프로세스는 처음 순서대로 실행합니다",
        ],
        turns_only_once: [
            "turns the queue only until the first process runs, and sorts the rest by priority",
            "첫 프로세스가 실행될 때까지만 큐를 돌리고, 나머지는 우선순위로 정렬합니다",
        ],
        follows_the_priority: [
            "looks for the process by its priority, so it stops at another with the same one",
            "프로세스를 위치가 아닌 우선순위 값으로 찾아서, 우선순위가 같은 다른 프로세스에서 멈춥니다",
        ],
    },
}

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, usize) {
    let priorities = dice.numbers(1..=100, 1..=9);
    let location = dice.roll(0..=priorities.len() - 1);
    (priorities, location)
}

fn valid(priorities: Vec<i64>, location: i64) -> Validity {
    limit::length("priorities", priorities.len(), 1..=100)?;
    limit::values("priorities[i]", &priorities, 1..=9)?;
    limit::value("location", location, 0..=priorities.len() as i64 - 1)
}

/// Each priority takes one round, which starts where the last process ran.
fn solve(priorities: Vec<i64>, location: usize) -> usize {
    let (mut order, mut last) = (Vec::new(), 0);
    for priority in (1..=9).rev() {
        for at in (last..priorities.len()).chain(0..last) {
            if priorities[at] == priority {
                order.push(at);
                last = at;
            }
        }
    }
    turn_of(location, &order)
}

fn turn_of(location: usize, order: &[usize]) -> usize {
    1 + order.iter().take_while(|&&at| at != location).count()
}

fn oracle(priorities: Vec<i64>, location: usize) -> Option<usize> {
    let mut queue = VecDeque::from_iter(0..priorities.len());
    loop {
        let first = queue.pop_front()?;
        if queue.iter().any(|&other| priorities[other] > priorities[first]) {
            queue.push_back(first);
        } else if first == location {
            return Some(priorities.len() - queue.len());
        }
    }
}

fn only_sorts(priorities: Vec<i64>, location: usize) -> usize {
    turn_of(location, &sorted_from(0, &priorities))
}

fn turns_only_once(priorities: Vec<i64>, location: usize) -> usize {
    let first = sorted_from(0, &priorities)[0];
    turn_of(location, &sorted_from(first, &priorities))
}

fn sorted_from(first: usize, priorities: &[i64]) -> Vec<usize> {
    let mut order = Vec::from_iter((first..priorities.len()).chain(0..first));
    order.sort_by_key(|&at| Reverse(priorities[at]));
    order
}

fn follows_the_priority(priorities: Vec<i64>, location: usize) -> usize {
    1 + priorities.iter().filter(|&&it| it > priorities[location]).count()
}
