function take(grid, value, r, c) {
  if (grid[r]?.[c] !== value) return [];
  grid[r][c] = -1;
  const beside = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]];
  return [[r, c], ...beside.flatMap((cell) => take(grid, value, ...cell))];
}

function key(cells) {
  const forms = [];
  for (let turn = 0; turn < 4; turn++) {
    cells = cells.map(([r, c]) => [c, -r]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    forms.push(cells.map(([r, c]) => [r - cells[0][0], c - cells[0][1]]).join(" "));
  }
  return forms.sort()[0];
}

function solution(game_board, table) {
  const regions = (grid, value) => grid.flatMap((row, r) => row.map((_, c) => take(grid, value, r, c)));
  const pieces = new Set(regions(table, 1).map(key));
  let answer = 0;
  for (const hole of regions(game_board, 0)) {
    if (pieces.has(key(hole))) answer += hole.length;
  }
  return answer;
}
