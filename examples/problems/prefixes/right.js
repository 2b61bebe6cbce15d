function solution(words) {
  const starts = new Set();
  for (const word of words) {
    for (let length = 1; length < word.length; length++) starts.add(word.slice(0, length));
  }
  return words.filter((word) => starts.has(word));
}
