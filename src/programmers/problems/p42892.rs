//! The preorder and the postorder of a binary tree that is given only by where its nodes are drawn.

use crate::programmers::prelude::*;

problem! {
    number: 42892,
    title: "길 찾기 게임",
    level: 3,
    signature: int[][] solution(int[][] nodeinfo),
    examples: [
        [
            [[5, 3], [11, 5], [13, 3], [3, 5], [6, 1], [1, 3], [8, 6], [7, 2], [2, 2]],
            [[7, 4, 6, 9, 1, 8, 5, 2, 3], [9, 6, 5, 8, 1, 4, 3, 2, 7]]
        ],
    ],
}

type Nodes = Vec<[i64; 2]>;

// The statement does not say whether the root's depth is 0 or 1, so there are at most 1000 levels.
fn generate(dice: &mut Dice<'_>) -> Nodes {
    let count = dice.roll(1..=10_000);
    let mut levels = vec![0; count];
    let (mut spans, mut deepest) = (vec![(0, count, 0)], 0);
    while let Some((start, end, level)) = spans.pop() {
        if start < end {
            // Fourteen levels hold any number of nodes, if each span is halved.
            let root =
                if level < 1000 - 14 { dice.roll(start..=end - 1) } else { (start + end) / 2 };
            levels[root] = level;
            deepest = deepest.max(level);
            spans.extend([(start, root, level + 1), (root + 1, end, level + 1)]);
        }
    }
    let mut xs = dice.distinct(count, 0..=100_000);
    let mut ys = dice.distinct(deepest + 1, 0..=100_000);
    xs.sort();
    ys.sort();
    dice.shuffled(&Vec::from_iter((0..count).map(|at| [xs[at], ys[deepest - levels[at]]])))
}

fn valid(nodeinfo: Nodes) -> Validity {
    limit::length("nodeinfo", nodeinfo.len(), 1..=10_000)?;
    limit::values("nodeinfo[i][j]", nodeinfo.iter().flatten(), 0..=100_000)?;
    limit::distinct("nodeinfo[i][0]", nodeinfo.iter().map(|node| node[0]))?;
    let mut ys = Vec::from_iter(nodeinfo.iter().map(|node| node[1]));
    ys.sort_by_key(|&y| Reverse(y));
    ys.dedup();
    limit::holds(
        walk(&nodeinfo, [0, 1])
            .iter()
            .all(|&(node, level)| ys.get(level) == Some(&nodeinfo[node][1])),
        "the nodes must form a binary tree in which each level has one y, lower than that of the level above",
        "노드들은 같은 레벨끼리 y 좌표가 같고 자식의 y 좌표가 부모보다 작은 이진트리를 이루어야 합니다",
    )?;
    limit::holds(
        ys.len() <= 1001,
        "the tree's depth must be at most 1000",
        "트리의 깊이는 1,000 이하여야 합니다",
    )
}

fn solve(nodeinfo: Nodes) -> [Vec<usize>; 2] {
    let numbers = |sides| Vec::from_iter(walk(&nodeinfo, sides).iter().map(|(node, _)| node + 1));
    // A postorder is the mirrored preorder, backwards.
    let mut postorder = numbers([1, 0]);
    postorder.reverse();
    [numbers([0, 1]), postorder]
}

/// Each node and its level, parents first and then their sides in this order, where 0 is the left.
fn walk(nodeinfo: &Nodes, [first, second]: [usize; 2]) -> Vec<(usize, usize)> {
    let mut from_left = Vec::from_iter(0..nodeinfo.len());
    from_left.sort_by_key(|&node| nodeinfo[node][0]);
    let mut children = vec![[None; 2]; nodeinfo.len()];
    let mut right_edge: Vec<usize> = Vec::new();
    for node in from_left {
        while let Some(lower) = right_edge.pop_if(|it| nodeinfo[*it][1] < nodeinfo[node][1]) {
            children[node][0] = Some(lower);
        }
        if let Some(&parent) = right_edge.last() {
            children[parent][1] = Some(node);
        }
        right_edge.push(node);
    }
    let (mut waiting, mut order) = (vec![(right_edge[0], 0)], Vec::new());
    while let Some((node, level)) = waiting.pop() {
        order.push((node, level));
        for side in [second, first] {
            waiting.extend(children[node][side].map(|child| (child, level + 1)));
        }
    }
    order
}

fn oracle(nodeinfo: Nodes) -> Option<[Vec<usize>; 2]> {
    (nodeinfo.len() <= 60).then(|| orders_between(&nodeinfo, -1, i64::MAX))
}

/// The highest node between two values of x is the root of those there.
fn orders_between(nodeinfo: &Nodes, low: i64, high: i64) -> [Vec<usize>; 2] {
    let between = (1..).zip(nodeinfo).filter(|&(_, &[x, _])| low < x && x < high);
    let Some((root, &[x, _])) = between.max_by_key(|(_, node)| node[1]) else {
        return [Vec::new(), Vec::new()];
    };
    let (left, right) = (orders_between(nodeinfo, low, x), orders_between(nodeinfo, x, high));
    [[&[root][..], &left[0], &right[0]].concat(), [&left[1][..], &right[1], &[root]].concat()]
}
