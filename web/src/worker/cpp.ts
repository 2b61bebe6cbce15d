// C++: a fresh instance of the program for each case.
import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Code } from "../core";
import type { Attempt, Driver } from "./attempt";
import { type Program, loadCompiler } from "./clang";
import { bareCode, unwrapped } from "./widen";

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _initialize(): void;
  malloc(bytes: number): number;
  fflush(stream: number): void;
  boardgen_declared(): number;
  boardgen_solve(request: number): number;
}

/** Ends the solution, with the kind and the text of the reply. */
class Stop extends Error {
  constructor(
    readonly kind: string,
    text = "",
  ) {
    super(text);
  }
}

const WRAP_HOOKS = ["add", "sub", "mul", "negate", "divrem"]
  .map((operation) => `__ubsan_handle_${operation}_overflow`)
  .concat("__ubsan_handle_shift_out_of_bounds");
/** How a hook names the types that have 64 bits on the judge and 32 here. */
const NARROW_TYPE = /'(unsigned )?long'/;

const IMPORTS = [
  "boardgen_tick",
  "boardgen_out_of_bounds",
  "__ubsan_handle_out_of_bounds_abort",
  "__ubsan_handle_missing_return",
  "__cxa_allocate_exception",
  "__cxa_throw",
] as const;

const KINDS: [RegExp, string][] = [
  [/bad_alloc/, "memory"],
  [/by zero/, "crash-division"],
  [/out of bounds/, "crash-address"],
];

/** The offsets of the innermost frames that are the program's. The core's come after some of JavaScript. */
function stackOf(error: unknown): number[] {
  const frames = /(?:.*wasm-function.*\n?)+/.exec(String((error as Error).stack))?.[0] ?? "";
  return [...frames.matchAll(/:(0x[\da-f]+)/g)].slice(0, 24).map(([, offset]) => Number(offset));
}

/** Prints what is left in the buffers, however the solution has ended. */
function flush(exports: Exports, emptyStack: unknown): void {
  // An overflow has left no room for a call.
  exports.__stack_pointer.value = emptyStack;
  try {
    exports.fflush(0);
  } catch {
    // The solution has written over the buffers, and its own outcome counts.
  }
}

class CppDriver {
  private readonly mayCatch: boolean;
  /** Whether this run has had a result that only 64 bits can hold. */
  private hasWrapped = false;

  constructor(
    private readonly program: Program,
    source: string,
  ) {
    this.mayCatch = /\bcatch\b/.test(bareCode(source));
  }

  run(attempt: Attempt): void {
    const stacks: number[][] = [];
    let [kind, text] = ["", ""];
    this.hasWrapped = false;
    const tick = (): void => {
      if (!attempt.isDue()) return;
      if (attempt.call.isSampled) stacks.push(stackOf(new Error()));
      if (attempt.mustStop()) throw new Stop("timeout");
    };
    try {
      [kind, text] = this.call(attempt, tick);
    } catch (error) {
      [kind, text] = this.blame(error, attempt);
      if (attempt.call.isDetailed && kind !== "timeout") stacks.push(stackOf(error));
    }
    attempt.stopClock();
    attempt.output = unwrapped(attempt.output);
    const lines = stacks.length > 0 ? this.program.linesOf(stacks) : [];
    if (attempt.call.isSampled) lines.forEach((own) => attempt.sample(own.join()));
    if (this.program.dialect) attempt.reply("note-dialect", this.program.dialect);
    if (this.hasWrapped || this.program.isNarrow) attempt.reply("doubt", "word");
    attempt.finish(kind, text, attempt.call.isSampled ? "" : lines[0]?.join());
  }

