//! The vertex that was added to point at some rings, bars and figures of eight, and how many there are of each.

use crate::programmers::prelude::*;

problem! {
    number: 258711,
    title: "도넛과 막대 그래프",
    level: 2,
    signature: int[] solution(int[][] edges),
    examples: [
        [[[2, 3], [4, 3], [1, 1], [2, 1]], [2, 1, 1, 0]],
        [
            [[4, 11], [1, 12], [8, 3], [12, 7], [4, 2], [7, 11], [4, 8], [9, 6], [10, 11], [6, 10], [3, 5],
                [11, 1], [5, 3], [11, 9], [3, 8]],
            [4, 0, 1, 2]
        ],
    ],
}

const MOST: usize = 1_000_000;

type Edges = Vec<[usize; 2]>;

// Each graph is a path, with one edge back for a ring and two for an eight. Vertex 0 is the added one.
fn generate(dice: &mut Dice<'_>) -> Edges {
    let graphs = dice.roll(2..=MOST - 1);
    let largest = dice.roll(1..=MOST / graphs);
    let (mut edges, mut vertices) = (Vec::new(), 1);
    for later in (0..graphs).rev() {
        let (backs, size) = (dice.roll(0..=2), dice.roll(1..=largest));
        // Each later graph needs a vertex and an edge.
        let room = MOST - later - edges.len();
        let wanted = if backs == 2 { 2 * size + 1 } else { size };
        let length = wanted.min(room).min(MOST - later - vertices);
        let (first, middle, last) = (vertices, vertices + length / 2, vertices + length - 1);
        edges.push([0, dice.roll(first..=last)]);
        edges.extend((first..last).map(|vertex| [vertex, vertex + 1]));
        if backs == 2 && length == wanted && length + 2 <= room {
            edges.extend([[middle, first], [last, middle]]);
        } else if backs > 0 && length < room {
            edges.push([last, first]);
        }
        vertices += length;
    }
    // The numbers need only differ, so some may be skipped.
    let highest = if dice.one_in(3) { MOST } else { vertices };
    let names = dice.distinct(vertices, 1..=highest);
    dice.shuffled(&edges).into_iter().map(|edge| edge.map(|vertex| names[vertex])).collect()
}

fn valid(edges: Vec<[i64; 2]>) -> Validity {
    // Two graphs need two edges.
    limit::length("edges", edges.len(), 2..=1_000_000)?;
    limit::values("edges[i][j]", edges.iter().flatten(), 1..=1_000_000)?;
    limit::holds(
        is_well_formed(edges.iter().map(|edge| edge.map(|it| it as usize)).collect()),
        "the graph must be two or more rings, bars or figures of eight, and one more vertex with one edge to each",
        "그래프는 도넛, 막대, 8자 모양 그래프 2개 이상과, 각 그래프로 간선을 하나씩 보내는 정점 하나로 이루어져야 합니다",
    )
}

fn is_well_formed(edges: Edges) -> bool {
    let (mut ins, outs) = degrees(&edges);
    let Some(added) = added_vertex(&edges, &ins, &outs) else { return false };
    let (links, own): (Edges, Edges) = edges.iter().partition(|edge| edge[0] == added);
    links.iter().for_each(|link| ins[link[1]] -= 1);
    let (mut groups, mut next) = (algorithms::Groups::new(ins.len()), vec![[0; 2]; ins.len()]);
    for &[from, to] in &own {
        groups.join(from, to);
        next[from] = [to, next[from][0]];
    }
    // How many plain vertices lie on the way back to the centre of an eight.
    let ring = |centre: usize, mut vertex: usize| {
        let mut length = 0;
        while ins[vertex] == 1 && outs[vertex] == 1 {
            (vertex, length) = (next[vertex][0], length + 1);
        }
        (vertex == centre).then_some(length)
    };
    let is_in_place = |vertex: usize| match (ins[vertex], outs[vertex]) {
        (0..=1, 0..=1) => true,
        (2, 2) => {
            let [one, other] = next[vertex].map(|it| ring(vertex, it));
            one == other && one > Some(0)
        }
        _ => false,
    };
    let linked: HashSet<usize> = links.iter().map(|link| groups.leader(link[1])).collect();
    linked.len() == links.len()
        && own.iter().flatten().all(|&it| is_in_place(it) && linked.contains(&groups.leader(it)))
}

/// How many edges enter each vertex, and how many leave it.
fn degrees(edges: &Edges) -> (Vec<i32>, Vec<i32>) {
    let count = edges.iter().flatten().max().map_or(0, |highest| highest + 1);
    let (mut ins, mut outs) = (vec![0; count], vec![0; count]);
    for &[from, to] in edges {
        outs[from] += 1;
        ins[to] += 1;
    }
    (ins, outs)
}

fn added_vertex(edges: &Edges, ins: &[i32], outs: &[i32]) -> Option<usize> {
    edges.iter().map(|edge| edge[0]).find(|&vertex| ins[vertex] == 0 && outs[vertex] > 1)
}

fn solve(edges: Edges) -> [usize; 4] {
    let (ins, outs) = degrees(&edges);
    let added = added_vertex(&edges, &ins, &outs).expect("the case is valid");
    // A bar has one end that nothing leaves, and an eight one centre that two edges leave.
    let ends: HashSet<usize> = edges.iter().map(|it| it[1]).filter(|&it| outs[it] == 0).collect();
    let eights = edges.iter().filter(|it| it[0] != added && outs[it[0]] == 2).count() / 2;
    [added, outs[added] as usize - ends.len() - eights, ends.len(), eights]
}

/// Finds each graph whole, and compares its numbers of vertices and edges.
fn oracle(edges: Edges) -> Option<[usize; 4]> {
    if edges.len() > 40 || edges.iter().flatten().any(|&vertex| vertex > 1000) {
        return None;
    }
    let touching = |vertex| Vec::from_iter(edges.iter().filter(|edge| edge.contains(&vertex)));
    let only_points = |&vertex: &usize| touching(vertex).iter().all(|edge| edge[1] != vertex);
    let added =
        edges.concat().into_iter().filter(only_points).max_by_key(|&it| touching(it).len())?;
    let mut answer = [added, 0, 0, 0];
    for link in touching(added) {
        let (mut vertices, mut seen) = (vec![link[1]], 0);
        while seen < vertices.len() {
            for &vertex in touching(vertices[seen]).into_iter().flatten() {
                if vertex != added && !vertices.contains(&vertex) {
                    vertices.push(vertex);
                }
            }
            seen += 1;
        }
        match edges.iter().filter(|edge| vertices.contains(&edge[0])).count() {
            count if count == vertices.len() => answer[1] += 1,
            count if count < vertices.len() => answer[2] += 1,
            _ => answer[3] += 1,
        }
    }
    Some(answer)
}
