// Node's `console`, for JavaScript in the worker.
import type * as util from "node-inspect-extracted";

type Util = Pick<typeof util, "format" | "inspect">;
type Method = (...values: unknown[]) => void;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** A Korean or Chinese letter takes two columns. */
const widthOf = (text: string): number => [...text.replace(/[ᄀ-ᅟ⺀-꓏가-힣]/g, "  ")].length;

function drawn(columns: string[][]): string {
  const widths = columns.map((cells) => cells.reduce((most, it) => Math.max(most, widthOf(it ?? "")), 0));
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const padded = (cell: string, at: number): string => cell + " ".repeat(widths[at]! - widthOf(cell));
  const [head, ...rows] = columns[0]!.map(
    (_, row) => `│ ${columns.map((cells, at) => padded(cells[row] ?? "", at)).join(" │ ")} │`,
  );
  return [rule("┌┬┐"), head, rule("├┼┤"), ...rows, rule("└┴┘")].join("\n");
}

function table({ inspect }: Util, data: object, only?: string[]): string {
  const cell = (value: unknown): string => {
    const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
    return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
  };
  if (data instanceof Map || data instanceof Set) {
    const keys = data instanceof Map ? [["Key", ...[...data.keys()].map(cell)]] : [];
    const values = [...data.values()].map(cell);
    return drawn([["(iteration index)", ...Object.keys(values)], ...keys, ["Values", ...values]]);
  }
  const rows: unknown[] = Object.values(data);
  const columns: Record<string, string[]> = Object.create(null);
  const plain = ["Values"];
  rows.forEach((row, at) => {
    if (!only && !isObject(row)) return void (plain[at + 1] = cell(row));
    for (const key of only ?? Object.keys(row as object)) {
      (columns[key] ??= [key])[at + 1] = isObject(row) && Object.hasOwn(row, key) ? cell(row[key]) : "";
    }
  });
  return drawn([["(index)", ...Object.keys(data)], ...Object.values(columns), ...(plain.length > 1 ? [plain] : [])]);
}

/** Each case needs a new one, since it keeps counts and groups. */
export function nodeConsole(util: Util, print: (text: string) => void): Record<string, Method | undefined> {
  let indent = "";
  const [counts, starts] = [new Map<string, number>(), new Map<string, number>()];
  const log: Method = (...values) => print(`${indent}${util.format(...values).replaceAll("\n", `\n${indent}`)}\n`);
  const group: Method = (...values) => {
    if (values.length > 0) log(...values);
    indent += "  ";
  };
  const timeLog: Method = (label = "default", ...values) => {
    const start = starts.get(`${label}`);
    if (start !== undefined) log("%s: %sms", label, Number((performance.now() - start).toFixed(3)), ...values);
  };
  return {
    ...Object.fromEntries(["log", "info", "debug", "warn", "error", "dirxml"].map((name) => [name, log])),
    group,
    groupCollapsed: group,
    groupEnd: () => (indent = indent.slice(2)),
    assert(holds, ...values) {
      if (!holds) log(values.length > 0 ? `Assertion failed: ${values[0]}` : "Assertion failed", ...values.slice(1));
    },
    dir: (value, options) => log("%s", util.inspect(value, { ...(options as object) })),
    table: (data, only) => (isObject(data) ? log("%s", table(util, data, only as string[] | undefined)) : log(data)),
    trace: (...values) => log("%s", values.length > 0 ? `Trace: ${util.format(...values)}` : "Trace"),
    count(label = "default") {
      counts.set(`${label}`, (counts.get(`${label}`) ?? 0) + 1);
      log("%s: %d", label, counts.get(`${label}`));
    },
    countReset: (label = "default") => counts.delete(`${label}`),
    time: (label = "default") => starts.set(`${label}`, performance.now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(`${label}`);
    },
  };
}
