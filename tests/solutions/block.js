const removed = new Set();

function canGo(board, id, cells) {
  const rows = cells.map((cell) => cell[0]);
  const columns = cells.map((cell) => cell[1]);
  for (let row = Math.min(...rows); row <= Math.max(...rows); row++)
    for (let column = Math.min(...columns); column <= Math.max(...columns); column++)
      for (let up = 0; board[row][column] !== id && up <= row; up++) if (board[up][column]) return false;
  return true;
}

function solution(board) {
  const pieces = new Map();
  board.forEach((ids, row) => ids.forEach((id, column) => id && pieces.set(id, [...(pieces.get(id) ?? []), [row, column]])));
  for (let scan = 0; scan < board.length; scan++)
    for (const [id, cells] of pieces)
      if (!removed.has(id) && canGo(board, id, cells)) {
        removed.add(id);
        for (const [row, column] of cells) board[row][column] = 0;
      }
  return removed.size;
}
