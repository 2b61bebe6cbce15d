// Calls a solution for one request after another. The protocol is in ../../solution/driver.rs.
"use strict";
// A solution may take any global's name for itself, or change a library.
const { Buffer, process } = globalThis;
const { openSync, readFileSync, readSync, writeSync } = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { SolutionFile, asScript } = require("./solution-file.cjs");

const requests = openSync(process.argv[2], "r");
const replies = openSync(process.argv[3], "w");
const parameterCount = process.argv[4].split(",").length;
const [fileName, mode] = process.argv.slice(5);
const skipsTrialCalls = process.argv[7] === "skip";
const { cpuUsage, exit } = process;
process.argv = [process.argv[0], fileName];

function reply(kind, text = "", lines = [], microseconds = 0) {
  const oneLine = kind.startsWith("value") ? text : text.slice(0, 400).replace(/[\r\n]+/g, " ");
  writeSync(replies, `${kind} ${microseconds} 0 ${lines} ${oneLine}\n`);
}

const chunk = Buffer.alloc(1 << 16);

// The next request is not sent before this one is answered, so its line ends with a chunk.
function readRequest() {
  const chunks = [];
  for (let length = 0; length === 0 || chunk[length - 1] !== 10; ) {
    length = readSync(requests, chunk);
    if (length === 0) return null;
    chunks.push(Buffer.from(chunk.subarray(0, length)));
  }
  return Buffer.concat(chunks).toString();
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
  fileName,
  note: reply,
  print: printAtOnce,
};

function startSampler() {
  const { Worker } = require("worker_threads");
  const started = new Int32Array(new SharedArrayBuffer(4));
  new Worker(path.join(__dirname, "sampler.cjs"), { workerData: { replies, fileName, started } }).unref();
  Atomics.wait(started, 0, 0, 5000);
}

function main() {
  if (mode === "sampled") startSampler();
  const forgetOverflows = require("./overflow.cjs")(reply);
  const source = asScript(readFileSync(path.join(__dirname, "source.txt"), "utf8"));
  const program = process.env.BOARDGEN_PROGRAM && require("./program.cjs");
  let file, body, start;
  try {
    file = new SolutionFile(host, program ? "" : source);
    body = program && program.compile(host, source);
  } catch (error) {
    printAtOnce(error.stack.split("\n    at ")[0]);
    reply("broken");
    exit(0);
  }
  const next = () => {
    const request = readRequest();
    forgetOverflows();
    start = cpuUsage();
    return request;
  };
  const finish = (kind, text, lines) => {
    const { user, system } = cpuUsage(start);
    reply(file.clean() ? kind : `${kind}!`, text, lines, user + system);
  };
  reply("ready");
  if (program) return program.serve(file, body, next, finish, mode === "detailed");

  process.stdout.write = process.stderr.write = (text) => {
    file.print(text);
    return true;
  };
  for (let request; (request = next()); ) finish(...file.run(request, parameterCount, skipsTrialCalls));
  exit(0);
}

main();
