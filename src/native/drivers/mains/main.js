// Reads a case and calls the solution.
const SOLUTION = `THE SOLUTION`;

const LOADER = `THE LOADER`;

const { readFileSync, writeSync } = require("fs");
const loader = {};
new Function("module", LOADER)(loader);
const { SolutionFile, asScript } = loader.exports;

const [side, ...cells] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const chunks = (items) => Array.from({ length: items.length / side }, (_, at) => items.slice(at * side, (at + 1) * side));
const grids = chunks(chunks(cells));
const request = JSON.stringify(grids);
const { exit } = process;

// The solution's own output must not disturb the judge.
process.stdout.write = () => true;
const host = {
  compile: (text, parameters) => new Function(...parameters, text),
  require,
  process,
  inspect: require("util").inspect,
  note() {},
  print() {},
};
const file = new SolutionFile(host, asScript(SOLUTION));
const [kind, text] = file.run(request, grids.length, false);
const hasReturned = kind === "value" || kind === "other";
writeSync(hasReturned ? 1 : 2, `${text}\n`);
exit(hasReturned ? 0 : 1);
