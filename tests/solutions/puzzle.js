let filled = 0;

function take(grid, value, row, column) {
  if (grid[row]?.[column] !== value) return [];
  grid[row][column] = 2;
  const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  return [[row, column], ...steps.flatMap(([down, right]) => take(grid, value, row + down, column + right))];
}

function shapes(grid, value) {
  const regions = grid.flatMap((cells, row) => cells.map((_, column) => take(grid, value, row, column)));
  return regions.filter((cells) => cells.length).map((cells) => {
    const turns = [0, 1, 2, 3].map(() => {
      cells = cells.map(([row, column]) => [column, -row]);
      const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
      return cells.map(([row, column]) => `${row - top}${column - left}`).sort().join("");
    });
    return turns.sort()[0];
  });
}

function solution(game_board, table) {
  const pieces = shapes(table, 1);
  for (const hole of shapes(game_board, 0)) {
    const found = pieces.indexOf(hole);
    if (found >= 0) {
      pieces.splice(found, 1);
      filled += hole.length / 2;
    }
  }
  return filled;
}
