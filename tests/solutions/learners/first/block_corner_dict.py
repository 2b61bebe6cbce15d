def find_corners(board):
    corners = {}
    for y, line in enumerate(board):
        for x, num in enumerate(line):
            if num == 0:
                continue
            if num not in corners:
                corners[num] = [y, x, y, x]
            box = corners[num]
            box[1] = min(box[1], x)
            box[2] = y
            box[3] = x  # Bug: the right edge is the last cell's, not the maximum.
    return corners


def is_free(board, num, box):
    y1, x1, y2, x2 = box
    for y in range(y1, y2 + 1):
        for x in range(x1, x2 + 1):
            if board[y][x] != num and any(board[k][x] for k in range(y + 1)):
                return False
    return True


def solution(board):
    corners = find_corners(board)
    total = len(corners)
    for _ in range(total - 1):  # Bug: it takes one turn too few to remove every piece.
        for num, box in corners.items():
            if is_free(board, num, box):
                board = [[0 if v == num else v for v in line] for line in board]
                del corners[num]
                break
    return total - len(corners)
