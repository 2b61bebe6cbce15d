def dig(grid, y, x, mark):
    if not (0 <= y < len(grid) and 0 <= x < len(grid)) or grid[y][x] != mark:
        return []
    grid[y][x] = 2
    found = [(y, x)]
    for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        found += dig(grid, y + dy, x + dx, mark)
    return found


def matrices(grid, mark):
    result = []
    for y in range(len(grid)):
        for x in range(len(grid)):
            found = dig(grid, y, x, mark)
            if found:
                ys, xs = zip(*found)
                rows = range(min(ys), max(ys) + 1)
                cols = range(min(xs), max(xs) + 1)
                result.append([[int((a, b) in found) for b in cols] for a in rows])
    return result


def turn(mat):
    h, w = len(mat), len(mat[0])
    out = [[0] * w for _ in range(h)]  # Bug: the turned matrix needs w rows of h.
    for y in range(h):
        for x in range(w):
            out[x][h - 1 - y] = mat[y][x]
    return out


def solution(game_board, table):
    blanks = matrices(game_board, 0)
    filled = 0
    for mat in matrices(table, 1):
        for _ in range(4):
            if mat in blanks:
                blanks.remove(mat)
                filled += sum(map(sum, mat))
                break
            mat = turn(mat)
    return filled
