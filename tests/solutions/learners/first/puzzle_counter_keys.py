from collections import Counter, deque


def canonical(cells):
    forms = []
    for _ in range(4):
        cells = [(c, -r) for r, c in cells]
        top = min(r for r, _ in cells)
        left = min(c for _, c in cells)
        forms.append(tuple(sorted((r - top, c - left) for r, c in cells)))
    return min(forms)


def count_shapes(grid, wanted):
    n = len(grid)
    seen = set()
    shapes = Counter()
    for i in range(n):
        for j in range(n):
            if grid[i][j] != wanted or (i, j) in seen:
                continue
            queue = deque([(i, j)])
            cells = []
            while queue:
                r, c = queue.popleft()
                seen.add((r, c))  # Bug: marking on pop lets a cell be queued twice.
                cells.append((r, c))
                for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    inside = 0 <= a < n and 0 <= b < n
                    if inside and grid[a][b] == wanted and (a, b) not in seen:
                        queue.append((a, b))
            shapes[canonical(cells)] += 1
    return shapes


def solution(game_board, table):
    common = count_shapes(game_board, 0) & count_shapes(table, 1)
    return sum(len(shape) * times for shape, times in common.items())
