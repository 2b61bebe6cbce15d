// Runs the user's file in a fresh function scope for each case. The protocol is in ../solution/driver.rs.
"use strict";
const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

const requests = fs.openSync(process.argv[2], "r");
const replies = fs.openSync(process.argv[3], "w");
const gridCount = Number(process.argv[4]);
const [fileName, mode] = process.argv.slice(5);
const skipsTrialCalls = process.argv[7] === "skip";
const { cpuUsage, exit } = process;

// What a solution may add to, and the driver must clean: implicit globals land on the first.
const shared = [globalThis, Math, ...[Array, Object, String, Number, Set, Map].flatMap((type) => [type, type.prototype])];

// V8 has one type for many mistakes, so only its words tell them apart.
const CAUSES = [
  [/^RangeError: Maximum call stack/, "overflow"],
  [/^TypeError: .*(undefined|null)/, "nothing"],
  [/^TypeError: Reduce of empty/, "empty"],
  [/^TypeError/, "type"],
  [/^ReferenceError/, "unset"],
];

function reply(kind, text = "", microseconds = 0, line = 0) {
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

// After a skipped trial call, the top level may print what it never would have.
let isMuted = false;

// Node's own streams queue work for an event loop that never turns here, and so leak.
function printAtOnce(text) {
  let bytes = Buffer.from(isMuted ? "" : text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(fs.writeSync(2, bytes));
    } catch (error) {
      if (error.code !== "EAGAIN") break;
    }
  }
  return true;
}

function lineOf(error) {
  return parseInt(String(error.stack).split(`${fileName}:`)[1], 10) || 0;
}

// A package that is not installed stops the file only if the solution calls into it.
function requireLazily(name) {
  try {
    return require(name);
  } catch (error) {
    if (error.code !== "MODULE_NOT_FOUND") throw error;
    reply("note-import", "", 0, lineOf(new Error()));
    const fail = () => {
      throw error;
    };
    const lacking = new Proxy(function () {}, { get: () => lacking, apply: fail, construct: fail });
    return lacking;
  }
}

function compileText(text, lineOffset = 0) {
  return vm.compileFunction(text, ["require", "module", "exports", "boardgen"], { filename: fileName, lineOffset });
}

function compiles(text) {
  try {
    return Boolean(compileText(text));
  } catch {
    return false;
  }
}

