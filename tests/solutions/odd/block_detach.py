import io
import sys

sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
sys.stderr = io.TextIOWrapper(sys.stderr.detach(), encoding="utf-8")


def pieces_of(board):
    pieces = {}
    for r, row in enumerate(board):
        for c, v in enumerate(row):
            if v:
                pieces.setdefault(v, []).append((r, c))
    return pieces


def holes_of(cells):
    rows, cols = [r for r, _ in cells], [c for _, c in cells]
    box = [(r, c) for r in range(min(rows), max(rows) + 1) for c in range(min(cols), max(cols) + 1)]
    return [cell for cell in box if cell not in cells]


def solution(board):
    pieces, answer = pieces_of(board), 0
    while True:
        free = [
            k
            for k, cells in pieces.items()
            if all(board[i][c] == 0 for r, c in holes_of(cells) for i in range(r + 1))
        ]
        if not free:
            return answer
        for r, c in pieces.pop(free[0]):
            board[r][c] = 0
        answer += 1
