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
];
