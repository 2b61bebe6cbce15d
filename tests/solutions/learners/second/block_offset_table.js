const KINDS = [
  { body: [[0, 0], [1, 0], [1, 1], [1, 2]], need: [[0, 1], [0, 2]] },
  { body: [[0, 0], [1, -2], [1, -1], [1, 0]], need: [[0, -2], [0, -1]] },
  { body: [[0, 0], [1, -1], [1, 0], [1, 1]], need: [[0, -1], [0, 1]] },
  { body: [[0, 0], [1, 0], [2, 0], [2, 1]], need: [[0, 1], [1, 1]] },
  { body: [[0, 0], [1, 0], [2, -1], [2, 0]], need: [[0, 1], [1, -1]] }, // Bug: the upper hole lost its minus sign, so it lies on the wrong side.
];

function skyIsClear(board, row, col) {
  for (let r = 0; r <= row; r++) {
    if (board[r][col]) return false;
  }
  return true;
}

function solution(board) {
  const size = board.length;
  let popped = 0;
  for (let row = 0; row < size - 1; row++) {
    for (let col = 0; col < size; col++) {
      const id = board[row][col];
      if (id === 0) continue;
      const kind = KINDS.find(({ body }) =>
        body.every(([r, c]) => row + r < size && board[row + r][col + c] === id),
      );
      if (!kind) continue;
      if (kind.need.every(([r, c]) => skyIsClear(board, row + r, col + c))) {
        kind.body.forEach(([r, c]) => (board[row + r][col + c] = 0));
        popped++;
        row = 0;
        col = 0; // Bug: the loop adds 1 after this restart, so the top left cell is not tried again.
      }
    }
  }
  return popped;
}
