// Building C++ with clang, itself a WebAssembly module, and finding the lines of what it has built.
import type { Tree } from "@yowasp/clang";
import adapter from "../../../src/native/drivers/c/cpp_adapter.inc";
import dialects from "../../../src/native/drivers/c/dialects.json";
import json from "../../../src/native/drivers/c/json.inc";
import libcxx from "../../../src/native/drivers/c/libc++.h";
import everyHeader from "../../../src/native/drivers/c/stdc++.h";
import type { Job } from "../core";
import { MOST_MEMORY } from "./attempt";
import pageAdapter from "./page_adapter.inc";

const FLAGS = [
  "-O2 -gline-tables-only -w -fno-finite-loops -mllvm -enable-tail-merge=false -Dmain=boardgen_own_main",
  "-idirafter . -include libc++.h -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks",
  "-DBOARDGEN_CHECKS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -Xclang -fsanitize=array-bounds",
  "-Xclang -fsanitize-coverage-type=2 -Xclang -fsanitize-coverage-trace-pc -Xclang -fsanitize-coverage-no-prune",
  "-mexec-model=reactor -Wl,--allow-undefined-file=imports,--export=boardgen_solve,--export=boardgen_arity,--export=malloc",
  `-Wl,--export=fflush,--stack-first,-z,stack-size=${2 ** 26},--max-memory=${MOST_MEMORY} -o solution`,
].flatMap((line) => line.split(" "));

const DIALECTS = dialects.map(({ standard, headers }) => [`-std=gnu++${standard}`, ...headers].join(" -include "));

export interface Program {
  module: WebAssembly.Module;
  /** The flags that it needed, unless it builds as the judge is said to build. */
  dialect: string | undefined;
  /** For each stack of offsets in the module, the user's lines, the innermost first. */
  linesOf(stacks: number[][]): number[][];
}

/** The debugging information counts from the start of the code section, and a stack trace from that of the file. */
function codeOffset(bytes: Uint8Array): number {
  const CODE = 10;
  for (let at = 8; ;) {
    const id = bytes[at++];
    let [size, shift] = [0, 0];
    do {
      size += (bytes[at]! & 127) << shift;
      shift += 7;
    } while (bytes[at++]! & 128);
    if (id === CODE || id === undefined) return at;
    at += size;
  }
}

/** The program, or the compiler's errors. `imports` are the functions that it may leave undefined. */
export async function build(
  { source, file }: Job,
  base: string,
  parameters: number,
  imports: string[],
): Promise<Program | string> {
  const { commands, Exit } = (await import(new URL("clang/bundle.js", base).href)) as typeof import("@yowasp/clang");
  let printed = "";
  const decoder = new TextDecoder();
  const stdout = (bytes: Uint8Array | null): void =>
    void (printed += decoder.decode(bytes ?? undefined, { stream: true }));
  const options = { stdout, stderr: stdout, fetchProgress: () => {} };
  await commands["clang++"](undefined, {}, options);

  const grids = Array(parameters).fill("std::vector<std::vector<int>>");
  const macros = `#define BOARDGEN_PARAMETERS ${grids}\n#define BOARDGEN_RESULT long double\n`;
  const files = {
    [file]: `${source}\n\n#line 1 "<boardgen>"\n${macros}${json}${adapter}${pageAdapter}`,
    "libc++.h": libcxx,
    bits: { "stdc++.h": everyHeader },
    imports: imports.join("\n"),
  };
  let firstErrors: string | undefined;
  for (const dialect of DIALECTS) {
    try {
      printed = "";
      const built = commands["clang++"]([...dialect.split(" "), file, ...FLAGS], files, {
        ...options,
        synchronously: true,
      });
      const solution = (built as Tree).solution as Uint8Array<ArrayBuffer>;
      const codeStart = codeOffset(solution);
      const linesOf = (stacks: number[][]): number[][] => {
        // The address 0 marks the end of a stack in what addr2line prints.
        const addresses = stacks.flatMap((stack) => [...stack.map((at) => (at - codeStart).toString(16)), "0"]);
        printed = "";
        commands.addr2line(
          ["-a", "-i", "-e", "solution", ...addresses],
          { solution },
          { ...options, synchronously: true },
        );
        const lines = (places: string): number[] =>
          places
            .split(`${file}:`)
            .slice(1)
            .map((it) => parseInt(it, 10));
        return printed
          .split(/^0x0+$/m)
          .slice(0, stacks.length)
          .map((places) => lines(places).filter(Boolean));
      };
      return {
        module: await WebAssembly.compile(solution),
        dialect: firstErrors && dialect.replace("gnu", "c"),
        linesOf,
      };
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      firstErrors ??= printed;
      // No other dialect mends the syntax.
      if (/error: expected/.test(printed.match(/error: .*/)?.[0] ?? "")) break;
    }
  }
  return firstErrors ?? "";
}
