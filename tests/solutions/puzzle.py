from collections import Counter

filled = 0


def at_origin(cells):
    top, left = min(row for row, _ in cells), min(column for _, column in cells)
    return sorted((row - top, column - left) for row, column in cells)


def shapes(grid, value):
    def take(row, column):
        if not (0 <= row < len(grid) and 0 <= column < len(grid)) or grid[row][column] != value:
            return []
        grid[row][column] = 2
        across = take(row, column - 1) + take(row, column + 1)
        return [(row, column), *across, *take(row - 1, column), *take(row + 1, column)]

    found = Counter()
    for at in range(len(grid) ** 2):
        turns = [take(*divmod(at, len(grid)))]
        if turns[0]:
            for _ in range(3):
                turns.append([(column, -row) for row, column in turns[-1]])
            found[tuple(min(map(at_origin, turns)))] += 1
    return found


def solution(game_board, table):
    global filled
    for shape, count in (shapes(game_board, 0) & shapes(table, 1)).items():
        filled += len(shape) * count
    return filled
