def islands(grid, mark):
    rest = {
        complex(x, y) for y, row in enumerate(grid) for x, value in enumerate(row) if value == mark
    }
    while rest:
        island = [rest.pop()]
        for z in island:
            for step in (1, -1, 1j, -1j):
                if z + step in rest:
                    rest.remove(z + step)
                    island.append(z + step)
        yield island


def label(island):
    forms = []
    for turn in (1, 1j, -1, -1j):
        points = sorted((int((z * turn).real), int((z * turn).imag)) for z in island)
        x0, y0 = points[0]
        forms.append(tuple((x - x0, y - y0) for x, y in points))
    return min(forms)


def solution(game_board, table):
    stock = {}
    for island in islands(table, 1):
        shelf = stock.setdefault(label(island), [])
        shelf.append(island)

    filled = 0
    for island in islands(game_board, 0):
        name = label(island)
        if name in stock:
            filled += len(stock[name].pop())  # Bug: pops from a shelf that is empty.
    return filled
