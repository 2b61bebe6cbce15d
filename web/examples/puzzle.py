def regions(grid, value):
    left = {(r, c) for r, row in enumerate(grid) for c, it in enumerate(row) if it == value}
    while left:
        cells = [left.pop()]
        for r, c in cells:
            beside = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & left
            left -= beside
            cells += beside
        yield cells


def key(cells):
    forms = []
    for _ in range(4):
        cells = [(c, -r) for r, c in cells]
        for form in cells, [(c, r) for r, c in cells]:
            top, left = min(form)
            forms.append(sorted((r - top, c - left) for r, c in form))
    return min(forms)


def solution(game_board, table):
    pieces = [key(cells) for cells in regions(table, 1)]
    answer = 0
    for hole in regions(game_board, 0):
        if key(hole) in pieces:
            pieces.remove(key(hole))
            answer += len(hole)
    return answer
