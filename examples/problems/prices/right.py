from __future__ import annotations


def solution(prices: list[int], days: int) -> int:
    best = total = sum(prices[:days])
    for i in range(days, len(prices)):
        total += prices[i] - prices[i - days]
        best = max(best, total)
    return best
