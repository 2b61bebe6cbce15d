from __future__ import annotations


def solution(prices: list[int], days: int) -> int:
    best = total = sum(prices[:days])
    # The bug: this stops before the last day.
    for i in range(days, len(prices) - 1):
        total += prices[i] - prices[i - days]
        best = max(best, total)
    return best
