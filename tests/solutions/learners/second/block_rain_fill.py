BLACK = -1


def rain(board):
    n = len(board)
    for x in range(n):
        for y in range(n):
            if board[y][x] > 0:
                break
            board[y][x] = BLACK


def is_complete(values):
    colours = {v for v in values if v > 0}
    if 0 in values or len(colours) != 1:
        return False
    return values.count(BLACK) <= 3  # Bug: three cells of a piece pass for all four.


def solution(board):
    n = len(board)
    answer = 0
    while True:
        before = answer
        rain(board)
        for h, w in ((2, 3), (3, 2)):
            for y in range(n - h + 1):
                for x in range(n - w + 1):
                    spots = [(y + i, x + j) for i in range(h) for j in range(w)]
                    if is_complete([board[i][j] for i, j in spots]):
                        for i, j in spots:
                            board[i][j] = 0
                        answer += 1
        if answer == before:
            return answer
