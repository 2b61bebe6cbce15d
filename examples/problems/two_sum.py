"""Return the positions of any two numbers whose sum is the target."""

from __future__ import annotations

import random


def generate() -> tuple[list[int], int]:
    numbers = [random.randint(1, 1000) for _ in range(random.randint(2, 1000))]
    return numbers, sum(random.sample(numbers, 2))


def solution(numbers: list[int], target: int) -> list[int]:
    pairs = ([i, j] for j in range(len(numbers)) for i in range(j))
    return next([i, j] for i, j in pairs if numbers[i] + numbers[j] == target)


def accepts(numbers: list[int], target: int, expected: list[int], actual: list[int]) -> bool:
    i, j = actual
    return i != j and min(i, j) >= 0 and numbers[i] + numbers[j] == target
