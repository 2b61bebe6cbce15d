from __future__ import annotations

from collections import Counter


def solution(numbers: list[int], target: int) -> int:
    seen: Counter[int] = Counter()
    pairs = 0
    for number in numbers:
        pairs += seen[target - number]
        seen[number] += 1
    return pairs
