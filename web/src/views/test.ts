// Testing a solution. Only the button starts a search, and no code ever comes from the address.
import examples from "boardgen:examples";
import oddCharacters from "../../../src/native/drivers/odd_characters.json";
import type { Given, Problem, Report } from "../core";
import { button, field, fill, html, loadFailure, select } from "../dom";
import { otherDrafts, saveDraft, setAside } from "../drafts";
import { Editor } from "../editor";
import { LANGUAGES, type Language } from "../languages";
import { Refusal, type Search, failingCase, search } from "../searcher";
import { recall, remember, word } from "../settings";
import { commandLine, showReport } from "./report";
import type { View } from "./view";

/** The judge's limit. */
const SECONDS = 10;
/** One seed, so that after a fix the same cases come again. */
const SEED = 7;

/** Pasting from a web page leaves odd spaces, which no compiler takes. */
const tidy = (source: string): string =>
  Object.entries(oddCharacters).reduce((text, [odd, plain]) => text.replaceAll(odd, plain), source);

/** Whether code is an earlier solution with a change, and not another solution. */
function isRevision(code: string, earlier: string): boolean {
  const [lines, earlierLines] = [new Set(code.split("\n")), new Set(earlier.split("\n"))];
  return code !== earlier && 2 * lines.intersection(earlierLines).size > earlierLines.size;
}

export function testView(): View {
  let chosen: Problem | undefined;
  let problem = "";
  let running: Search | undefined;
  const chooser = select(
    LANGUAGES.map(({ extension, name }) => [extension, name]),
    recall("language"),
  );
  const language = (): Language => LANGUAGES.find((it) => it.extension === chooser.value) ?? LANGUAGES[0];
  const editor = new Editor(word("page-solution"), onEdit, findFailure);
  const example = (): string => examples[`${problem}.${chooser.value}`] ?? "";
  const isUsersOwn = (): boolean => editor.text.trim() !== "" && !Object.values(examples).includes(editor.text);
  /** The code that the shown result is about. */
  let tested: string | undefined;
  let lastFailure: { code: string; text: string } | undefined;

  const find = button(word("page-find"), findFailure, { class: "primary" });
  const stop = button(word("page-stop"), () => running?.stop(), { disabled: "" });
  const ownCase = html("textarea", { rows: 3, spellcheck: "false" });
  const runCase = button(word("page-run-case"), () => start({ only: ownCase.value.normalize() }));
  const result = html("section", { class: "result", "aria-label": word("page-result"), tabindex: -1 });
  const stale = html("p", { class: "notice unsure stale", hidden: "" }, word("page-stale"));
  const drafts = select([]);
  const draftsField = field(word("page-other-drafts"), drafts);

  function onEdit(): void {
    saveDraft(editor.text);
    stale.hidden = tested === undefined || tested === editor.text;
    const others = otherDrafts().filter((text) => text !== editor.text);
    const option = (value: string): HTMLElement => html("option", { value }, value.trim().slice(0, 40));
    fill(drafts, html("option", { value: "" }, word("page-choose")), ...others.map(option));
    draftsField.hidden = others.length === 0;
  }

  function setRunning(now: Search | undefined): void {
    running = now;
    find.disabled = runCase.disabled = Boolean(now);
    stop.disabled = !now;
    result.ariaBusy = String(Boolean(now));
  }

  function findFailure(): void {
    void start(lastFailure && isRevision(editor.text, lastFailure.code) ? { last: lastFailure.text } : null);
  }

  async function start(given: Given | null): Promise<void> {
    const { extension, runtime } = language();
    if (running || !chosen) return;
    if (!runtime) return result.focus();
    const [doing, bar] = [html("p", { role: "status" }, runtime.loading), html("progress")];
    const code = editor.text;
    const job = { file: `solution.${extension}`, source: tidy(code), seed: SEED, seconds: SECONDS, given };
    const own = search(chosen, extension, job, (words, share) => {
      if (doing.textContent !== words) doing.textContent = words;
      bar.value = share;
    });
    setRunning(own);
    editor.mark(null);
    fill(result, doing, bar);
    result.scrollIntoView({ block: "nearest" });
    const report = await own.report.catch((error: Error) => error);
    if (running !== own) return;
    setRunning(undefined);
    if (report instanceof Refusal) {
      fill(result, html("p", { class: "notice bad" }, report.message));
    } else if (report instanceof Error) {
      fill(
        result,
        loadFailure(report, () => start(given)),
      );
    } else if (report) {
      if (!given || "last" in given) noteFailure(report, code);
      tested = code;
      stale.hidden = code === editor.text;
      fill(result, stale, ...showReport(report, problem, extension));
      if (stale.hidden) editor.mark(report.marked);
    } else {
      fill(result, html("p", { class: "hint" }, word("page-stopped")));
    }
    // Whoever has gone on typing stays where they are.
    if (code !== editor.text) return;
    if (!editor.element.contains(document.activeElement)) result.focus({ preventScroll: true });
    const { top } = result.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) result.scrollIntoView();
  }

  function noteFailure(report: Report, code: string): void {
    if (report.status === "unfit") return;
    const text = failingCase(report);
    lastFailure = text && report.status === "fail" ? { code, text } : undefined;
    ownCase.value = text ?? ownCase.value;
  }

  /** Follows the choice of problem and language. An example is exchanged, but the user's own code stays. */
  async function adapt(): Promise<void> {
    const { extension, runtime } = language();
    running?.stop();
    setRunning(undefined);
    lastFailure = undefined;
    remember("language", extension);
    if (!isUsersOwn()) editor.text = example();
    editor.mark(null);
    editor.setSyntax([]);
    if (!runtime)
      return fill(
        result,
        html("p", { class: "notice" }, word("page-other-languages")),
        commandLine(problem, extension),
      );
    fill(result, editor.text === example() && html("p", { class: "hint" }, word("page-invitation")));
    // The editor works without colours.
    const syntax = await runtime.syntax().catch(() => []);
    if (language().runtime === runtime) editor.setSyntax(syntax);
  }

  editor.text = recall("draft") ?? "";
  drafts.addEventListener("change", () => {
    if (isUsersOwn()) setAside(editor.text);
    editor.text = drafts.value;
  });
  chooser.addEventListener("change", adapt);
  const loadExample = button(word("page-example"), () => {
    if (example() && (!isUsersOwn() || confirm(word("page-replace")))) editor.text = example();
  });
  const controls = html("div", { class: "row" }, field(word("page-language"), chooser), loadExample, draftsField);
  const actions = html("div", { class: "row" }, find, stop);
  const keys = html("p", { class: "hint" }, word("page-editor-keys"));
  const oneCase = html(
    "details",
    {},
    html("summary", {}, word("page-own-case")),
    field(word("page-case"), ownCase),
    runCase,
  );
  return {
    element: html(
      "div",
      { class: "columns" },
      html("div", { class: "stack" }, controls, editor.element, actions, keys, oneCase),
      result,
    ),
    show(next) {
      if (next.name === problem) return;
      chosen = next;
      problem = next.name;
      void adapt();
    },
  };
}
