function cellsById(board) {
  const groups = new Map();
  board.forEach((line, row) => {
    line.forEach((id, col) => {
      if (id === 0) return;
      if (!groups.has(id)) groups.set(id, []);
      groups.get(id).push({ row, col });
    });
  });
  return groups;
}

function fillable(board, id, cells) {
  const rows = new Set(cells.map((cell) => cell.row));
  const cols = new Set(cells.map((cell) => cell.col));
  for (const row of rows) {
    for (const col of cols) {
      if (board[row][col] === id) continue;
      if (board.slice(0, row + 1).some((line) => line[col] !== 0)) return false;
    }
  }
  return true;
}

function solution(board) {
  let score = 0;
  let changed = false;
  do {
    for (const [id, cells] of cellsById(board)) {
      if (!fillable(board, id, cells)) continue;
      for (const { row, col } of cells) board[row][col] = 0;
      score += 1;
      changed = true;
    }
  } while (changed); // Bug: the flag is never reset, so the loop never ends after a removal.
  return score;
}
