// The worker: the core's search, with a driver for the solution's language as its executor.
import { type Call, type Job, fetchCore } from "../core";
import { Attempt, type Driver } from "./attempt";
import { loadCpp } from "./cpp";
import { loadJavaScript } from "./javascript";
import type { FromWorker, ToWorker } from "./messages";
import { loadPython } from "./python";

const LOADERS: Record<string, (job: Job, base: string, parameters: number) => Promise<Driver>> = {
  py: loadPython,
  js: loadJavaScript,
  cpp: loadCpp,
};

const send: (message: FromWorker) => void = postMessage.bind(self);

async function search({ base, locale, problem, parameters, extension, job }: ToWorker): Promise<FromWorker> {
  const onMessage = (message: unknown): unknown => {
    const call = message as Call;
    if (!call.request) return send(message as FromWorker);
    send({ running: call.request });
    const attempt = new Attempt(call);
    driver.run(attempt);
    return { replies: attempt.replies, output: attempt.output.toWellFormed() };
  };
  const [core, driver] = await Promise.all([
    fetchCore(base, locale, onMessage),
    LOADERS[extension]!(job, base, parameters),
  ]);
  const report = core("stress", problem, job);
  return "error" in report ? report : { report, isReusable: driver.isReusable() };
}

Error.stackTraceLimit = 60;
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  search(data).then(send, (error) => send({ error: String(error) }));
});
