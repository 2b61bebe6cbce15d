"""An efficiency test: how many pairs of the numbers add up to the target."""

from __future__ import annotations

import itertools
import random


def generate() -> tuple[list[int], int]:
    numbers = [random.randint(-1_000_000, 1_000_000) for _ in range(random.randint(2, 100_000))]
    return numbers, random.randint(-2_000_000, 2_000_000)


def solution(numbers: list[int], target: int) -> int:
    return sum(a + b == target for a, b in itertools.combinations(numbers, 2))


examples = [([1, 4, 2, 3], 5, 2)]
