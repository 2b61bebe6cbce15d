function findChunks(grid, wanted) {
  const visited = new Set();
  const chunks = [];
  function walk(r, c, chunk) {
    if (!grid[r] || grid[r][c] !== wanted) return;
    const key = `${r}${c}`; // Bug: without a separator, cells such as (1, 11) and (11, 1) share a key.
    if (visited.has(key)) return;
    visited.add(key);
    chunk.push([r, c]);
    walk(r - 1, c, chunk);
    walk(r + 1, c, chunk);
    walk(r, c - 1, chunk);
    walk(r, c + 1, chunk);
  }
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid.length; c++) {
      const chunk = [];
      walk(r, c, chunk);
      if (chunk.length > 0) chunks.push(chunk);
    }
  }
  return chunks;
}

function describe(chunk) {
  const top = Math.min(...chunk.map((p) => p[0]));
  const left = Math.min(...chunk.map((p) => p[1]));
  return chunk.map(([r, c]) => [r - top, c - left]).sort().join(" ");
}

function solution(gameBoard, table) {
  const slots = findChunks(gameBoard, 0).map(describe);
  let score = 0;
  for (let chunk of findChunks(table, 1)) {
    for (let turn = 0; turn < 4; turn++) {
      const at = slots.indexOf(describe(chunk));
      if (at !== -1) {
        slots.splice(at, at + 1); // Bug: splice takes a count and not an end, so later holes are dropped too.
        score += chunk.length;
        break;
      }
      chunk = chunk.map(([r, c]) => [c, -r]);
    }
  }
  return score;
}
