removed = []


def can_go(board, cells):
    rows, columns = [row for row, _ in cells], [column for _, column in cells]
    for row in range(min(rows), max(rows) + 1):
        for column in range(min(columns), max(columns) + 1):
            if (row, column) not in cells and any(board[up][column] for up in range(row + 1)):
                return False
    return True


def solution(board):
    pieces = {}
    for row, ids in enumerate(board):
        for column, piece in enumerate(ids):
            if piece:
                pieces.setdefault(piece, []).append((row, column))
    for _ in board:
        for piece, cells in pieces.items():
            if piece not in removed and can_go(board, cells):
                removed.append(piece)
                for row, column in cells:
                    board[row][column] = 0
    return len(removed)
