from __future__ import annotations


def solution(numbers: list[int], target: int) -> int:
    pairs = 0
    for at, number in enumerate(numbers):
        # The bug: this reads the list again for every number.
        pairs += numbers[:at].count(target - number)
    return pairs
