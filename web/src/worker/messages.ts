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

export type FromWorker =
  /** The file that is about to run, its time limit, and for a game the case. */
  | { running: string; seconds: number; request?: string | undefined }
  /** A build has no time limit. */
  | { building: true }
  | { doing: string; count: [passed: number, all: number] }
  | { report: Report; isReusable: boolean }
  /** The job's case cannot be used. */
  | { refusal: string }
  | { error: string };
