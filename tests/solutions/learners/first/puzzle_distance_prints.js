function fingerprint(points) {
  const distances = [];
  for (const a of points) {
    for (const b of points) {
      distances.push(Math.abs(a.i - b.i) + Math.abs(a.j - b.j));
    }
  }
  return distances.sort((p, q) => p - q).join(); // Bug: different shapes can have the same Manhattan distances.
}

function tally(grid, bit) {
  const n = grid.length;
  const done = grid.map(() => Array(n).fill(false));
  const walk = (i, j) => {
    if (i < 0 || j < 0 || i >= n || j >= n) return [];
    if (done[i][j] || grid[i][j] !== bit) return [];
    done[i][j] = true;
    return [{ i, j }].concat(walk(i - 1, j), walk(i + 1, j), walk(i, j - 1), walk(i, j + 1));
  };
  const kinds = {};
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      const points = walk(i, j);
      if (points.length === 0) continue;
      const print = fingerprint(points);
      kinds[print] ??= { size: points.length, amount: 0 };
      kinds[print].amount++;
    }
  }
  return kinds;
}

function solution(gameBoard, table) {
  const need = tally(gameBoard, 0);
  const have = tally(table, 1);
  let result = 0;
  for (const print of Object.keys(need)) {
    if (!have[print]) continue;
    result += Math.max(need[print].amount, have[print].amount) * need[print].size; // Bug: it takes the larger count instead of the smaller.
  }
  return result;
}
