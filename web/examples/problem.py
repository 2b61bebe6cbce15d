# The largest sum of the prices on so many days in a row.
import random


def generate():
    n = random.randint(1, 100_000)
    return [random.randint(1, 10_000) for _ in range(n)], random.randint(1, n)


def solution(prices, days):
    return max(sum(prices[i : i + days]) for i in range(len(prices) - days + 1))


def valid(prices, days):
    return 1 <= days <= len(prices)


examples = [([3, 1, 4, 1], 2, 5)]
