"""A weighted graph: the shortest time from town 1 to each town. Roads may run side by side."""

from __future__ import annotations

import random


def generate() -> tuple[int, list[list[int]]]:
    n = random.randint(2, 200)
    # The first roads connect all towns.
    ends = [[random.randint(1, town - 1), town] for town in range(2, n + 1)]
    ends += [random.sample(range(1, n + 1), 2) for _ in range(random.randint(0, 2_000))]
    return n, [[a, b, random.randint(1, 10**9)] for a, b in ends]


def solution(n: int, roads: list[list[int]]) -> list[int]:
    times = [0] + [10**18] * (n - 1)
    for _ in range(n):
        for a, b, time in roads:
            times[a - 1] = min(times[a - 1], times[b - 1] + time)
            times[b - 1] = min(times[b - 1], times[a - 1] + time)
    return times


examples = [(3, [[1, 2, 5], [2, 3, 1], [1, 3, 2]], [0, 3, 2])]
