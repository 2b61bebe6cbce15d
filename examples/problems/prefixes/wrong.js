function solution(words) {
  const starts = new Set();
  // The bug: a word may be shorter by more than one letter.
  for (const word of words) starts.add(word.slice(0, -1));
  return words.filter((word) => starts.has(word));
}
