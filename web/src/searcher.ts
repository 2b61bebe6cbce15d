// Runs searches in workers, and ends a worker that no longer answers.
import { type Job, type Problem, type Report, fetchCore } from "./core";
import { locale } from "./settings";
import type { FromWorker, ToWorker } from "./worker/messages";

/** A driver stops a solution at its time limit. So long after that, the driver itself is stuck. */
const GRACE_MILLISECONDS = 4000;

export interface Search {
  /** It is null if the search was stopped. */
  report: Promise<Report | null>;
  stop: () => void;
}

/** Workers whose runtime is loaded and fit for another search, by language. */
const idle = new Map<string, Worker>();

/** A worker from a blob inherits the page's content security policy, so it too can reach no other host. */
function newWorker(): Worker {
  const script = `import ${JSON.stringify(new URL("worker.js", document.baseURI))};`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
}

export function search(
  { name: problem, gridNames }: Problem,
  extension: string,
  job: Job,
  onProgress: (doing: string, share: number) => void,
): Search {
  const worker = idle.get(extension) ?? newWorker();
  idle.delete(extension);
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let stop = (): void => {};

  const report = new Promise<Report | null>((resolve, reject) => {
    const release = (isReusable: boolean): void => {
      clearTimeout(watchdog);
      worker.onmessage = worker.onerror = null;
      stop = () => {};
      if (isReusable) idle.set(extension, worker);
      else worker.terminate();
    };
    const reportStuck = async (request: string): Promise<Report> => {
      const answer = (await fetchCore(document.baseURI, locale))("stuck", problem, { job, request });
      if ("error" in answer) throw new Error(answer.error);
      return answer;
    };
    stop = () => (release(false), resolve(null));
    worker.onerror = (event) => (release(false), reject(new Error(event.message || "worker.js")));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      clearTimeout(watchdog);
      if ("running" in data) {
        const giveUp = (): void => (release(false), resolve(reportStuck(data.running)));
        watchdog = setTimeout(giveUp, 1000 * job.seconds + GRACE_MILLISECONDS);
      } else if ("doing" in data) {
        onProgress(data.doing, data.share);
      } else if ("report" in data) {
        release(data.isReusable);
        resolve(data.report);
      } else {
        release(false);
        reject(new Error(data.error));
      }
    };
  });
  worker.postMessage({
    base: document.baseURI,
    locale,
    problem,
    parameters: gridNames.length,
    extension,
    job,
  } satisfies ToWorker);
  return { report, stop: () => stop() };
}