// The module's statements as a script's, on the same lines.
function asScript(source) {
  const binding = (names) => names.replace(/^\* as /, "").replace(/ as /g, ": ");
  return source
    .replace(/^#!/, "//")
    .replace(/^import (["'].+?["'])/gm, "require($1)")
    .replace(/^import ([^"';]+) from (["'].+?["'])/gm, (_, names, from) => {
      return `const ${names.split(/,(?=\s*[{*])/).map((each) => `${binding(each.trim())} = require(${from})`)}`;
    })
    .replace(/^export (default )?(?=function|const|let|var|class)/gm, "")
    .replace(/^export (default solution|\{.*\});?$/gm, "");
}

// A function that runs the file. While it does, `boardgen.standIn` has the solution's name, so that
// trial calls change no global. `boardgen.finish` then puts the real one back and returns it.
function compile(source) {
  // Alone first, so that a syntax error is about the user's text only.
  compileText(source);
  // The text before a place compiles only if that place is at the top level.
  const assignments = source.matchAll(/(\b(?:const|let|var)\s+)?\bsolution\s*=(?![=>])/g);
  const isStatement = ({ index }) => compiles(source.slice(0, index)) && !compiles(`${source.slice(0, index)})`);
  const first = /function\s+solution\b/.test(source) ? undefined : [...assignments].find(isStatement);
  if (first) {
    const [before, after] = [source.slice(0, first.index), source.slice(first.index + first[0].length)];
    source = `${before}${first[1] ? "let " : ""}solution = boardgen.standIn; boardgen.real =${after}`;
  }
  const prelude = [
    /^(\s|\/\/.*|\/\*[^]*?\*\/)*(["'])use strict\2/.test(source) ? '"use strict";' : "",
    "boardgen.finish = () => { try { return solution === boardgen.standIn ? (solution = boardgen.real) : solution; } catch {} };",
    "try { boardgen.real = solution; if (solution) solution = boardgen.standIn; } catch {}",
  ];
  return compileText(`${prelude.join("")}\n${source}`, -1);
}

// The solution, and the error that cut the top level short, if there was one.
function load(file, mayHaveTrialCalls) {
  let isLoading = true;
  let cutShort;
  const module = { exports: {} };
  const boardgen = {
    standIn(...grids) {
      if (!isLoading || !skipsTrialCalls) return boardgen.real(...grids);
      if (!isMuted) reply("note-trial-calls");
      isMuted = mayHaveTrialCalls = true;
      return 0;
    },
  };
  process.exit = () => {
    throw new Error("process.exit() at the top level");
  };
  try {
    file.call(module.exports, requireLazily, module, module.exports, boardgen);
  } catch (error) {
    const isForgiven = error?.code === "MODULE_NOT_FOUND" || (mayHaveTrialCalls && skipsTrialCalls);
    if (!isForgiven) throw error;
    if (mayHaveTrialCalls) reply("note-trial-calls");
    cutShort = error;
  } finally {
    isLoading = isMuted = false;
    process.exit = exit;
  }
  return [boardgen.finish(), cutShort];
}

function answers(work) {
  try {
    return typeof work() === "number";
  } catch {
    return false;
  }
}

// The kind and the text of the reply.
function call(loadFile, makeGrid) {
  const [solution, cutShort] = loadFile();
  if (typeof solution !== "function" && cutShort) throw cutShort;
  if (typeof solution !== "function") return ["no-solution", "function solution"];
  const arity = ["arity", String(solution.length)];
  if (solution.length > 0 && solution.length < gridCount) return arity;
  const grids = (length) => Array.from({ length }, (_, at) => makeGrid(at % gridCount));
  try {
    const answer = solution(...grids(gridCount));
    if (typeof answer === "bigint") reply("note-return-type", "BigInt");
    const isWhole = Number.isInteger(answer) || typeof answer === "bigint";
    return ["value", isWhole ? String(answer) : util.inspect(answer, { depth: 1 })];
  } catch (error) {
    // Spare parameters are legal. They mean another problem only if a grid in each mends the error.
    const hasSpare = error instanceof TypeError && solution.length > gridCount;
    isMuted = true;
    const wantsGrids = hasSpare && answers(() => loadFile()[0](...grids(solution.length)));
    isMuted = false;
    if (wantsGrids) return arity;
    throw error instanceof ReferenceError && cutShort ? cutShort : error;
  }
}

// The kind, text and line of the reply to an error.
function blame(error) {
  if (!(error instanceof Error)) return ["crash-other", `throw ${util.inspect(error)}`];
  if (error.code === "MODULE_NOT_FOUND") {
    printAtOnce(error.message.split("\n")[0]);
    return ["broken"];
  }
  if (/allocation failed/i.test(error.message)) return ["memory", "", lineOf(error)];
  const text = `${error.name}: ${error.message}`;
  return [`crash-${CAUSES.find(([words]) => words.test(text))?.[1] ?? "other"}`, text, lineOf(error)];
}

function startSampler() {
  const { Worker } = require("worker_threads");
  const started = new Int32Array(new SharedArrayBuffer(4));
  new Worker(path.join(__dirname, "sampler.cjs"), { workerData: { replies, fileName, started } });
  Atomics.wait(started, 0, 0, 5000);
}

function main() {
  process.stdout.write = process.stderr.write = printAtOnce;
  const source = asScript(fs.readFileSync(path.join(__dirname, "source.txt"), "utf8"));
  let file;
  try {
    file = compile(source);
  } catch (error) {
    printAtOnce(error.stack.split("\n    at ")[0]);
    return reply("broken");
  }
  const mayHaveTrialCalls = /(?<!function\s+)\bsolution\s*\(/.test(source);
  if (mode === "sampled") startSampler();
  const ownKeys = shared.map((object) => new Set(Reflect.ownKeys(object)));
  reply("ready");

  for (let header; (header = read(1)); ) {
    const side = header[0];
    const cells = read(gridCount * side * side);
    const row = (index) => Array.from(cells.subarray(index * side, (index + 1) * side));
    const makeGrid = (grid) => Array.from({ length: side }, (_, at) => row(grid * side + at));
    const start = cpuUsage();
    let kind, text, line;
    try {
      [kind, text] = call(() => load(file, mayHaveTrialCalls), makeGrid);
    } catch (error) {
      [kind, text, line] = blame(error);
    }
    const { user, system } = cpuUsage(start);
    const isClean = shared.every((object, at) =>
      Reflect.ownKeys(object).every((key) => ownKeys[at].has(key) || Reflect.deleteProperty(object, key)),
    );
    reply(isClean ? kind : `${kind}!`, text, user + system, line);
  }
}

main();
exit(0);
