// Testing a solution. No code runs before the user has pressed the button for it, and none comes from the address.
import type { Given, Job, Report, Role } from "../core";
import { button, field, fill, html, loadFailure } from "../dom";
import { LANGUAGES, PYTHON, RUNNABLE } from "../languages";
import { Refusal, type Search, search } from "../searcher";
import {
  OWN_PROBLEM,
  gameNamed,
  problems,
  recall,
  remember,
  store,
  stored,
  takeLanguageSwitch,
  word,
} from "../settings";
import { Pane, type PaneOptions } from "./pane";
import { commandLine, showReport } from "./report";
import type { View } from "./view";

/** The judge's limit. */
const SECONDS = 10;
/** One seed, so that after a fix the same cases come again. */
const SEED = 7;

/** Whether code is an earlier solution with a change, and not another solution. */
function isRevision(code: string, earlier: string): boolean {
  const [lines, earlierLines] = [new Set(code.split("\n")), new Set(earlier.split("\n"))];
  return code !== earlier && 2 * lines.intersection(earlierLines).size > earlierLines.size;
}

export function testView(): View {
  let problem = "";
  let running: Search | undefined;
  /** All the code that the shown result is about. */
  let tested: string | undefined;
  /** For each problem, its last result. */
  const results = new Map<string, { report: Report; job: Job; tested: string }>();
  let offeredCase = "";
  let lastFailure: { code: string; problemFile: string | undefined; text: string } | undefined;

  const pane = (stem: string, prefix: string, label: string, languages: PaneOptions["languages"]): Pane =>
    new Pane({ stem, prefix, label, languages, onEdit, onLanguage: adapt, onSubmit: findFailure });
  const solutionPane = (prefix: string): Pane => pane("solution", prefix, word("page-solution"), LANGUAGES);
  // The first game's keys have no prefix, so a draft from before each game had its own still opens.
  const games = new Map(problems.map(({ name }, at) => [name, solutionPane(at === 0 ? "" : `${name}-`)]));
  const ownSolution = solutionPane("own-");
  const panes: Record<Role, Pane> = {
    solution: ownSolution,
    problem: pane("problem", "problem-", word("page-problem-file"), [PYTHON]),
    other: pane("second", "second-", word("page-other-solution"), RUNNABLE),
  };
  const find = button(word("page-find"), findFailure, { class: "primary" });
  const stop = button(word("page-stop"), () => running?.stop(), { disabled: "" });
  const ownCase = html("textarea", { rows: 3, spellcheck: "false" });
  const runCase = button(word("page-run-case"), () => start({ only: ownCase.value.normalize() }));
  const result = html("section", { class: "result", "aria-label": word("page-result"), tabindex: -1 });
  const stale = html("p", { class: "notice unsure stale", hidden: "" }, word("page-stale"));
  const left = html("div", { class: "stack" });

  const hint = (text: string): HTMLElement => html("p", { class: "hint" }, text);
  const folded = (title: string, ...children: HTMLElement[]): HTMLDetailsElement =>
    html("details", {}, html("summary", {}, title), ...children);
  const folds = {
    problem: folded(word("page-problem-file"), hint(word("page-problem-file-hint")), panes.problem.element),
    other: folded(word("page-compare"), hint(word("page-compare-hint")), panes.other.element),
    oneCase: folded(word("page-own-case"), field(word("page-case"), ownCase), runCase),
  };
  folds.problem.open = true;
  folds.other.open = panes.other.isUsersOwn();

  /** Whether this code, or an earlier version of it, has been called as a solution to that problem. */
  function hasRun(name: string, source: string): boolean {
    const earlier = recall(`ran:${name}`);
    return earlier !== null && (source === earlier || isRevision(source, earlier));
  }

  function codes(): Pick<Job, "solution" | "own"> {
    const other = panes.other.isUsersOwn() ? panes.other.code : null;
    const own = problem === OWN_PROBLEM ? { problem: panes.problem.code, other } : null;
    return { solution: panes.solution.code, own };
  }

  function onEdit(): void {
    stale.hidden = tested === undefined || tested === JSON.stringify(codes());
  }

  function setRunning(now: Search | undefined): void {
    running = now;
    find.disabled = runCase.disabled = Boolean(now);
    stop.disabled = !now;
    result.ariaBusy = String(Boolean(now));
  }

  function findFailure(): void {
    const { solution, own } = codes();
    // Once the problem file has changed, an old case may be none that it would make.
    if (lastFailure?.problemFile !== own?.problem.source) lastFailure = undefined;
    void start(lastFailure && isRevision(solution.source, lastFailure.code) ? { last: lastFailure.text } : null);
  }

  async function start(given: Given | null): Promise<void> {
    const { runtime } = panes.solution.language;
    if (running) return;
    if (!runtime) return result.focus();
    const job = { ...codes(), seed: SEED, seconds: SECONDS, given };
    const started = JSON.stringify(codes());
    const needed = [job.own && PYTHON, panes.solution.language, job.own?.other && panes.other.language];
    const loading = RUNNABLE.filter((it) => needed.includes(it)).map((it) => it.runtime?.loading);
    const [doing, bar] = [html("p", { role: "status" }, loading.join(", ")), html("progress")];
    const counter = hint("");
    const thisSearch = search(problem, job, (words, count) => {
      if (doing.textContent !== words) doing.textContent = words;
      if (!count) return;
      // The last few cases are the large ones, so the bar alone would seem stuck.
      counter.textContent = count.join(" / ");
      [bar.max, bar.value] = [count[1], count[0]];
    });
    setRunning(thisSearch);
    store("sessionStorage", "search", JSON.stringify({ problem, started, given }));
    for (const { editor } of Object.values(panes)) editor.mark(null);
    fill(result, doing, bar, counter);
    result.scrollIntoView({ block: "nearest" });
    const report = await thisSearch.report.catch((error: Error) => error);
    if (running !== thisSearch) return;
    setRunning(undefined);
    tested = started;
    if (!report) store("sessionStorage", "search", "");
    else if (!(report instanceof Error)) results.set(problem, { report, job, tested });
    if (report && "status" in report && report.status !== "unfit") remember(`ran:${problem}`, job.solution.source);
    onEdit();
    show(report, job);
    // Whoever has gone on typing stays where they are.
    if (!stale.hidden) return;
    if (!document.activeElement?.closest(".cm-editor")) result.focus({ preventScroll: true });
    const { top } = result.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) result.scrollIntoView();
  }

  function show(report: Report | Error | null, job: Job): void {
    if (!report) return fill(result, hint(word("page-stopped")));
    if (report instanceof Refusal) return fill(result, html("p", { class: "notice bad" }, report.message));
    const retry = (): void => void start(job.given);
    if (report instanceof Error) return fill(result, loadFailure(report, retry));
    if (report.status !== "unfit" && !(job.given && "only" in job.given)) {
      const text = report.case;
      const files = { code: job.solution.source, problemFile: job.own?.problem.source };
      lastFailure = text && report.status === "fail" ? { ...files, text } : undefined;
      // A case that the user has typed stays.
      if (text && [offeredCase, ""].includes(ownCase.value)) ownCase.value = offeredCase = text;
    }
    fill(result, stale, ...showReport(report, problem, job));
    if (!report.marked || !stale.hidden) return;
    const [role, ...lines] = report.marked;
    if (role !== "solution") folds[role].open = true;
    panes[role].editor.mark(lines);
  }

  function adapt(): void {
    const isOwn = problem === OWN_PROBLEM;
    running?.stop();
    setRunning(undefined);
    lastFailure = undefined;
    void panes.solution.adapt(problem);
    if (isOwn) void Promise.all([panes.problem.adapt("problem"), panes.other.adapt("")]);
    if (!panes.solution.language.runtime) {
      const notice = html("p", { class: "notice" }, word("page-other-languages"));
      fill(result, notice, commandLine(problem, codes()));
    } else {
      fill(result, !panes.solution.isUsersOwn() && hint(word("page-invitation")));
    }
  }

  /** A result comes back with its problem. After a change of the page's language, it has to be found again. */
  function restore(): void {
    const now = JSON.stringify(codes());
    const kept = results.get(problem);
    const last = JSON.parse(stored("sessionStorage", "search") || "{}");
    if (kept?.tested === now) {
      tested = now;
      onEdit();
      show(kept.report, kept.job);
    } else if (takeLanguageSwitch() && last.problem === problem && last.started === now) {
      void start(last.given);
    }
  }

  return {
    element: html("div", { class: "columns" }, left, result),
    show(next) {
      if (next === problem) return;
      problem = next;
      const isOwn = problem === OWN_PROBLEM;
      panes.solution = games.get(problem) ?? ownSolution;
      // Code that has not run under its game may have been pasted under the wrong one.
      const misplaced = [...games].find(([name, pane]) => pane.isUsersOwn() && !hasRun(name, pane.code.source));
      if (!isOwn && misplaced) panes.solution.startWith(misplaced[1]);
      const example = isOwn ? [] : gameNamed(problem).example;
      ownCase.placeholder = example.map((grid) => JSON.stringify(grid)).join("\n");
      fill(
        left,
        isOwn && folds.problem,
        isOwn && html("h3", {}, word("page-solution")),
        panes.solution.element,
        html("div", { class: "row actions" }, find, stop),
        html("p", { class: "hint keys" }, word("page-editor-keys")),
        isOwn && folds.other,
        folds.oneCase,
      );
      left.classList.toggle("own", isOwn);
      adapt();
      restore();
    },
  };
}
