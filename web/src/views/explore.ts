// Exploring a case. Its text is the only state: drawing rewrites the text.
import { type Grid, type Problem, fetchCore } from "../core";
import { button, field, fill, html } from "../dom";
import { boxes, explanation } from "../drawing";
import { gameNamed, locale, problems, recall, remember, word } from "../settings";
import { player } from "./player";
import { Sketch } from "./sketch";
import { Timeline, type Way, wayOf } from "./timeline";
import type { View } from "./view";

const asText = (grids: Grid[]): string =>
  grids.map((grid) => JSON.stringify(grid).replaceAll("],", "],\n ")).join("\n");

export async function exploreView(): Promise<View> {
  const core = await fetchCore(document.baseURI, locale);
  const text = html("textarea", { rows: 8, spellcheck: "false", wrap: "off" });
  const [brush, side] = [html("input", { type: "number", min: 1, value: 1 }), html("input", { type: "number" })];
  const brushField = field(word("page-brush"), brush);
  const sketch = new Sketch(brush, draw);
  const severalCases = html("p", { class: "hint" }, word("page-draw-alone"));
  const undoButton = button(word("page-undo"), () => go("undo"));
  const redoButton = button(word("page-redo"), () => go("redo"));
  const [verdict, output] = [html("div", { role: "status", class: "verdict" }), html("div", { class: "stack" })];
  let problem: Problem;
  /** A typed N waits for "Start afresh". */
  let isSideTyped = false;
  let timeline: Timeline;
  const timelines: Record<string, Timeline> = {};

  function replace(value: string): void {
    text.value = value;
    timeline.add(text.value, false);
    update();
  }

  function go(way: Way): void {
    text.value = timeline.go(way);
    update();
  }

  function draw(grids: Grid[]): void {
    // A page that got shorter would move another cell under the pointer.
    element.style.minHeight = `${element.offsetHeight}px`;
    replace(asText(grids));
  }

  function notice(tone: string, title: string, ...lines: (HTMLElement | string)[]): void {
    const paragraphs = lines.map((line) => html("p", {}, line));
    fill(verdict, html("div", { class: `notice ${tone}` }, html("h2", {}, title), ...paragraphs));
  }

  function update(): void {
    remember(`case:${problem.name}`, text.value);
    // The address may hold another case, which a reload must not bring back.
    history.replaceState(null, "", "#explore");
    undoButton.disabled = !timeline.can("undo");
    redoButton.disabled = !timeline.can("redo");
    fill(output);
    const answer = core("explore", problem.name, { text: text.value.normalize() });
    if ("error" in answer) {
      severalCases.hidden = true;
      sketch.show(problem, []);
      if (!text.value.trim()) return notice("unsure", word("page-no-case"));
      return notice("bad", word("page-unreadable"), answer.error, ...otherProblems(true));
    }
    const { grids, isAlone, notes, validity } = answer;
    severalCases.hidden = isAlone;
    sketch.show(problem, isAlone ? grids : [], "place" in validity ? validity.place : null);
    if (!isSideTyped) side.valueAsNumber = grids[0]?.length ?? problem.sizes[0];
    if ("broken" in validity) return notice("bad", word("page-invalid"), validity.broken, ...otherProblems(!isAlone));
    const { drawing, steps } = validity;
    notice(
      notes.length > 0 ? "unsure" : "good",
      word("page-valid"),
      drawing.title,
      ...notes,
      ...(isAlone ? [] : otherProblems(false)),
    );
    const legend = html("p", { class: "hint" }, drawing.legend);
    fill(output, player(drawing, steps), legend, explanation(drawing), boxes(drawing.boxes));
  }

  /**
   * Links to the other problems of which the text is a valid case. The first of several is weaker evidence, so it counts
   * only if this problem can make nothing of the text.
   */
  function otherProblems(allowsSeveral: boolean): HTMLElement[] {
    return problems.flatMap(({ name, title }) => {
      const answer = name !== problem.name && core("explore", name, { text: text.value.normalize() });
      if (!answer || "error" in answer || "broken" in answer.validity || !(answer.isAlone || allowsSeveral)) return [];
      const href = `#explore?${new URLSearchParams({ problem: name, case: text.value })}`;
      return html("span", {}, word("page-other-problem"), " ", html("a", { href }, title));
    });
  }

  /** Empty grids, or one small piece where those are no valid case. */
  function startAfresh(): void {
    isSideTyped = false;
    const [least, most] = problem.sizes;
    const length = Math.min(most, Math.max(least, Math.trunc(side.valueAsNumber) || least));
    const empty = asText(problem.gridNames.map(() => Array.from({ length }, () => Array<number>(length).fill(0))));
    const explored = core("explore", problem.name, { text: empty });
    if ("validity" in explored && "drawing" in explored.validity) return replace(empty);
    const form = { n: `${length}`, seed: "0", strategy: "uniform", pieces: "1", answer: "1", format: "args", shown: 0 };
    const generated = core("generate", problem.name, form);
    replace("error" in generated ? empty : asText(generated.drawing.grids));
  }

  text.addEventListener("input", () => (timeline.add(text.value, true), update()));
  side.addEventListener("input", () => (isSideTyped = true));
  sketch.element.addEventListener("keydown", (event) => {
    const way = wayOf(event);
    if (!way) return;
    // The browser would also undo the last typing.
    event.preventDefault();
    go(way);
  });
  const afresh = button(word("page-blank"), startAfresh);
  const buttons = [afresh, undoButton, redoButton];
  const tools = html("div", { class: "row form" }, brushField, field(word("page-new-size"), side), ...buttons);
  const input = [field(word("page-paste"), text), html("h3", {}, word("page-draw")), tools, severalCases];
  const element = html(
    "div",
    { class: "columns" },
    html("div", { class: "stack" }, ...input, sketch.element, verdict),
    output,
  );
  return {
    element,
    show(name, settings) {
      const chosen = gameNamed(name);
      problem = chosen;
      isSideTyped = false;
      element.style.minHeight = "";
      brushField.hidden = chosen.example.flat(2).every((value) => value <= 1);
      sketch.element.classList.toggle("binary", brushField.hidden);
      [side.min, side.max] = chosen.sizes.map(String) as [string, string];
      text.value = recall(`case:${chosen.name}`) ?? asText(chosen.example);
      timeline = timelines[chosen.name] ??= new Timeline(chosen.name, text.value);
      const linked = settings.get("case");
      replace(linked ?? text.value);
      if (linked === null) return;
      output.scrollIntoView();
      output.querySelector<HTMLElement>("button.primary")?.focus({ preventScroll: true });
    },
  };
}
