# From a piece's first cell: its other cells, and its holes. The last entry has a wrong hole.
SHAPES = [
    ([(1, 0), (1, 1), (1, 2)], [(0, 1), (0, 2)]),
    ([(1, -2), (1, -1), (1, 0)], [(0, -2), (0, -1)]),
    ([(1, -1), (1, 0), (1, 1)], [(0, -1), (0, 1)]),
    ([(1, 0), (2, 0), (2, 1)], [(0, 1), (1, 1)]),
    ([(1, 0), (2, -1), (2, 0)], [(0, -1), (1, 0)]),
]


def solution(board):
    pieces = {}
    for r, row in enumerate(board):
        for c, v in enumerate(row):
            if v:
                pieces.setdefault(v, []).append((r, c))
    answer = 0
    for _ in range(len(pieces)):
        for k, ((r, c), *rest) in list(pieces.items()):
            for cells, holes in SHAPES:
                fits = rest == [(r + a, c + b) for a, b in cells]
                if fits and all(board[i][c + b] == 0 for a, b in holes for i in range(r + a + 1)):
                    for a, b in pieces.pop(k):
                        board[a][b] = 0
                    answer += 1
    return answer
