// What the page and its worker send each other.
import type { Grid, Job, Report } from "../core";

export interface ToWorker {
  /** The address of the page. */
  base: string;
  locale: string;
  problem: string;
  extension: string;
  job: Job;
}

export type FromWorker =
  { running: Grid[] } | { doing: string; share: number } | { report: Report; isReusable: boolean } | { error: string };
