def solution(board):
    pieces = {}
    for r, row in enumerate(board):
        for c, piece in enumerate(row):
            if piece:
                pieces.setdefault(piece, []).append((r, c))

    answer = 0
    for cells in pieces.values():
        box = {(r, c) for r, _ in cells for _, c in cells}
        holes = box - set(cells)
        sky = [board[up][c] for r, c in holes for up in range(r + 1)]
        if not any(sky):
            answer += 1
            for r, c in cells:
                board[r][c] = 0
    return answer
