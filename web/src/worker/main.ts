// The worker: the core's search, with a driver for the solution's language as its executor.
import { type Call, type Job, fetchCore } from "../core";
import { inWords } from "../errors";
import { Attempt, type Driver, MOST_OUTPUT } from "./attempt";
import { loadCpp } from "./cpp";
import { loadJavaScript } from "./javascript";
import type { FromWorker, Order, ToWorker } from "./messages";
import { loadPython, startPython } from "./python";

const LOADERS: Record<string, (job: Job, base: string, parameters: number) => Promise<Driver>> = {
  py: loadPython,
  js: loadJavaScript,
  cpp: loadCpp,
};

const send: (message: FromWorker) => void = postMessage.bind(self);

async function search({ base, locale, problem, parameters, extension, job }: Order): Promise<FromWorker> {
  const onMessage = (message: unknown): unknown => {
    const call = message as Call;
    if (!call.request) return send(message as FromWorker);
    send({ running: call.request });
    const attempt = new Attempt(call, job.given && "only" in job.given ? MOST_OUTPUT.own : MOST_OUTPUT.found);
    driver.run(attempt);
    return { replies: attempt.replies, output: attempt.output.toWellFormed() };
  };
  const [core, driver] = await Promise.all([
    fetchCore(base, locale, onMessage),
    LOADERS[extension]!(job, base, parameters),
  ]);
  const report = core("stress", problem, job);
  return "error" in report ? { refusal: report.error } : { report, isReusable: driver.isReusable() };
}

/** Pyodide waits for ever for a download that has failed, so the worker reports that itself. */
const download = fetch.bind(self);
self.fetch = async (resource, options) => {
  try {
    const response = await download(resource, options);
    if (!response.ok) throw new Error(`${response.status}`);
    return new Response(await response.arrayBuffer(), response);
  } catch (error) {
    send({ error: `${String(resource).split("/").pop()}: ${inWords(error)}` });
    throw error;
  }
};

Error.stackTraceLimit = 60;
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  const work = "job" in data ? search(data).then(send) : startPython(data.base);
  work.catch((error) => send({ error: inWords(error) }));
});