  private call(attempt: Attempt, tick: () => void): [string, string] {
    const decoder = new TextDecoder();
    const output = new ConsoleStdout((bytes) => attempt.print(decoder.decode(bytes, { stream: true })));
    const wasi = new WASI([], [], [new OpenFile(new File([])), output, output], { debug: false });
    const textAt = (address: number): string => {
      const bytes = new Uint8Array(exports.memory.buffer, address);
      return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    };
    const outOfBounds = (): never => {
      throw new Stop("crash-bounds");
    };
    const seenChecks = new Set<number>();
    const noteWrap = (check: number): void => {
      if (seenChecks.has(check)) return;
      // A check has its type after three numbers for its place, and a type has its name after two short ones.
      const type = new DataView(exports.memory.buffer).getUint32(check + 12, true);
      this.hasWrapped ||= NARROW_TYPE.test(textAt(type + 4));
      seenChecks.add(check);
    };
    const env: Record<(typeof IMPORTS)[number], (...numbers: number[]) => unknown> = {
      boardgen_tick: tick,
      boardgen_out_of_bounds: outOfBounds,
      __ubsan_handle_out_of_bounds_abort: outOfBounds,
      __ubsan_handle_missing_return() {
        throw new Stop("crash-return");
      },
      __cxa_allocate_exception: (bytes) => exports.malloc(bytes!),
      __cxa_throw(_, type) {
        // A type's description has its mangled name after one other pointer.
        const name = textAt(new DataView(exports.memory.buffer).getUint32(type! + 4, true));
        throw new Stop("throw", name.replace(/^St\d+/, "std::"));
      },
    };
    let exports: Exports;
    try {
      const hooks = Object.fromEntries(WRAP_HOOKS.map((name) => [name, noteWrap]));
      const imports = { env: { ...env, ...hooks }, wasi_snapshot_preview1: wasi.wasiImport };
      exports = new WebAssembly.Instance(this.program.module, imports).exports as unknown as Exports;
    } catch (error) {
      return ["beyond", `package ${error}`];
    }
    const emptyStack: unknown = exports.__stack_pointer.value;
    try {
      wasi.initialize({ exports });
      attempt.reply("note-declared", textAt(exports.boardgen_declared()));
      const bytes = new TextEncoder().encode(attempt.call.request);
      const address = exports.malloc(bytes.length);
      new Uint8Array(exports.memory.buffer).set(bytes, address);
      return ["value", textAt(exports.boardgen_solve(address))];
    } finally {
      if (attempt.call.isDetailed) flush(exports, emptyStack);
    }
  }

  private blame(error: unknown, attempt: Attempt): [string, string] {
    if (error instanceof WASIProcExit) return ["exit", `${error.code}`];
    if (error instanceof Stop && error.kind !== "throw") return [error.kind, ""];
    // The library itself was built without exceptions, so it aborts where it would throw.
    const frames = String((error as Error).stack);
    if (/abort[^]*(operator new|bad_alloc)/.test(frames)) return ["memory", ""];
    const hasAborted = /\babort\b/.test(frames);
    const byLibrary =
      hasAborted && !frames.includes("__assert_fail") ? (/__throw_(\w+)/.exec(frames)?.[1] ?? "abort") : undefined;
    const thrown = error instanceof Stop ? error.message : byLibrary;
    if (thrown && this.mayCatch) return ["beyond", "exceptions"];
    const text = thrown ?? (hasAborted ? "Aborted" : String(error));
    if (!thrown && !(error instanceof WebAssembly.RuntimeError)) {
      attempt.reply("doubt", "stack");
      return ["crash-overflow", text];
    }
    return [KINDS.find(([words]) => words.test(text))?.[1] ?? "crash-other", text];
  }
}

export async function loadCpp(code: Code, base: string): Promise<Driver> {
  const build = await loadCompiler(base);
  /** By their macros, since one worker may try several problems. A string is the errors of a build. */
  const builds = new Map<string, CppDriver | string>();
  return {
    prepare({ macros }, onBuild) {
      if (builds.has(macros)) return;
      onBuild();
      const program = build(code, macros, [...IMPORTS, ...WRAP_HOOKS]);
      builds.set(macros, typeof program === "string" ? program : new CppDriver(program, code.source));
    },
    run(attempt) {
      const built = builds.get(attempt.call.macros);
      if (built instanceof CppDriver) return built.run(attempt);
      const lacking = /'(\S+)' file not found|undefined symbol: (?:__cxa|pthread|fork)\w*/.exec(built ?? "");
      if (lacking) attempt.reply("beyond", `package ${lacking[0]}`);
      else attempt.refuse(built ?? "");
    },
    isReusable: () => true,
  };
}
