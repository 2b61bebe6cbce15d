"""For each row: its sum and the offset, plus half the length of the label if it is loud."""

import random


def generate():
    label = "".join(random.choices('ab "\\,[', k=random.randint(1, 8)))
    rows = [[random.randint(-9, 9) for _ in range(2)] for _ in range(random.randint(1, 50))]
    return label, rows, random.randint(0, 10**10), random.random() < 0.5


def solution(label, rows, offset, loud):
    return [sum(row) + offset + (len(label) / 2 if loud else 0.0) for row in rows]
