const PICTURES = ["#../###", "..#/###", ".#./###", "#./#./##", ".#/.#/##"];

function draw(board, top, left, height, width) {
  const id = board[top + height - 1][left];
  const lines = [];
  for (let y = top; y < top + height; y++) {
    let line = "";
    for (let x = left; x < left + width; x++) {
      const lit = board.slice(0, y + 1).every((cells) => cells[x] === 0);
      if (lit) line += ".";
      else line += id !== 0 && board[y][x] === id ? "#" : "?";
    }
    lines.push(line);
  }
  return lines.join("/");
}

function solution(board) {
  let total = 0;
  let previous = -1;
  while (total !== previous) {
    previous = total;
    for (const [height, width] of [[2, 3], [3, 2]]) {
      for (let top = 0; top + height <= board.length; top++) {
        for (let left = 0; left + width <= board.length; left++) {
          if (!PICTURES.includes(draw(board, top, left, height, width))) continue;
          for (let y = top; y < top + height; y++) {
            board[y].fill(0, left, left + 3); // Bug: clears three columns even for an upright piece, and so damages its neighbour.
          }
          total += 1;
        }
      }
    }
  }
  return total;
}
