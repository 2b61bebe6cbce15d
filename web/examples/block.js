function solution(board) {
  const pieces = new Map();
  board.forEach((ids, row) => ids.forEach((id, column) => {
    if (id) pieces.set(id, [...(pieces.get(id) ?? []), [row, column]]);
  }));

  let answer = 0;
  for (let round = 0; round < 2; round++) {
    for (const [id, cells] of pieces) {
      const rows = cells.map(([row]) => row);
      const columns = cells.map(([, column]) => column);
      const isOpen = (row, column) =>
        board[row][column] === id || board.slice(0, row + 1).every((ids) => !ids[column]);
      if (rows.every((row) => columns.every((column) => isOpen(row, column)))) {
        for (const [row, column] of cells) board[row][column] = 0;
        pieces.delete(id);
        answer++;
      }
    }
  }
  return answer;
}
