"""Print the largest sum of one or more numbers in a row."""

import random

n = random.randint(1, 100_000)
print(n)
print(*(random.randint(-1000, 1000) for _ in range(n)))
