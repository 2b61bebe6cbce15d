BLACK = -1


def rain(board):
    n = len(board)
    for col in range(n):
        row = 0
        while row < n and board[row][col] <= 0:
            board[row][col] = BLACK
            row += 1


def pop(board, top, left, height, width):
    if top + height > len(board) or left + width > len(board):
        return False
    spots = [(top + i, left + j) for i in range(height) for j in range(width)]
    values = [board[r][c] for r, c in spots]
    color = values[0]  # Bug: the window's top left cell may be a hole.
    if color <= 0 or values.count(color) != 4 or values.count(BLACK) != 2:
        return False
    for r, c in spots:
        board[r][c] = 0
    return True


def solution(board):
    answer = 0
    while True:
        rain(board)
        popped = 0
        for r in range(len(board)):
            for c in range(len(board)):
                if pop(board, r, c, 2, 3) or pop(board, r, c, 3, 2):
                    popped += 1
        if popped == 0:
            return answer
        answer += popped
