from collections import defaultdict, deque


def solution(board):
    cells = defaultdict(list)
    for r, line in enumerate(board):
        for c, number in enumerate(line):
            if number:
                cells[number].append((r, c))

    waiting = dict.fromkeys(cells, 0)
    frees = defaultdict(set)
    for number, own in cells.items():
        rows = {r for r, _ in own}
        cols = {c for _, c in own}
        gaps = [(r, c) for r in rows for c in cols if (r, c) not in own]
        for r, c in gaps:
            for other in {board[k][c] for k in range(r + 1)} - {0}:
                frees[other].add(number)
                waiting[number] += 1  # Bug: a piece over both gaps counts twice.

    ready = deque(number for number in cells if waiting[number] == 0)
    removed = 0
    while ready:
        current = ready.popleft()
        removed += 1
        for number in frees[current]:
            waiting[number] -= 1
            if waiting[number] == 0:
                ready.append(number)
    return removed
