// The worker: the core's search, with a driver for each file's language as its executors.
import { type RunRequest, type Code, type OnMessage, type Role, fetchCore } from "../core";
import { inWords } from "../errors";
import { Attempt, type Driver, MOST_OUTPUT } from "./attempt";
import { loadCpp } from "./cpp";
import { loadJavaScript } from "./javascript";
import { type FromWorker, type Order, type ToWorker, extensionOf } from "./messages";
import { GENERATOR_SECONDS, loadGenerator, loadPython, startPython } from "./python";
import { withStructure } from "./structure";

const LOADERS: Record<string, (code: Code, base: string) => Promise<Driver>> = {
  py: loadPython,
  js: loadJavaScript,
  cpp: loadCpp,
};

/** Such a solution's problem can still be recognised by its parameters. */
const NO_RUNTIME: Driver = { run: (attempt) => attempt.reply("beyond", "language"), isReusable: () => false };

const send: (message: FromWorker) => void = postMessage.bind(self);

async function search({ base, locale, problem, job }: Order): Promise<FromWorker> {
  const codes = { solution: job.solution, problem: job.own?.problem, other: job.own?.other };
  const mostOutput = job.given && "only" in job.given ? MOST_OUTPUT.own : MOST_OUTPUT.found;
  // Meanwhile the solution gets the cases of other problems.
  let isRecognising = job.choice !== "settled";

  const onMessage: OnMessage = (message, more) => {
    const sent = message as RunRequest | { generate: string | null } | FromWorker;
    if ("generate" in sent) {
      send({ running: codes.problem!.file, seconds: GENERATOR_SECONDS });
      return generator!(sent.generate, more);
    }
    if ("recognised" in sent || "mayBe" in sent || "count" in sent) isRecognising = false;
    if (!("role" in sent)) return send(sent);
    const driver = drivers[sent.role]!;
    driver.prepare?.(sent, () => send({ building: true }));
    send({ running: codes[sent.role]!.file, seconds: job.seconds, request: isRecognising ? undefined : sent.request });
    const attempt = new Attempt(sent, mostOutput);
    driver.run(attempt);
    return { replies: attempt.replies, output: attempt.output.toWellFormed() };
  };

  const load = async (code: Code | null | undefined): Promise<Driver | undefined> =>
    code ? (LOADERS[extensionOf(code)]?.(code, base) ?? NO_RUNTIME) : undefined;
  const [core, generator, solution, own, other] = await Promise.all([
    fetchCore(base, locale, onMessage),
    codes.problem && loadGenerator(codes.problem, base),
    load(codes.solution),
    load(codes.problem),
    load(codes.other),
  ]);
  const drivers: Record<Role, Driver | undefined> = { solution, problem: own, other };
  job.solution = await withStructure(job.solution);
  if (job.own?.other) job.own.other = await withStructure(job.own.other);
  const report = core("stress", problem, job);
  const isReusable = Object.values(drivers).every((driver) => driver?.isReusable() ?? true);
  return "error" in report ? { refusal: report.error } : { report, isReusable };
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

/** It does the same if the browser has no room for its memory. */
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) =>
  instantiate(source, imports).catch((error) => {
    send({ error: inWords(error) });
    throw error;
  });

Error.stackTraceLimit = 60;
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  const work = "job" in data ? search(data).then(send) : startPython(data.base);
  work.catch((error) => send({ error: inWords(error) }));
});
