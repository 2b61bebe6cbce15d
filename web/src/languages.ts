// The command line's languages. The page runs those that have a `runtime`, and points to the command line for the others.
import type { Extension } from "@codemirror/state";
import { word } from "./settings";

export interface Language {
  name: string;
  extension: string;
  runtime?: { loading: string; syntax: () => Promise<Extension> };
}

export const PYTHON: Language = {
  name: "Python",
  extension: "py",
  runtime: {
    loading: word("page-loading-python"),
    syntax: async () => (await import("@codemirror/lang-python")).python(),
  },
};

export const RUNNABLE: [Language, ...Language[]] = [
  PYTHON,
  {
    name: "JavaScript",
    extension: "js",
    runtime: {
      loading: word("page-loading-javascript"),
      syntax: async () => (await import("@codemirror/lang-javascript")).javascript(),
    },
  },
  {
    name: "C++",
    extension: "cpp",
    runtime: {
      loading: word("page-loading-cpp"),
      syntax: async () => (await import("@codemirror/lang-cpp")).cpp(),
    },
  },
];

export const LANGUAGES: [Language, ...Language[]] = [
  ...RUNNABLE,
  { name: "Java", extension: "java" },
  { name: "Kotlin", extension: "kt" },
  { name: "C", extension: "c" },
  { name: "C#", extension: "cs" },
  { name: "Go", extension: "go" },
  { name: "Swift", extension: "swift" },
];

const COMMENT = /\/\/.*|\/\*[^]*?\*\/|#(?! ?include).*/g;
/** A definition that starts with its type, as five of the languages have it. */
const TYPED = /\b(int|long|double|float|bool|boolean|char|void|auto|[sS]tring)\b[^\n(){};=]{0,40}\bsolution ?\(/;

/** Each of the judge's solutions defines `solution`. */
const DEFINITIONS: Record<string, RegExp> = {
  py: /\bdef solution ?\([^)]*\) ?(->|:(?! ?[A-Z]\S* =))|^solution ?= ?lambda\b/m,
  js: /\bfunction solution ?\(|\b(const|let|var) solution ?= ?(function\b|(\([^)]*\)|\w+) ?=>)/,
  kt: /\bfun solution ?\(/,
  go: /\bfunc solution ?\([^):]*\)(?! ?->)/,
  swift: /\bfunc solution ?\(([^)]*:|\) ?->)/,
};

/** What tells the languages of `TYPED` apart. The first that fits counts, as C++ may include C's headers. */
const SIGNS: Record<string, RegExp> = {
  cpp: /#include ?<(\w+|bits\/.*)>|\busing namespace\b|\bstd::|\bvector ?<|\bpublic:/,
  c: /#include ?<std\w+\.h>/,
  cs: /\busing System\b|\w\[,\]|\.Length\b|\bpublic (string|bool)\b/,
  java: /\bimport java|\.length\b|\bSystem\.out\b|\bboolean\b|^class Solution\b/m,
};

/** The extension of a solution's language, or "" if that is not sure. */
export function recognise(source: string): string {
  const code = source.replace(COMMENT, " ").replace(/[^\S\n]+/g, " ");
  const fitting = (table: Record<string, RegExp>): string[] => Object.keys(table).filter((it) => table[it]!.test(code));
  const found = fitting(DEFINITIONS);
  if (TYPED.test(code)) found.push(fitting(SIGNS)[0] ?? "");
  return found.length === 1 ? found[0]! : "";
}
