// Generating cases. The fields have the names of the command line's flags.
import { type Problem, fetchCore } from "../core";
import { button, copyButton, download, field, fill, html, select, slowButton, verbatim } from "../dom";
import { boxes, drawPanels, explanation, exploreLink } from "../drawing";
import { gameNamed, locale, recall, remember, word } from "../settings";
import { type View, freshSeed, keepInAddress } from "./view";

const DEFAULTS: Record<string, string> = { n: "10", seed: "7", strategy: "mix", count: "1", format: "json" };
const FILE_TYPES: Record<string, string> = { json: "jsonl", args: "args", text: "txt" };
const LABELS = {
  n: word("page-n"),
  seed: word("page-seed"),
  strategy: word("page-strategy"),
  pieces: word("page-pieces"),
  answer: word("page-answer"),
  count: word("page-count"),
  start: word("page-start"),
  format: word("page-format"),
};
type Name = keyof typeof LABELS;

/** The core's messages name the command line's flags. */
const withLabels = (text: string): string =>
  text.replace(/--(\w+)/g, (flag, name: Name) => (name in LABELS ? `“${LABELS[name]}”` : flag));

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
    const [name, form] = [problem.name, { ...Object.fromEntries(given), shown: wanted }];
    const settings = { problem: name, ...form, shown: `${wanted}` };
    remember(`generate:${name}`, `${new URLSearchParams(settings)}`);
    keepInAddress("generate", settings);
    const strategy = problem.strategies.find(([name]) => name === controls.strategy.value) ?? [];
    purpose.textContent = `${LABELS.strategy} ${strategy.join(" – ")}`;
    const answer = core("generate", name, form);
    if ("error" in answer)
      return fill(output, html("p", { class: "notice bad", role: "alert" }, withLabels(answer.error)));

    const { text, count, shown, drawing } = answer;
    const wholeText = (): string => {
      const whole = core("generate", name, { ...form, whole: true });
      return "error" in whole ? whole.error : whole.text;
    };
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
    const save = slowButton(word("page-download"), () => download(file, wholeText()));
    fill(
      output,
      html(
        "div",
        { class: "row" },
        copyButton(wholeText),
        save,
        copyButton(() => location.href, word("page-copy-link")),
      ),
      verbatim(text),
      html("p", { class: "hint" }, word("page-same-command")),
      verbatim(["gen", problem.name, ...given.map(([name, value]) => `--${name} ${value}`)].join(" ")),
      html("div", { class: "row middle" }, html("h2", {}, drawing.title), ...(count > 1 ? pager : [])),
      drawPanels(drawing),
      html("p", { class: "hint" }, drawing.legend, " ", exploreLink(problem.name, drawing)),
      explanation(drawing),
      boxes(drawing.boxes),
    );
  }

  const form = html(
    "div",
    { class: "row form" },
    ...Object.entries(controls).map(([name, control]) => field(LABELS[name as Name], control)),
    button(word("page-new-seed"), () => {
      controls.seed.value = `${freshSeed()}`;
      update();
    }),
  );
  form.addEventListener("input", () => update());

  return {
    element: html("div", { class: "stack" }, form, purpose, output),
    show(game, inAddress) {
      const chosen = gameNamed(game);
      const earlier = recall(`generate:${chosen.name}`) ?? recall(`generate:${problem?.name}`);
      // A link leaves out what is empty.
      const isLinked = [...inAddress.keys()].some((name) => name !== "problem");
      const settings = inAddress.has("seed")
        ? inAddress
        : new URLSearchParams(earlier && !isLinked ? earlier : { ...DEFAULTS, ...Object.fromEntries(inAddress) });
      fill(controls.strategy, ...chosen.strategies.map(([name]) => html("option", {}, name)));
      controls.n.placeholder = chosen.sizes.join("..");
      for (const [name, control] of Object.entries(controls)) {
        control.value = settings.get(name) ?? "";
        if (control instanceof HTMLSelectElement && !control.value) control.selectedIndex = 0;
      }
      problem = chosen;
      update(Number(/^\d{1,6}$/.exec(settings.get("shown") ?? "")?.[0] ?? 0));
    },
  };
}
