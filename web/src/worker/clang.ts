// Building C++ with clang, itself a WebAssembly module, and finding the lines of what it has built.
import type { Parser } from "@lezer/common";
import type { Tree } from "@yowasp/clang";
import adapter from "../../../src/native/drivers/c/cpp_adapter.inc";
import dialects from "../../../src/native/drivers/c/dialects.json";
import json from "../../../src/native/drivers/c/json.inc";
import libcxx from "../../../src/native/drivers/c/libc++.h";
import everyHeader from "../../../src/native/drivers/c/stdc++.h";
import type { Code } from "../core";
import { isSyntaxError } from "../errors";
import { MOST_MEMORY } from "./attempt";
import pageAdapter from "./page_adapter.inc";
import prelude from "./page_prelude.h";
import { textsOf } from "./widths";

/** These checks tell cpp.ts when a `long` or a `size_t` that has stayed narrow wraps round. */
const WRAPS = "signed-integer-overflow,unsigned-integer-overflow,shift-exponent";
/** The library, the adapter, and the types that are as wide as on the judge, would only be slowed down. */
const UNWATCHED = [
  `[{${WRAPS}}]`,
  "src:/usr/*",
  "fun:*boardgen_*",
  ...["int", "unsigned int", "long long", "unsigned long long"].map((type) => `type:${type}`),
].join("\n");

const FLAGS = [
  "-O2 -gline-tables-only -w -fno-finite-loops -mllvm -enable-tail-merge=false -Dmain=boardgen_own_main",
  "-idirafter . -include libc++.h -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS",
  "-DBOARDGEN_CHECKS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -Xclang -fsanitize=array-bounds,return",
  "-Xclang -fsanitize-coverage-type=2 -Xclang -fsanitize-coverage-trace-pc -Xclang -fsanitize-coverage-no-prune",
  "-include prelude.h -Xclang -fsanitize-ignorelist=unwatched",
  ...["-fsanitize", "-fsanitize-recover"].map((flag) => `-Xclang ${flag}=${WRAPS}`),
].flatMap((line) => line.split(" "));

const LINK_FLAGS = [
  "-mexec-model=reactor -Wl,--allow-undefined-file=imports,--export=boardgen_solve,--export=boardgen_declared,--export=malloc",
  "-lwasi-emulated-process-clocks",
  `-Wl,--export=fflush,--export=__stack_pointer,--stack-first,-z,stack-size=${2 ** 26},--max-memory=${MOST_MEMORY} -o solution`,
].flatMap((line) => line.split(" "));

const MIXED_LONGS = /deduced conflicting types(?=.*'(unsigned |)long')(?=.*'\1long long')/;

const DIALECTS = dialects.map(({ standard, headers }) => [`-std=gnu++${standard}`, ...headers].join(" -include "));

export interface Program {
  module: WebAssembly.Module;
  /** The flags that it needed, unless it builds as the judge is said to build. */
  dialect: string | undefined;
  /** Whether it has built only with a narrow `long` or `size_t`, so that no failure can be trusted. */
  isNarrow: boolean;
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

type Clang = typeof import("@yowasp/clang");

/** Gives the program, or the compiler's errors. `imports` are the functions that it may leave undefined. */
type Build = (code: Code, macros: string, imports: string[]) => Program | string;

export async function loadCompiler(base: string): Promise<Build> {
  const clang = (await import(new URL("clang/bundle.js", base).href)) as Clang;
  await clang.commands["clang++"](undefined, {}, { fetchProgress: () => {} });
  const { parser } = await import("@lezer/cpp");
  return (code, macros, imports) => build(clang, parser, code, macros, imports);
}

/** Runs one of clang's tools. There are no files if it has failed. */
function run(clang: Clang, tool: "clang++" | "addr2line", words: string[], files: Tree): [printed: string, Tree?] {
  let printed = "";
  const decoder = new TextDecoder();
  const stdout = (bytes: Uint8Array | null): void =>
    void (printed += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const made = clang.commands[tool](words, files, { stdout, stderr: stdout, synchronously: true });
    return [printed, made as Tree];
  } catch (error) {
    if (!(error instanceof clang.Exit)) throw error;
    return [printed];
  }
}

function build(clang: Clang, parser: Parser, code: Code, macros: string, imports: string[]): Program | string {
  const { source, file } = code;
  const { wide, partlyWide, hasLong, mayMixLongs } = textsOf(source, parser);
  const compile = (text: string, dialect: string, flags = LINK_FLAGS): [printed: string, Tree?] =>
    run(clang, "clang++", [...dialect.split(" "), file, ...FLAGS, ...flags], {
      [file]: `${text}\n\n#line 1 "<boardgen>"\n${macros}${json}${adapter}${pageAdapter}`,
      "libc++.h": libcxx,
      "prelude.h": text === source ? "" : `${hasLong ? "#define BOARDGEN_HAS_LONG\n" : ""}${prelude}`,
      bits: { "stdc++.h": everyHeader },
      imports: imports.join("\n"),
      unwatched: UNWATCHED,
    });
  const programOf = (text: string | undefined, dialect: string): Program | undefined => {
    const solution = text && (compile(text, dialect)[1]?.solution as Uint8Array<ArrayBuffer> | undefined);
    if (!solution) return undefined;
    return {
      module: new WebAssembly.Module(solution),
      dialect: dialect === DIALECTS[0] ? undefined : dialect.replace("gnu", "c"),
      isNarrow: text !== wide,
      linesOf: (stacks) => linesOf(clang, solution, file, stacks),
    };
  };

  const usual = programOf(wide, DIALECTS[0]!);
  if (usual) {
    const [printed] = mayMixLongs ? compile(source, DIALECTS[0]!, ["-fsyntax-only"]) : [""];
    return MIXED_LONGS.test(printed) ? printed : usual;
  }
  // Errors must be about the user's own text.
  let firstErrors: string | undefined;
  for (const dialect of DIALECTS) {
    const [printed, made] = compile(source, dialect, ["-fsyntax-only"]);
    if (made) {
      const widest = dialect === DIALECTS[0] ? undefined : programOf(wide, dialect);
      return widest ?? programOf(partlyWide, dialect) ?? programOf(source, dialect) ?? compile(source, dialect)[0];
    }
    firstErrors ??= printed;
    if (isSyntaxError(printed)) break;
  }
  return firstErrors ?? "";
}

function linesOf(clang: Clang, solution: Uint8Array, file: string, stacks: number[][]): number[][] {
  const codeStart = codeOffset(solution);
  // The address 0 marks the end of a stack in what addr2line prints.
  const addresses = stacks.flatMap((stack) => [...stack.map((at) => (at - codeStart).toString(16)), "0"]);
  const [printed] = run(clang, "addr2line", ["-a", "-i", "-e", "solution", ...addresses], { solution });
  return printed
    .split(/^0x0+$/m)
    .slice(0, stacks.length)
    .map((places) => places.split(`${file}:`).slice(1))
    .map((places) => places.map((place) => parseInt(place, 10)).filter(Boolean));
}
