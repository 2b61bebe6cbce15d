"""Return the positions of any two numbers whose sum is the target."""

import random


def generate():
    numbers = [random.randint(1, 1000) for _ in range(random.randint(2, 1000))]
    return numbers, sum(random.sample(numbers, 2))


def solution(numbers, target):
    pairs = ([i, j] for j in range(len(numbers)) for i in range(j))
    return next([i, j] for i, j in pairs if numbers[i] + numbers[j] == target)


def accepts(numbers, target, expected, actual):
    i, j = actual
    return i != j and min(i, j) >= 0 and numbers[i] + numbers[j] == target
