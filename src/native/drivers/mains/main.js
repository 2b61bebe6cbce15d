/* global solution */
// The solution's own output must not disturb the judge.
const boardgenNumbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
console.log = console.error;

// The solution goes here.

{
  const [side, ...cells] = boardgenNumbers;
  const chunks = (items) => Array.from({ length: items.length / side }, (_, at) => items.slice(at * side, (at + 1) * side));
  process.stdout.write(`${solution(...chunks(chunks(cells)))}\n`);
}
