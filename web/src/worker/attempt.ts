// One run of a solution: its time, its output and its replies. `src/page/executor.rs` has the protocol.
//
// The core calls a solution in the same thread, and nothing outside can interrupt that but the end of the
// worker. So each driver has the solution look at the clock now and then, through `isDue` and `mustStop`.
import type { RunRequest } from "../core";

export interface Driver {
  /** Builds the solution if it must, once the first call has told its types. */
  prepare?(call: RunRequest, onBuild: () => void): void;
  run(attempt: Attempt): void;
  /** Whether the worker may take another solution afterwards. */
  isReusable(): boolean;
}

export const MOST_MEMORY = 2 ** 30;
const SAMPLE_MILLISECONDS = 7;
const ENOUGH_SAMPLES = 80;
/** In characters, for a case that the search has found and for the user's own. */
export const MOST_OUTPUT = { found: 4000, own: 1_000_000 };
/** How Python, acorn and clang name the line of an error. */
const ERROR_LINE = /(?<=", line )\d+|(?<=\()\d+(?=:\d+\))|(?<=^\w+\.cpp:)\d+(?=:\d+: (fatal )?error)/m;

export class Attempt {
  readonly replies: string[] = [];
  output = "";
  /** Why the solution was told to stop. It holds even if the solution catches that and returns. */
  private overrun: "timeout" | "memory" | undefined;
  private start = 0;
  private due = 0;
  private looks = 0;
  private end: number | undefined;

  constructor(
    readonly call: RunRequest,
    private readonly mostOutput: number,
  ) {
    this.restartClock();
  }

  restartClock(): void {
    this.start = performance.now();
    this.due = this.start + (this.call.isSampled ? SAMPLE_MILLISECONDS : this.call.milliseconds);
  }

  isDue(): boolean {
    return this.overrun !== undefined || performance.now() > this.due;
  }

  /** The driver's own work after the solution has ended is not the solution's time. */
  stopClock(): void {
    this.end = performance.now();
  }

  /** Takes the solution's lines on the stack, with commas between them, if samples are wanted. */
  sample(lines: string): void {
    if (this.call.isSampled && lines) this.reply("sample", "", lines);
  }

  /** For a driver to ask when the attempt is due. */
  mustStop(): boolean {
    const now = performance.now();
    if (now - this.start > this.call.milliseconds || ++this.looks > ENOUGH_SAMPLES) this.overrun ??= "timeout";
    this.due = now + SAMPLE_MILLISECONDS;
    return this.overrun !== undefined;
  }

  runOutOfMemory(): void {
    this.overrun ??= "memory";
  }

  /** Whether a print would still be shown. */
  isListening(): boolean {
    return this.call.isDetailed && this.output.length <= this.mostOutput;
  }

  print(text: string): void {
    if (!this.isListening()) return;
    this.output += text;
    if (this.output.length > this.mostOutput) this.output = `${this.output.slice(0, this.mostOutput)}…`;
  }

  /** The core words a refusal with what was printed, in any kind of run. */
  refuse(printed: string): void {
    this.output = printed;
    this.reply("broken", "", ERROR_LINE.exec(printed)?.[0]);
  }

  reply(kind: string, text = "", lines = ""): void {
    const microseconds = Math.round(1000 * ((this.end ?? performance.now()) - this.start));
    const shown = kind === "value" ? text : text.slice(0, 400);
    this.replies.push(`${kind} ${microseconds} 0 ${lines} ${shown.toWellFormed()}`);
  }

  /** Sends the last reply. */
  finish(kind: string, text = "", lines = ""): void {
    const outcome = this.overrun ?? kind;
    if (outcome === "memory") this.reply("doubt", "memory");
    this.reply(outcome, text, outcome === "timeout" ? "" : lines);
  }
}
