// Testing a solution. Only the button starts a search, and no code ever comes from the address.
import examples from "boardgen:examples";
import oddCharacters from "../../../src/native/drivers/odd_characters.json";
import type { Problem } from "../core";
import { button, field, fill, html, select } from "../dom";
import { Editor } from "../editor";
import { LANGUAGES, type Language } from "../languages";
import { type Search, search } from "../searcher";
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

export function testView(): View {
  let chosen: Problem | undefined;
  let problem = "";
  let running: Search | undefined;
  const chooser = select(
    LANGUAGES.map(({ extension, name }) => [extension, name]),
    recall("language"),
  );
  const language = (): Language => LANGUAGES.find((it) => it.extension === chooser.value) ?? LANGUAGES[0];
  const editor = new Editor(word("page-solution"), () => remember("draft", editor.text), start);
  const example = (): string => examples[`${problem}.${chooser.value}`] ?? "";
  const isUsersOwn = (): boolean => editor.text.trim() !== "" && !Object.values(examples).includes(editor.text);

  const find = button(word("page-find"), start, { class: "primary" });
  const stop = button(word("page-stop"), () => running?.stop(), { disabled: "" });
  const result = html("section", { class: "result", "aria-label": word("page-result"), tabindex: -1 });
  const keys = html("p", { class: "hint" }, word("page-editor-keys"));

  function setRunning(now: Search | undefined): void {
    running = now;
    find.disabled = Boolean(now);
    stop.disabled = !now;
    result.ariaBusy = String(Boolean(now));
  }

  async function start(): Promise<void> {
    const { extension, runtime } = language();
    if (running || !chosen) return;
    if (!runtime) return result.focus();
    const [doing, bar] = [html("p", { role: "status" }, runtime.loading), html("progress")];
    const job = { file: `solution.${extension}`, source: tidy(editor.text), seed: SEED, seconds: SECONDS };
    const own = search(chosen, extension, job, (words, share) => {
      if (doing.textContent !== words) doing.textContent = words;
      bar.value = share;
    });
    setRunning(own);
    editor.mark(null);
    fill(result, doing, bar);
    const report = await own.report.catch((error: Error) => error);
    if (running !== own) return;
    setRunning(undefined);
    if (report instanceof Error) {
      fill(result, html("p", { class: "notice bad" }, `${word("page-cannot-load")} ${report.message}`));
    } else if (report) {
      fill(result, ...showReport(report, problem, extension));
      if (tidy(editor.text) === job.source) editor.mark(report.marked);
    } else {
      fill(result, html("p", { class: "hint" }, word("page-stopped")));
    }
    // Whoever has gone on typing stays where they are.
    if (!editor.element.contains(document.activeElement)) result.focus();
  }

  /** Follows the choice of problem and language. An example is exchanged, but the user's own code stays. */
  async function adapt(): Promise<void> {
    const { extension, runtime } = language();
    running?.stop();
    setRunning(undefined);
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
    const syntax = await runtime.syntax();
    if (language().runtime === runtime) editor.setSyntax(syntax);
  }

  editor.text = recall("draft") ?? "";
  chooser.addEventListener("change", adapt);
  const loadExample = button(word("page-example"), () => {
    if (example() && (!isUsersOwn() || confirm(word("page-replace")))) editor.text = example();
  });
  const controls = html("div", { class: "row" }, field(word("page-language"), chooser), loadExample);
  const actions = html("div", { class: "row" }, find, stop);
  return {
    element: html(
      "div",
      { class: "columns" },
      html("div", { class: "stack" }, controls, editor.element, actions, keys),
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
