// Runs a whole program with Node's own event loop, again and again in one process. A case is over when that loop is empty.
"use strict";
const { Error, Number, Object, String, process, setImmediate } = globalThis;
const { closeSync, openSync, readFileSync } = require("fs");
const { Readable } = require("stream");
const { restoreBuiltIns } = require("./solution-file.cjs");

const { exit, stdout } = process;
const { write } = stdout;
const EXIT = new Error("process.exit()");

// The program as a function. One with an `await` at its top level gets a function around it, on the same lines.
function compile(host, source) {
  const parameters = ["require", "module", "exports", "__filename", "__dirname"];
  try {
    return host.compile(source, parameters);
  } catch (error) {
    if (!/\bawait\b/.test(source)) throw error;
    return host.compile(`(async () => {${source}\n})()`, parameters);
  }
}

// `next` waits for a request, and says whether there is one. `reply` takes the kind, text and lines of an ending.
function serve(file, body, next, reply, mustReallyExit) {
  let stdin, ending;
  Object.defineProperty(process, "stdin", {
    get: () => (stdin ??= Object.assign(Readable.from([readFileSync(0)], { objectMode: false }), { fd: 0 })),
  });

  function stop(why) {
    if (ending) return;
    ending = why;
    // A timer might never let the loop end.
    const hasTimer = process.getActiveResourcesInfo?.().includes("Timeout") ?? true;
    if (why[0] === "exit") process.emit("exit", Number(why[1]));
    stdout.write = () => true;
    stdin?.destroy();
    if (hasTimer) reply(`${why[0]}!`, why[1], why[2]), exit(0);
  }

  function finish() {
    stop(["exit", String(process.exitCode ?? 0)]);
    restoreBuiltIns();
    process.removeAllListeners("exit");
    reply(...ending);
    begin();
  }

  function begin() {
    if (!next()) exit(0);
    try {
      closeSync(0);
    } catch {
      // The program has closed it.
    }
    // It takes the lowest free number.
    openSync(".stdin");
    stdin = ending = process.exitCode = undefined;
    stdout.write = write;
    process.exit = (code) => {
      if (mustReallyExit) exit(code);
      stop(["exit", String(code ?? process.exitCode ?? 0)]);
      throw EXIT;
    };
    const module = { exports: {} };
    const own = Object.assign((name) => require(name), { main: module });
    setImmediate(() => body.call(module.exports, own, module, module.exports, file.host.fileName, "."));
  }

  process.on("uncaughtException", (error) => error === EXIT || stop(file.blame(error)));
  process.on("beforeExit", finish);
  begin();
}

module.exports = { compile, serve };
