// Written from the types in src/page/ by `cargo test --lib page`. Do not edit it.

export type Part = { cells: Array<[number, number]>, label: string, colour: number, counts: boolean, };

export type Panel = { name: string, side: number, parts: Array<Part>, marks: Array<[number, number]>, starred: Array<[number, number]>, };

export type Drawing = { title: string, panels: Array<Panel>, legend: string, explanation: Array<string>, grids: Array<Array<Array<number>>>, 
/**
 * The name of each of the judge's boxes, and what goes into it.
 */
boxes: Array<[string, string]>, };

export type Action = { "kind": "fall", cell: [number, number], } | { "kind": "leave", part: [number, number], } | { "kind": "move", part: [number, number], to: [number, number], degrees: number, };

export type Step = { caption: string, actions: Array<Action>, };

export type Problem = { name: string, title: string, gridNames: Array<string>, 
/**
 * The least N and the greatest.
 */
sizes: [number, number], 
/**
 * Each one's name and purpose.
 */
strategies: Array<[string, string]>, example: Array<Array<Array<number>>>, };

export type Generated = { text: string, count: number, shown: number, drawing: Drawing, };

export type Validity = { broken: string, place: [string, [number, number]] | null, } | { steps: Array<Step>, drawing: Drawing, };

export type Explored = { grids: Array<Array<Array<number>>>, 
/**
 * Whether the text has nothing after this case, so that a drawing may replace it.
 */
isAlone: boolean, notes: Array<string>, validity: Validity, };

export type Role = "solution" | "problem" | "other";

export type Definition = { name: string, parameters: Array<string>, lines: [number, number], };

export type Loop = { lines: [number, number], 
/**
 * Such as `while (k < 9)`, also where that comes after the body.
 */
head: string, statements: Array<string>, };

export type Structure = { functions: Array<Definition>, loops: Array<Loop>, 
/**
 * The name that is called, and the line.
 */
calls: Array<[string, number]>, };

export type Code = { 
/**
 * The user's name for it.
 */
file: string, source: string, structure?: Structure, };

export type RunRequest = { role: Role, 
/**
 * As the drivers of the command line get it.
 */
request: string, parameters: number, 
/**
 * What a build in C++ needs to know of the types.
 */
macros: string, milliseconds: number, isDetailed: boolean, isSampled: boolean, runsTrialCalls: boolean, };

export type OwnProblem = { problem: Code, other: Code | null, };

export type Given = { "only": string } | { "last": string };

export type Choice = "default" | "picked" | "settled";

export type Sample = { 
/**
 * The known mistakes that it catches.
 */
catches: Array<string>, 
/**
 * The name of each of the judge's boxes, and what goes into it.
 */
boxes: Array<[string, string]>, };

export type Job = { solution: Code, 
/**
 * Without it, the problem is built in.
 */
own: OwnProblem | null, choice: Choice, seed: number, seconds: number, given: Given | null, };

export type Status = "pass" | "fail" | "unfit" | "beyond";

export type Evidence = { failing: [string, Drawing], contrast: [string, Drawing] | null, } | { text: string, boxes: Array<[string, string]>, };

export type Report = { status: Status, isTimeout: boolean, headline: string, 
/**
 * That the case which failed last time now passes.
 */
fixed: string | null, verdict: string | null, lines: Array<string>, warnings: Array<string>, 
/**
 * Each one's name and its number of cases.
 */
stages: Array<[string, number]>, 
/**
 * Where to look: the editor, the first line and the last.
 */
marked: [Role, number, number] | null, output: string, 
/**
 * The arguments of the failing case, as a job can give them again.
 */
case: string | null, evidence: Evidence | null, };
