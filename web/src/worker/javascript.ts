// JavaScript, in a worker that is made to look like Node.
import { SolutionFile, asScript } from "../../../src/native/drivers/javascript/solution-file.cjs";
import type { Code } from "../core";
import type { Attempt, Driver } from "./attempt";
import { nodeConsole } from "./console";
import { instrument } from "./instrument";

const TICKS_PER_LOOK = 2000;
/** A worker that runs out of memory takes its tab with it, so a list is stopped at this length. */
const LONGEST_LIST = 2 ** 23;

/** What Node has too. */
const SHARED_WITH_NODE =
  /^((set|clear)(Timeout|Interval)|queueMicrotask|structuredClone|performance|crypto|atob|btoa)$/;
const NODE_MODULES = /^(node:.*|assert|console|fs|os|path|process|readline|util)$/;
const ONLY_IN_NODE = /^ReferenceError: .*\b(Buffer|setImmediate|__dirname|__filename)\b/;

let hasRemovedGlobals = false;

/** An implicit global named `location` must be as free as on the judge. This also takes `fetch` away. */
function removeBrowserGlobals(): void {
  for (let owner: object | null = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.keys(owner)) if (!SHARED_WITH_NODE.test(name)) Reflect.deleteProperty(owner, name);
  }
}

export async function loadJavaScript({ source, file: name }: Code): Promise<Driver> {
  const util = await import("node-inspect-extracted");
  let attempt: Attempt;
  let file: SolutionFile | undefined;
  let [ticks, lacking] = [0, ""];

  const lack = (what: string): never => {
    lacking = what;
    throw Object.assign(new Error(what), { code: "MODULE_NOT_FOUND" });
  };
  const print = (text: unknown): void => file?.print(String(text));
  const newConsole = (): unknown => {
    const methods = attempt.call.isDetailed ? nodeConsole(util, print) : {};
    // Formatting takes time, so it is left out unless it will be shown.
    const silent = (): void => {};
    return new Proxy(methods, { get: (own, name: string) => (attempt.isListening() && own[name]) || silent });
  };
  const exit = (code = 0): never => {
    throw new Error(`process.exit(${code})`);
  };
  const process = new Proxy(
    { stdout: { write: print }, stderr: { write: print }, env: {}, argv: [], exit },
    {
      get: (own, key) => Reflect.get(own, key) ?? lack(`process.${String(key)}`),
    },
  );
  const globals = {
    global: globalThis,
    process,
    boardgenTick(): void {
      if (++ticks < TICKS_PER_LOOK) return;
      if (attempt.isDue()) {
        attempt.sample(file?.linesOf(new Error()).join() ?? "");
        if (attempt.mustStop()) throw new Error();
      }
      ticks = 0;
    },
    boardgenGrown(length: unknown): unknown {
      // A method of the user's that is named push may return any number, so only a length that has just arrived counts.
      if (typeof length !== "number" || length < LONGEST_LIST || length >= LONGEST_LIST + 64) return length;
      attempt.runOutOfMemory();
      throw new Error();
    },
  };
  const host = {
    compile(text: string, parameters: string[]): unknown {
      // This checks the text by itself, and the other names its lines.
      new Function(...parameters, text);
      return (0, eval)(`(function (${parameters}) {${text}\n})\n//# sourceURL=${name}`);
    },
    // A module of Node's stops the file only if the solution calls into it.
    require(module: string): unknown {
      const fail = (): never => lack(`require("${module}")`);
      const standIn: unknown = new Proxy(function () {}, { get: () => standIn, apply: fail, construct: fail });
      return NODE_MODULES.test(module) ? standIn : fail();
    },
    process,
    inspect: (value: unknown) => util.inspect(value, { depth: 1 }),
    fileName: name,
    note: (kind: string, text: string, lines?: number[]) => attempt.reply(kind, text, lines?.join()),
    print: (text: string) => attempt.print(text),
  };

  return {
    run(next) {
      attempt = next;
      if (!hasRemovedGlobals) removeBrowserGlobals();
      hasRemovedGlobals = true;
      // A second solution has put its own there.
      Object.assign(globalThis, globals, { console: newConsole() });
      try {
        file ??= new SolutionFile(host, instrument(asScript(source)));
      } catch (error) {
        return attempt.refuse(String(error));
      }
      const { request, parameters, runsTrialCalls } = attempt.call;
      const [kind, text = "", lines] = file.run(request, parameters, !runsTrialCalls);
      if (!file.clean()) return attempt.reply("beyond", "state");
      if (kind === "broken" || ONLY_IN_NODE.test(text)) return attempt.reply("beyond", `package ${text || lacking}`);
      if (kind === "crash-overflow" || text.includes("too much recursion")) attempt.reply("doubt", "stack");
      attempt.finish(kind, text, lines?.join());
    },
    // A solution may have replaced what is built in.
    isReusable: () => false,
  };
}
