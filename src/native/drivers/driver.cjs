// Runs the user's file in a fresh function scope for each case. The protocol is in ../solution/driver.rs.
"use strict";
const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

const requests = fs.openSync(process.argv[2], "r");
const replies = fs.openSync(process.argv[3], "w");
const gridCount = Number(process.argv[4]);
const fileName = process.argv[5];
const { cpuUsage } = process;

// What a solution may add to, and the driver must clean: implicit globals land on the first.
const shared = [globalThis, Math, ...[Array, Object, String, Number, Set, Map].flatMap((type) => [type, type.prototype])];

function reply(kind, text, microseconds = 0, line = 0) {
  fs.writeSync(replies, `${kind} ${microseconds} 0 ${line} ${text.slice(0, 400).replace(/[\r\n]+/g, " ")}\n`);
}

function read(length) {
  const bytes = Buffer.alloc(length);
  for (let got = 0; got < length; ) {
    const more = fs.readSync(requests, bytes, got, length - got);
    if (more === 0) return null;
    got += more;
  }
  return bytes;
}

// Node's own streams queue work for an event loop that never turns here, and so leak.
function printAtOnce(text) {
  let bytes = Buffer.from(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(fs.writeSync(2, bytes));
    } catch (error) {
      if (error.code !== "EAGAIN") break;
    }
  }
  return true;
}

// A function that runs the file and returns its solution. While the file runs, `boardgenGuard`
// stands in for a declared solution, so that trial calls at the top level change no global.
function compile() {
  const source = fs
    .readFileSync(path.join(__dirname, "source.txt"), "utf8")
    .replace(/^#!/, "//")
    .replace(/^export (default )?(?=function|const|let|var|class)/gm, "")
    .replace(/^export (default solution|\{.*\});?$/gm, "");
  const compileText = (text, lineOffset) =>
    vm.compileFunction(text, ["require", "module", "exports", "boardgenGuard"], { filename: fileName, lineOffset });
  // Alone first, so that a syntax error is about the user's text only.
  compileText(source, 0);
  const strict = /^(\s|\/\/.*|\/\*[^]*?\*\/)*(["'])use strict\2/.test(source) ? '"use strict";' : "";
  const guard = "try { solution = boardgenGuard(solution); } catch {}";
  return compileText(`${strict}${guard}\n${source}\n;return typeof solution === "function" && solution;`, -1);
}

let skipsTrialCalls = true;

function load(file) {
  let isLoading = skipsTrialCalls;
  const guard = (real) => real && new Proxy(real, { apply: (...call) => (isLoading ? 0 : Reflect.apply(...call)) });
  const module = { exports: {} };
  try {
    return file.call(module.exports, require, module, module.exports, guard);
  } catch (error) {
    if (!skipsTrialCalls) throw error;
    // The file checks what its trial calls return.
    skipsTrialCalls = false;
    return load(file);
  } finally {
    isLoading = false;
  }
}

// The kind, text and line of the reply.
function run(file, grids) {
  try {
    const solution = load(file);
    if (!solution) return ["no-solution", "function solution"];
    if (solution.length > 0 && solution.length !== gridCount) return ["arity", String(solution.length)];
    const answer = solution(...grids);
    const isWhole = Number.isInteger(answer) || typeof answer === "bigint";
    return ["value", isWhole ? String(answer) : util.inspect(answer, { depth: 1 })];
  } catch (error) {
    if (!(error instanceof Error)) return ["exception", `throw ${util.inspect(error)}`];
    if (/allocation failed/i.test(error.message)) return ["memory", ""];
    const afterName = String(error.stack).split(`${fileName}:`)[1];
    return ["exception", `${error.name}: ${error.message}`, parseInt(afterName, 10) || 0];
  }
}

function main() {
  process.stdout.write = process.stderr.write = printAtOnce;
  let file;
  try {
    file = compile();
  } catch (error) {
    printAtOnce(error.stack.split("\n    at ")[0]);
    return reply("broken", "");
  }
  const ownKeys = shared.map((object) => new Set(Reflect.ownKeys(object)));
  reply("ready", "");

  for (let header; (header = read(1)); ) {
    const side = header[0];
    const cells = read(gridCount * side * side);
    const row = (index) => Array.from(cells.subarray(index * side, (index + 1) * side));
    const grids = Array.from({ length: gridCount }, (_, grid) => Array.from({ length: side }, (_, at) => row(grid * side + at)));
    const start = cpuUsage();
    const [kind, text, line] = run(file, grids);
    const { user, system } = cpuUsage(start);
    const isClean = shared.every((object, at) =>
      Reflect.ownKeys(object).every((key) => ownKeys[at].has(key) || Reflect.deleteProperty(object, key)),
    );
    reply(isClean ? kind : `${kind}!`, text, user + system, line);
  }
}

main();
process.exit(0);
