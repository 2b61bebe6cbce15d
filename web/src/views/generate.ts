// Generating cases. The fields have the names of the command line's flags.
import { type Problem, fetchCore } from "../core";
import { button, copyButton, field, fill, html, select, verbatim } from "../dom";
import { boxes, drawPanels, explanation, exploreLink } from "../drawing";
import { locale, word } from "../settings";
import { type View, freshSeed, keepInAddress } from "./view";

const DEFAULTS: Record<string, string> = { n: "10", seed: "7", strategy: "mix", count: "1", format: "json" };
const FILE_TYPES: Record<string, string> = { json: "jsonl", args: "args", text: "txt" };
/** In characters. A browser takes seconds to lay out more. */
const LONGEST_SHOWN = 20_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function generateView(): Promise<View> {
  const core = await fetchCore(document.baseURI, locale);
  const number = (placeholder = ""): HTMLInputElement => html("input", { inputmode: "numeric", placeholder });
  const controls = {
    n: html("input"),
    seed: number(),
    strategy: select([]),
    pieces: number(word("page-any")),
    answer: number(word("page-any")),
    count: number("1"),
    start: number("0"),
    format: select(Object.keys(FILE_TYPES).map((name) => [name, name])),
  };
  const [purpose, output] = [html("p", { class: "hint" }), html("div", { class: "stack" })];
  let problem: Problem | undefined;

  function update(wanted = 0): void {
    if (!problem) return;
    const typed = Object.entries(controls).map(([name, control]) => [name, control.value.trim()] as const);
    const given = typed.filter(([, value]) => value);
    keepInAddress("generate", { problem: problem.name, ...Object.fromEntries(given), shown: `${wanted}` });
    purpose.textContent = problem.strategies.find(([name]) => name === controls.strategy.value)?.[1] ?? "";
    const answer = core("generate", problem.name, { ...Object.fromEntries(given), shown: wanted });
    if ("error" in answer) return fill(output, html("p", { class: "notice bad", role: "alert" }, answer.error));

    const { text, count, shown, drawing } = answer;
    const turn = (label: string, by: number): HTMLElement =>
      button(
        label,
        () => {
          update((shown + by + count) % count);
          output.querySelector<HTMLElement>(`[data-by="${by}"]`)?.focus();
        },
        { "data-by": by },
      );
    const pager = [turn(word("page-previous"), -1), `${shown + 1} / ${count}`, turn(word("page-next"), 1)];
    const file = `${problem.name}-${controls.seed.value.trim()}.${FILE_TYPES[controls.format.value]}`;
    const save = button(word("page-download"), () => download(file, text));
    fill(
      output,
      html(
        "div",
        { class: "row" },
        copyButton(() => text),
        save,
        copyButton(() => location.href, word("page-copy-link")),
      ),
      verbatim(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text),
      html("p", { class: "hint" }, word("page-same-command")),
      verbatim(["gen", problem.name, ...given.map(([name, value]) => `--${name} ${value}`)].join(" ")),
      html("div", { class: "row middle" }, html("h2", {}, drawing.title), ...(count > 1 ? pager : [])),
      drawPanels(drawing),
      html("p", { class: "hint" }, drawing.legend, " ", exploreLink(problem.name, drawing)),
      explanation(drawing),
      boxes(drawing),
    );
  }

  const form = html(
    "div",
    { class: "row form" },
    field(word("page-n"), controls.n),
    field(word("page-seed"), controls.seed),
    field(word("page-strategy"), controls.strategy),
    field(word("page-pieces"), controls.pieces),
    field(word("page-answer"), controls.answer),
    field(word("page-count"), controls.count),
    field(word("page-start"), controls.start),
    field(word("page-format"), controls.format),
    button(word("page-new-seed"), () => {
      controls.seed.value = `${freshSeed()}`;
      update();
    }),
  );
  form.addEventListener("input", () => update());

  return {
    element: html("div", { class: "stack" }, form, purpose, output),
    show(chosen, settings) {
      const isLink = settings.has("seed");
      if (isLink || chosen !== problem) {
        fill(controls.strategy, ...chosen.strategies.map(([name]) => html("option", {}, name)));
        controls.n.placeholder = chosen.sizes.join("..");
        for (const [name, control] of Object.entries(controls)) {
          // A link leaves out what is empty.
          control.value = settings.get(name) ?? (isLink ? "" : (DEFAULTS[name] ?? ""));
          if (control instanceof HTMLSelectElement && !control.value) control.selectedIndex = 0;
        }
      }
      problem = chosen;
      update(Number(/^\d{1,6}$/.exec(settings.get("shown") ?? "")?.[0] ?? 0));
    },
  };
}
