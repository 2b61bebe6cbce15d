"""A Block Game solution with a common mistake, for trying `gen stress` out."""

from __future__ import annotations


def solution(board: list[list[int]]) -> int:
    pieces: dict[int, list[tuple[int, int]]] = {}
    for row, ids in enumerate(board):
        for column, piece in enumerate(ids):
            if piece:
                pieces.setdefault(piece, []).append((row, column))

    removed = 0
    for cells in pieces.values():
        rows, columns = {row for row, _ in cells}, {column for _, column in cells}
        holes = [(row, column) for row in rows for column in columns if (row, column) not in cells]
        if not any(board[above][column] for row, column in holes for above in range(row + 1)):
            removed += 1
            for row, column in cells:
                board[row][column] = 0
    return removed
