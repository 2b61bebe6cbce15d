// The Rust core, as a WebAssembly module. `src/page/` of the crate writes these shapes.

export type Cell = [row: number, column: number];
export type Grid = number[][];

export interface Part {
  cells: Cell[];
  label: string;
  colour: number;
  counts: boolean;
}

export interface Panel {
  name: string;
  side: number;
  parts: Part[];
  marks: Cell[];
}

export interface Drawing {
  title: string;
  panels: Panel[];
  legend: string;
  explanation: string[];
  grids: Grid[];
  /** What goes into each of the judge's boxes. */
  boxes: [name: string, text: string][];
}

type PartIndex = [panel: number, part: number];
export type Action =
  | { kind: "fall"; cell: Cell }
  | { kind: "leave"; part: PartIndex }
  | { kind: "move"; part: PartIndex; to: PartIndex; degrees: number };

export interface Step {
  caption: string;
  actions: Action[];
}

export interface Problem {
  name: string;
  title: string;
  gridNames: string[];
  sizes: [least: number, most: number];
  strategies: [name: string, purpose: string][];
  example: Grid[];
}

export interface Job {
  file: string;
  source: string;
  seed: number;
  seconds: number;
}

export interface Report {
  status: "pass" | "fail" | "unfit" | "beyond";
  headline: string;
  verdict?: string;
  lines?: string[];
  warnings?: string[];
  stages?: [name: string, cases: number][];
  marked?: [first: number, last: number] | null;
  output?: string;
  failing?: [caption: string, Drawing];
  contrast?: [caption: string, Drawing] | null;
}

/** For each question, what it takes and what it gives. */
interface Questions {
  start: [{ words: string[] }, { words: Record<string, string>; problems: Problem[] }];
  generate: [Record<string, string | number>, { text: string; count: number; shown: number; drawing: Drawing }];
  explore: [
    { text: string },
    { grids: Grid[] } & ({ broken: string } | { notes: string[]; steps: Step[]; drawing: Drawing }),
  ];
  stress: [Job, Report];
  stuck: [{ job: Job; grids: Grid[] }, Report];
}

export type Core = <Name extends keyof Questions>(
  ask: Name,
  problem: string,
  question: Questions[Name][0],
) => Questions[Name][1] | { error: string };

/** `onMessage` replies to what the core sends during a search. */
export async function startCore(
  bytes: BufferSource,
  language: string,
  onMessage: (message: unknown) => unknown = () => null,
): Promise<Core> {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  let [incoming, position, outgoing] = [new Uint8Array(), 0, [] as number[]];
  const give = (value: unknown): void => {
    [incoming, position, outgoing] = [encoder.encode(JSON.stringify(value ?? null)), 0, []];
  };
  const take = (): unknown => JSON.parse(decoder.decode(new Uint8Array(outgoing)));
  const page = {
    next_byte: () => incoming[position++] ?? -1,
    put_byte: (byte: number) => outgoing.push(byte),
    send: () => give(onMessage(take())),
    milliseconds: () => performance.now(),
  };
  const { instance } = await WebAssembly.instantiate(bytes, { page });
  return (ask, problem, question) => {
    give({ ...question, ask, problem, language });
    (instance.exports.main as () => void)();
    return take() as { error: string };
  };
}

export async function fetchCore(base: string, ...rest: [string, ((message: unknown) => unknown)?]): Promise<Core> {
  const response = await fetch(new URL("core.wasm", base));
  if (!response.ok) throw new Error(`core.wasm: ${response.status}`);
  return startCore(await response.arrayBuffer(), ...rest);
}
