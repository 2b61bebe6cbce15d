// Python, by Pyodide.
import type { PyodideInterface } from "pyodide";
import solutionFile from "../../../src/native/drivers/python/boardgen_file.py";
import type { Job } from "../core";
import { type Attempt, type Driver, MOST_MEMORY } from "./attempt";
import pageDriver from "./page_driver.py";

const SIGINT = 2;
/** The interpreter asks for a signal every few microseconds, and the clock is read once in so many times. */
const ASKS_PER_LOOK = 32;

let loading: Promise<PyodideInterface> | undefined;

async function start(base: string): Promise<PyodideInterface> {
  const indexURL = new URL("pyodide/", base).href;
  const { loadPyodide } = (await import(`${indexURL}pyodide.mjs`)) as typeof import("pyodide");
  // Sets of strings then keep their order from run to run.
  const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
  pyodide.FS.writeFile("boardgen_file.py", solutionFile);
  pyodide.FS.writeFile("page_driver.py", pageDriver);
  pyodide.setStdin({ stdin: () => null });
  return pyodide;
}

export const startPython = (base: string): Promise<PyodideInterface> => (loading ??= start(base));

export async function loadPython({ source, file }: Job, base: string): Promise<Driver> {
  const pyodide = await startPython(base);
  const memory = (): number => (pyodide as unknown as { _module: { HEAP8: Int8Array } })._module.HEAP8.length;
  let current: Attempt | undefined;
  let [asks, memoryBefore, isAlive] = [0, 0, true];

  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array): number => (current?.print(decoder.decode(bytes, { stream: true })), bytes.length);
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });

  // This is meant to be memory that another thread writes, which a static server's headers do not allow.
  const signals = {
    get 0(): number {
      if (!current || ++asks % ASKS_PER_LOOK > 0) return 0;
      // Memory never shrinks, so only the run that makes it grow is to blame.
      if (memory() > Math.max(MOST_MEMORY, memoryBefore)) current.runOutOfMemory();
      return current.isDue() ? SIGINT : 0;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  const driver = pyodide.pyimport("page_driver").Driver(source, file);
  const run = driver.run as (attempt: Attempt, request: string, count: number, skipsTrialCalls: boolean) => void;
  return {
    run(attempt) {
      [current, memoryBefore] = [attempt, memory()];
      try {
        run(attempt, attempt.call.request, attempt.call.parameters, !attempt.call.runsTrialCalls);
      } catch (error) {
        isAlive = false;
        attempt.reply("beyond", `runtime ${error}`);
      }
      current = undefined;
    },
    isReusable: () => isAlive && memory() < MOST_MEMORY / 4,
  };
}
