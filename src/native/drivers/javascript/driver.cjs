// Calls a solution for one request after another. The protocol is in ../../solution/driver.rs.
"use strict";
// A solution may take any global's name for itself, or change a library.
const { Array, Buffer, String, parseInt, process } = globalThis;
const { openSync, readFileSync, readSync, writeSync } = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { SolutionFile, asScript } = require("./solution-file.cjs");

const requests = openSync(process.argv[2], "r");
const replies = openSync(process.argv[3], "w");
const gridCount = Number(process.argv[4]);
const [fileName, mode] = process.argv.slice(5);
const skipsTrialCalls = process.argv[7] === "skip";
const { cpuUsage, exit } = process;
process.argv = [process.argv[0], fileName];

function reply(kind, text = "", line = 0, microseconds = 0) {
  writeSync(replies, `${kind} ${microseconds} 0 ${line} ${text.slice(0, 400).replace(/[\r\n]+/g, " ")}\n`);
}

function read(length) {
  const bytes = Buffer.alloc(length);
  for (let got = 0; got < length; ) {
    const more = readSync(requests, bytes, got, length - got);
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
      bytes = bytes.subarray(writeSync(2, bytes));
    } catch (error) {
      if (error.code !== "EAGAIN") break;
    }
  }
}

const host = {
  compile: (text, parameters) => vm.compileFunction(text, parameters, { filename: fileName }),
  require,
  process,
  inspect: (value) => util.inspect(value, { depth: 1 }),
  lineOf: (error) => parseInt(String(error.stack).split(`${fileName}:`)[1], 10) || 0,
  note: reply,
  print: printAtOnce,
};

function startSampler() {
  const { Worker } = require("worker_threads");
  const started = new Int32Array(new SharedArrayBuffer(4));
  new Worker(path.join(__dirname, "sampler.cjs"), { workerData: { replies, fileName, started } });
  Atomics.wait(started, 0, 0, 5000);
}

function main() {
  if (mode === "sampled") startSampler();
  let file;
  try {
    file = new SolutionFile(host, asScript(readFileSync(path.join(__dirname, "source.txt"), "utf8")));
  } catch (error) {
    printAtOnce(error.stack.split("\n    at ")[0]);
    return reply("broken");
  }
  process.stdout.write = process.stderr.write = (text) => {
    file.print(text);
    return true;
  };
  reply("ready");

  for (let header; (header = read(1)); ) {
    const side = header[0];
    const cells = read(gridCount * side * side);
    const row = (index) => Array.from(cells.subarray(index * side, (index + 1) * side));
    const makeGrid = (grid) => Array.from({ length: side }, (_, at) => row(grid * side + at));
    const start = cpuUsage();
    const [kind, text, line] = file.run(gridCount, makeGrid, skipsTrialCalls);
    const { user, system } = cpuUsage(start);
    reply(file.clean() ? kind : `${kind}!`, text, line, user + system);
  }
}

main();
exit(0);
