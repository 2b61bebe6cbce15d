function spin(grid) {
  return grid.map((_, c) => grid.map((line) => line[c]).reverse());
}

function islands(grid, want) {
  const copy = grid.map((line) => [...line]);
  const list = [];
  for (let r = 0; r < copy.length; r++) {
    for (let c = 0; c < copy.length; c++) {
      const stack = [[r, c]];
      const cells = [];
      while (stack.length > 0) {
        const [y, x] = stack.pop();
        if (copy[y]?.[x] !== want) continue;
        copy[y][x] = -1;
        cells.push([y, x]);
        stack.push([y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]);
      }
      const key = cells.map(([y, x]) => `${y - r},${x - c}`).join(" ");
      if (cells.length > 0) list.push({ key, cells });
    }
  }
  return list;
}

function solution(gameBoard, table) {
  const openings = islands(gameBoard, 0).map((island) => island.key);
  let count = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    for (const { key, cells } of islands(table, 1)) {
      const at = openings.indexOf(key);
      if (at < 0) continue;
      openings.splice(at); // Bug: splice without a count drops every later hole too.
      for (const [y, x] of cells) table[y][x] = 0;
      count += cells.length;
    }
    table = spin(table);
  }
  return count;
}
