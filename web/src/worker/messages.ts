// What the page and its worker send each other.
import type { Code, Job, Report } from "../core";

/** Without an order, the worker only loads Python. */
export type ToWorker = Order | Pick<Order, "base">;

export interface Order {
  /** The address of the page. */
  base: string;
  locale: string;
  problem: string;
  job: Job;
}

export const extensionOf = ({ file }: Code): string => file.split(".")[1] ?? "";

/** Which problem the solution is for: its name and a sentence, or the numbers of those that it may be. */
export type Finding = { recognised: [problem: string, sentence: string] } | { mayBe: number[]; isTested: boolean };

export type FromWorker =
  /** The file that is about to run, its time limit, and the case if it is one of the problem's. */
  | { running: string; seconds: number; request?: string | undefined }
  /** A build has no time limit. */
  | { building: true }
  | { doing: string; count: [passed: number, all: number] }
  | Finding
  /** A failure, before it is shrunk and explained. Null takes it back. */
  | { found: Report | null }
  | { report: Report; isReusable: boolean }
  /** The job's case cannot be used. */
  | { refusal: string }
  | { error: string };
