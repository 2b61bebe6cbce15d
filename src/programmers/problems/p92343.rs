//! The most sheep that can be gathered from a binary tree while they always outnumber the wolves.

use crate::programmers::prelude::*;

problem! {
    number: 92343,
    title: "양과 늑대",
    level: 3,
    signature: int solution(int[] info, int[][] edges),
    examples: [
        [
            [0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1],
            [[0, 1], [1, 2], [1, 4], [0, 8], [8, 7], [9, 10], [9, 11], [4, 3], [6, 5], [4, 6], [8, 9]],
            5
        ],
        [
            [0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0],
            [[0, 1], [0, 2], [1, 3], [1, 4], [2, 5], [2, 6], [3, 7], [4, 8], [6, 9], [9, 10]],
            5
        ],
    ],
    stops_short: [
        "at most 12 nodes, since accepted solutions try every order of visits",
        "노드 12개 이하(통과한 풀이들이 모든 방문 순서를 탐색합니다)",
    ],
}

type Edges = Vec<[usize; 2]>;

fn generate(dice: &mut Dice<'_>) -> (Vec<usize>, Edges) {
    let count = dice.roll(2..=dice.limit(17, 12));
    let mut names = vec![0];
    names.extend(dice.shuffled(&Vec::from_iter(1..count)));
    let (mut info, mut edges) = (vec![0; count], Vec::new());
    // A node is here once for each child that it can still have.
    let mut free = vec![0, 0];
    for &node in &names[1..] {
        let parent = free.remove(dice.roll(0..=free.len() - 1));
        edges.push([parent, node]);
        free.extend([node, node]);
        // Wolves next to the root often end the walk at once.
        info[node] = usize::from(dice.one_in(if parent == 0 { 4 } else { 2 }));
    }
    (info, dice.shuffled(&edges))
}

fn valid(info: Vec<i64>, edges: Vec<[i64; 2]>) -> Validity {
    limit::length("info", info.len(), 2..=17)?;
    limit::values("info[i]", &info, 0..=1)?;
    limit::value("info[0]", info[0], 0..=0)?;
    limit::same_length("edges", edges.len(), info.len() - 1)?;
    limit::values("edges[i][j]", edges.iter().flatten(), 0..=info.len() as i64 - 1)?;
    let mut children = vec![Vec::new(); info.len()];
    edges.iter().for_each(|&[parent, child]| children[parent as usize].push(child as usize));
    limit::holds(
        children.iter().all(|it| it.len() <= 2) && !algorithms::hops(&children, 0).contains(&None),
        "edges must be the [parent, child] pairs of one binary tree whose root is node 0",
        "edges는 0번 노드가 루트인 이진 트리 하나를 [부모, 자식] 형태로 나타내야 합니다",
    )
}

/// Finds each set of nodes that can be visited, as bits.
fn solve(info: Vec<usize>, edges: Edges) -> u32 {
    let wolves: usize = info.iter().enumerate().map(|(node, is_wolf)| is_wolf << node).sum();
    let (mut seen, mut stack, mut most) = (HashSet::new(), vec![1_usize], 0);
    while let Some(visited) = stack.pop() {
        let sheep = (visited & !wolves).count_ones();
        if sheep > (visited & wolves).count_ones() && seen.insert(visited) {
            most = most.max(sheep);
            let onward = edges.iter().filter(|&&[parent, _]| visited >> parent & 1 == 1);
            stack.extend(onward.map(|&[_, child]| visited | 1 << child));
        }
    }
    most
}

fn oracle(info: Vec<usize>, edges: Edges) -> Option<usize> {
    (info.len() <= 10).then(|| best_after(&[0], &info, &edges))
}

/// Tries every order of visits that starts with these.
fn best_after(order: &[usize], info: &[usize], edges: &Edges) -> usize {
    let sheep = order.iter().filter(|&&node| info[node] == 0).count();
    if order.len() - sheep >= sheep {
        return 0;
    }
    let mut best = sheep;
    for [parent, child] in edges {
        if order.contains(parent) && !order.contains(child) {
            best = best.max(best_after(&[order, &[*child]].concat(), info, edges));
        }
    }
    best
}
