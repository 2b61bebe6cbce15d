function solution(board) {
  const n = board.length;
  const spots = {};
  for (let i = 0; i < n * n; i++) {
    const y = Math.floor(i / n);
    const x = i % n;
    const id = board[y][x];
    if (id > 0) spots[id] = [...(spots[id] || []), [y, x]];
  }

  const memo = {};
  function vanishes(id) {
    if (id in memo) return memo[id];
    memo[id] = false;
    const ys = spots[id].map((spot) => spot[0]);
    const xs = spots[id].map((spot) => spot[1]).sort(); // Bug: the default sort puts column 10 before column 9.
    for (let y = ys[0]; y <= ys[3]; y++) {
      for (let x = xs[0]; x <= xs[3]; x++) {
        if (board[y][x] === id) continue;
        let k = y;
        while (k >= 0 && board[k][x] === 0) k--;
        if (k >= 0 && !vanishes(board[k][x])) return false; // Bug: only the nearest obstacle over a hole is asked.
      }
    }
    memo[id] = true;
    return true;
  }

  return Object.keys(spots).map(Number).filter(vanishes).length;
}
