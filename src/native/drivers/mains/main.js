// Reads a case and calls the solution.
const SOLUTION = `THE SOLUTION`;

const LOADER = `THE LOADER`;

const { readFileSync, writeFileSync } = require("fs");
const loader = {};
new Function("module", LOADER)(loader);
const { SolutionFile, asScript } = loader.exports;

const input = readFileSync(0, "utf8").trim();
const [side, ...cells] = input.split(/\s+/).map(Number);
const chunks = (items) => Array.from({ length: items.length / side }, (_, at) => items.slice(at * side, (at + 1) * side));
const request = "FORM".includes("json") ? `[${input.split("\n")}]` : JSON.stringify(chunks(chunks(cells)));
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
const [kind, text] = file.run(request, JSON.parse(request).length, false);
const hasReturned = kind === "value" || kind === "other";
writeFileSync(hasReturned ? 1 : 2, `${text}\n`);
exit(hasReturned ? 0 : 1);
