// The Rust core, as a WebAssembly module.
import type { Drawing, Explored, Generated, Job, Problem, Report, Sample } from "./types";

export type * from "./types";
export type Cell = [row: number, column: number];
export type Grid = number[][];

/** The arguments of a case, without its answer. */
export const caseText = ({ boxes }: Drawing): string =>
  boxes
    .slice(0, -1)
    .map(([, text]) => text)
    .join("\n");

/** For each question, what it takes and what it gives. */
interface Questions {
  start: [{ words: string[] }, { words: Record<string, string>; problems: Problem[] }];
  generate: [Record<string, string | number | boolean>, Generated];
  explore: [{ text: string }, Explored];
  tricky: [{ seed: string }, { samples: Sample[] }];
  largest: [{ seed: string }, { text: string }];
  stress: [Job, Report];
  stuck: [{ job: Job; request: string }, Report];
}

export type Core = <Name extends keyof Questions>(
  ask: Name,
  problem: string,
  question: Questions[Name][0],
) => Questions[Name][1] | { error: string };

/** Replies to what the core sends during a search. A generator gets the wishes of a site from `more`. */
export type OnMessage = (message: unknown, more: (site: number) => string) => unknown;

export async function startCore(bytes: BufferSource, language: string, onMessage?: OnMessage): Promise<Core> {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  let [incoming, position, outgoing] = [new Uint8Array(), 0, [] as number[]];
  const give = (value: unknown): void => {
    [incoming, position, outgoing] = [encoder.encode(JSON.stringify(value ?? null)), 0, []];
  };
  const take = (): string => decoder.decode(new Uint8Array(outgoing.splice(0)));
  const send = (wishes = 0): void => {
    const more = (site: number): string => (exports.more_wishes(wishes, site), take());
    give(onMessage?.(JSON.parse(take()), more));
  };
  const page = {
    next_byte: () => incoming[position++] ?? -1,
    put_byte: (byte: number) => outgoing.push(byte),
    send,
    send_with: send,
    milliseconds: () => performance.now(),
  };
  const { instance } = await WebAssembly.instantiate(bytes, { page });
  const exports = instance.exports as { main(): void; more_wishes(wishes: number, site: number): void };
  return (ask, problem, question) => {
    give({ ...question, ask, problem, language });
    exports.main();
    return JSON.parse(take()) as { error: string };
  };
}

/** Only the search's module has the search and the built-in problems, and it is given `onMessage`. */
export async function fetchCore(base: string, language: string, onMessage?: OnMessage): Promise<Core> {
  const file = onMessage ? "search.wasm" : "views.wasm";
  const response = await fetch(new URL(file, base));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return startCore(await response.arrayBuffer(), language, onMessage);
}
