"""A grid with a guaranteed path: the fewest steps over cells of 0, from the top left to a goal."""

from __future__ import annotations

import random

MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def generate() -> tuple[list[list[int]], list[int]]:
    rows, columns = random.randint(1, 100), random.randint(1, 100)
    maze = [[random.randint(0, 1) for _ in range(columns)] for _ in range(rows)]
    maze[0][0] = 0
    # The goal is one of the cells that can be reached.
    return maze, list(random.choice(list(distances(maze))))


def distances(maze: list[list[int]]) -> dict[tuple[int, int], int]:
    steps = {(0, 0): 0}
    queue = [(0, 0)]
    for row, column in queue:
        for down, right in MOVES:
            r, c = row + down, column + right
            is_inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
            if is_inside and maze[r][c] == 0 and (r, c) not in steps:
                steps[r, c] = steps[row, column] + 1
                queue.append((r, c))
    return steps


def solution(maze: list[list[int]], goal: list[int]) -> int:
    return distances(maze)[goal[0], goal[1]]


examples = [([[0, 1], [0, 0]], [1, 1], 2)]
