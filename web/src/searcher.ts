// Runs searches in workers, and ends a worker that no longer answers.
import { type Job, type Report, fetchCore } from "./core";
import { isGame, locale, word } from "./settings";
import { type Finding, type FromWorker, type Order, type ToWorker, extensionOf } from "./worker/messages";

/** A driver stops a solution at its time limit. So long after that, the driver itself is stuck. */
const GRACE_MILLISECONDS = 4000;

export interface Search {
  /** It is null if the search was stopped. */
  report: Promise<Report | null>;
  stop: () => void;
}

/** The last search's worker, if it is fit for another. More would use up the browser's room for WebAssembly. */
let idle: { worker: Worker; extension: string } | undefined;

/** Ends the idle worker unless it has run this language. */
function takeIdle(extension?: string): Worker | undefined {
  const taken = idle;
  idle = undefined;
  if (taken?.extension === extension) return taken?.worker;
  taken?.worker.terminate();
  return undefined;
}

/** A worker from a blob inherits the page's content security policy, so it too can reach no other host. */
function newWorker(): Worker {
  const script = `import ${JSON.stringify(new URL("worker.js", document.baseURI))};`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
}

/** A worker that has run no solution yet. Python takes seconds to start, so it does that ahead. */
let spare: Worker | undefined;

function prepareSpare(): void {
  if (spare) return;
  const worker = (spare = newWorker());
  // It speaks only if it cannot load.
  worker.onmessage = worker.onerror = () => (worker.terminate(), (spare = undefined));
  worker.postMessage({ base: document.baseURI } satisfies ToWorker);
}

function takeSpare(): Worker | undefined {
  const worker = spare;
  spare = undefined;
  return worker;
}

/** The core has refused the job's case. */
export class Refusal extends Error {}

interface Listener {
  onProgress(doing: string, count?: [passed: number, all: number]): void;
  onFinding(finding: Finding): void;
}

const needsPython = (job: Job): boolean => job.own !== null || extensionOf(job.solution) === "py";

/** A report that gives no verdict, and shows no case. */
function beyond(headline: string): Report {
  const nothing = { verdict: null, fixed: null, marked: null, case: null, evidence: null };
  return { ...nothing, status: "beyond", headline, isTimeout: false, lines: [], warnings: [], stages: [], output: "" };
}

/** Cases share a worker, so a failure counts only if it comes again in a new one. */
export function search(problem: string, job: Job, { onProgress, onFinding }: Listener): Search {
  const extension = extensionOf(job.solution);
  let current = searchInWorker(problem, job, {
    onProgress,
    onFinding(finding) {
      if ("recognised" in finding) [problem] = finding.recognised;
      onFinding(finding);
    },
  });
  const confirmed = async (): Promise<Report | null> => {
    const report = await current.report;
    const only = report?.status === "fail" && !report.isTimeout && report.case;
    // In C++ each case has a new instance of the program.
    if (!report || !only || extension === "cpp") return report;
    takeIdle();
    onProgress(word("page-confirming"));
    current = searchInWorker(
      problem,
      { ...job, choice: "settled", given: { only } },
      { onProgress() {}, onFinding() {} },
    );
    const again = await current.report;
    if (needsPython(job)) prepareSpare();
    if (again?.status === "pass") return { ...beyond(word("page-beyond-leftover")), evidence: report.evidence };
    return again?.status === "fail" ? report : again;
  };
  return { report: confirmed(), stop: () => current.stop() };
}

function searchInWorker(problem: string, job: Job, { onProgress, onFinding }: Listener): Search {
  const extension = extensionOf(job.solution);
  const worker = takeIdle(extension) ?? (needsPython(job) ? takeSpare() : undefined) ?? newWorker();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let stop = (): void => {};
  let found: Report | null = null;

  const report = new Promise<Report | null>((resolve, reject) => {
    const release = (isReusable: boolean): void => {
      clearTimeout(watchdog);
      worker.onmessage = worker.onerror = null;
      stop = () => {};
      if (isReusable) idle = { worker, extension };
      else worker.terminate();
    };
    const reportStuck = async (file: string, request?: string): Promise<Report> => {
      if (found) return found;
      // It has hung on a case of a problem that was only being tried.
      if (!request && !job.own) onFinding({ mayBe: [], isTested: false });
      if (!request || !isGame(problem)) return beyond(`${word("page-stuck-own")} ${file}`);
      const answer = (await fetchCore(document.baseURI, locale))("stuck", problem, { job, request });
      if ("error" in answer) throw new Error(answer.error);
      return answer;
    };
    stop = () => (release(false), resolve(null));
    worker.onerror = (event) => (release(false), reject(new Error(event.message || "worker.js")));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      clearTimeout(watchdog);
      if ("running" in data) {
        const giveUp = (): void => (release(false), resolve(reportStuck(data.running, data.request)));
        watchdog = setTimeout(giveUp, 1000 * data.seconds + GRACE_MILLISECONDS);
      } else if ("doing" in data) {
        onProgress(data.doing, data.count);
      } else if ("recognised" in data || "mayBe" in data) {
        if ("recognised" in data) [problem] = data.recognised;
        onFinding(data);
      } else if ("found" in data) {
        found = data.found;
      } else if ("report" in data) {
        release(data.isReusable);
        resolve(data.report);
      } else if (!("building" in data)) {
        release(false);
        if (found) return resolve(found);
        reject("refusal" in data ? new Refusal(data.refusal) : new Error(data.error));
      }
    };
  });
  worker.postMessage({ base: document.baseURI, locale, problem, job } satisfies Order);
  return { report, stop: () => stop() };
}
