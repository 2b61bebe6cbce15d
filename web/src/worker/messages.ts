// What the page and its worker send each other.
import type { Job, Report } from "../core";

/** Without an order, the worker only loads Python. */
export type ToWorker = Order | Pick<Order, "base">;

export interface Order {
  /** The address of the page. */
  base: string;
  locale: string;
  problem: string;
  /** How many grids its solutions take. */
  parameters: number;
  extension: string;
  job: Job;
}

export type FromWorker =
  | { running: string }
  | { doing: string; share: number }
  | { report: Report; isReusable: boolean }
  /** The job's case cannot be used. */
  | { refusal: string }
  | { error: string };
