"""A tree with the nodes 1 to n: the most edges on a path from node 1."""

from __future__ import annotations

import random


def generate() -> tuple[int, list[list[int]]]:
    n = random.randint(2, 100_000)
    names = random.sample(range(1, n + 1), n)
    # Each node joins an earlier one, so the edges always form a tree.
    edges = [[names[random.randrange(node)], names[node]] for node in range(1, n)]
    return n, edges


def solution(n: int, edges: list[list[int]]) -> int:
    depths = {1: 0}
    while len(depths) < n:
        for a, b in edges:
            for known, other in (a, b), (b, a):
                if known in depths and other not in depths:
                    depths[other] = depths[known] + 1
    return max(depths.values())


examples = [(4, [[1, 2], [2, 3], [1, 4]], 2)]
