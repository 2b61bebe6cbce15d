"""The functions of `random`, with every draw made by one function that can be exchanged.

Seeds rest on how these turn whole numbers into values, so none of them may change. In each, the
simplest draws give the simplest value: the first item, the original order, or 0.
"""

from __future__ import annotations

import bisect
import itertools
import operator
import random
from typing import Any, Callable, MutableSequence, Sequence

FLOAT_BITS = 53

# Gives a whole number from the first to the second.
Draw = Callable[[int, int], int]

# Outside generate(), a file's draws are the same in every run.
draw: Draw = random.Random(0).randint


def value_of(rank: int, low: int, high: int) -> int:
    """A range's values are ranked by their distance from 0, a positive one before its negative."""
    if low >= 0:
        return low + rank
    if high <= 0:
        return high - rank
    both = min(-low, high)
    if rank <= 2 * both:
        return (rank + 1) // 2 if rank % 2 else -rank // 2
    return rank - both if high > both else both - rank


def rank_of(value: int, low: int, high: int) -> int:
    if low >= 0 or high <= 0:
        return abs(value - (low if low >= 0 else high))
    both = min(-low, high)
    return 2 * abs(value) - (value > 0) if abs(value) <= both else both + abs(value)


class Steered(random.Random):
    def seed(self, *_: Any, **__: Any) -> None:
        pass

    def randint(self, a: int, b: int) -> int:
        if operator.index(a) > operator.index(b):
            raise ValueError(f"empty range for randint({a}, {b})")
        return draw(a, b)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        values = range(start) if stop is None else range(start, stop, step)
        if not values:
            raise ValueError(f"empty {values} for randrange()")
        if step == 1:
            return draw(values[0], values[-1])
        return values[draw(0, (values[-1] - values[0]) // step)]

    def getrandbits(self, k: int, /) -> int:
        return draw(0, (1 << k) - 1)

    def random(self) -> float:
        # With the bits reversed, the simplest draws are 0, 1/2, 1/4, 3/4 and so on.
        bits = f"{draw(0, (1 << FLOAT_BITS) - 1):0{FLOAT_BITS}b}"
        return int(bits[::-1], 2) / (1 << FLOAT_BITS)

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        # The usual one keeps every second value for the next call, which may be in another case.
        self.gauss_next = None
        return super().gauss(mu, sigma)

    def choice(self, seq: Any) -> Any:
        if not len(seq):
            raise IndexError("cannot choose from an empty sequence")
        return seq[draw(0, len(seq) - 1)]

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        if weights is None and cum_weights is None:
            return [self.choice(population) for _ in range(k)]
        sums = list(cum_weights if weights is None else itertools.accumulate(weights))
        return [population[bisect.bisect(sums, self.random() * sums[-1])] for _ in range(k)]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        items: Sequence[Any] = population if isinstance(population, range) else list(population)
        if counts is not None:
            items = [item for item, count in zip(items, counts) for _ in range(count)]
        if not 0 <= k <= len(items):
            raise ValueError("sample larger than population or is negative")
        # The first steps of a shuffle, which keeps only the places that have changed.
        moved: dict[int, int] = {}
        chosen = []
        for at in range(k):
            other = draw(at, len(items) - 1)
            chosen.append(items[moved.get(other, other)])
            moved[other] = moved.get(at, at)
        return chosen

    def shuffle(self, x: MutableSequence[Any]) -> None:  # type: ignore[override,unused-ignore]
        x[:] = self.sample(x, len(x))


def install() -> None:
    """Before the problem file is loaded, so that it does not matter how it imports them."""
    steered = Steered()
    for name in random.__all__:
        if hasattr(steered, name):
            setattr(random, name, getattr(steered, name))
    setattr(random, "Random", Steered)  # noqa: B010
