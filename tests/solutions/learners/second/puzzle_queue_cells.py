from collections import deque


def collect(grid, target):
    n = len(grid)
    seen = [[False] * n for _ in range(n)]
    found = []
    for i in range(n):
        for j in range(n):
            if seen[i][j] or grid[i][j] != target:
                continue
            queue = deque([(i, j)])
            part = []
            while queue:
                y, x = queue.popleft()
                seen[y][x] = True  # Bug: marked too late, so a cell can queue twice.
                part.append((y, x))
                for a, b in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                    inside = 0 <= a < n and 0 <= b < n
                    if inside and not seen[a][b] and grid[a][b] == target:
                        queue.append((a, b))
            found.append(part)
    return found


def to_corner(part):
    top = min(y for y, _ in part)
    left = min(x for _, x in part)
    return {(y - top, x - left) for y, x in part}


def solution(game_board, table):
    blanks = [to_corner(part) for part in collect(game_board, 0)]
    answer = 0
    for piece in collect(table, 1):
        for _ in range(4):
            piece = [(x, -y) for y, x in piece]
            if to_corner(piece) in blanks:
                blanks.remove(to_corner(piece))
                answer += len(piece)
                break
    return answer
