"""An array: the largest sum of consecutive prices over a given number of days."""

from __future__ import annotations

import random


def generate() -> tuple[list[int], int]:
    n = random.randint(1, 100_000)
    return [random.randint(1, 10_000) for _ in range(n)], random.randint(1, n)


def solution(prices: list[int], days: int) -> int:
    return max(sum(prices[i : i + days]) for i in range(len(prices) - days + 1))


def valid(prices: list[int], days: int) -> bool:
    return 1 <= days <= len(prices)


examples = [([3, 1, 4, 1], 2, 5)]
