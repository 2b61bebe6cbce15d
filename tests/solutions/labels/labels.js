function solution(label, rows, offset, loud) {
  return rows.map(([a, b]) => a + b + offset + (loud ? label.length / 2 : 0));
}
