// What the page and its worker send each other.
import type { Job, Report } from "../core";

export interface ToWorker {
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
  { running: string } | { doing: string; share: number } | { report: Report; isReusable: boolean } | { error: string };
