"""Strings: of some different words, those that another one starts with, in their given order."""

from __future__ import annotations

import random
import string


def generate() -> list[str]:
    count = random.randint(1, 10_000)
    words = []
    for _ in range(count):
        words.append("".join(random.choices(string.ascii_lowercase, k=random.randint(1, 20))))
    return list(dict.fromkeys(words))


def solution(words: list[str]) -> list[str]:
    return [a for a in words if any(b != a and b.startswith(a) for b in words)]


examples = [(["car", "dog", "cart"], ["car"])]
