// Exploring a case. Its text is the only state: drawing rewrites the text.
import { type Grid, type Problem, fetchCore } from "../core";
import { button, field, fill, html } from "../dom";
import { boxes, explanation } from "../drawing";
import { locale, recall, remember, word } from "../settings";
import { player } from "./player";
import { Sketch } from "./sketch";
import type { View } from "./view";

const asText = (grids: Grid[]): string =>
  grids.map((grid) => JSON.stringify(grid).replaceAll("],", "],\n ")).join("\n");

export async function exploreView(): Promise<View> {
  const core = await fetchCore(document.baseURI, locale);
  const text = html("textarea", { rows: 8, spellcheck: "false", wrap: "off" });
  const [brush, side] = [html("input", { type: "number", min: 1, value: 1 }), html("input", { type: "number" })];
  const brushField = field(word("page-brush"), brush);
  const sketch = new Sketch(
    () => (brushField.hidden ? 1 : Math.trunc(brush.valueAsNumber) || 1),
    (grids) => write(asText(grids)),
  );
  const [verdict, output] = [html("div", { role: "status" }), html("div", { class: "stack" })];
  let problem: Problem;

  function write(value: string): void {
    text.value = value;
    update();
  }

  function update(): void {
    remember(`case:${problem.name}`, text.value);
    const answer = core("explore", problem.name, { text: text.value.normalize() });
    const grids = "grids" in answer ? answer.grids : [];
    sketch.show(problem.gridNames, grids, problem.sizes[1]);
    side.valueAsNumber = grids[0]?.length ?? problem.sizes[0];
    const notice = (tone: string, title: string, ...lines: string[]): void =>
      fill(
        verdict,
        html("div", { class: `notice ${tone}` }, html("h2", {}, title), ...lines.map((it) => html("p", {}, it))),
      );
    if (!("drawing" in answer)) {
      notice("bad", word("page-invalid"), "error" in answer ? answer.error : answer.broken);
      return fill(output);
    }
    const { drawing, steps, notes } = answer;
    notice(notes.length > 0 ? "unsure" : "good", word("page-valid"), drawing.title, ...notes);
    fill(
      output,
      player(drawing, steps),
      html("p", { class: "hint" }, drawing.legend),
      explanation(drawing),
      boxes(drawing),
    );
  }

  function startAfresh(): void {
    const [least, most] = problem.sizes;
    const length = (side.valueAsNumber = Math.min(most, Math.max(least, Math.trunc(side.valueAsNumber) || least)));
    write(asText(problem.gridNames.map(() => Array.from({ length }, () => Array<number>(length).fill(0)))));
  }

  text.addEventListener("input", () => {
    // The address may hold another case, which a reload must not bring back.
    history.replaceState(null, "", "#explore");
    update();
  });
  sketch.element.addEventListener("focusin", () => history.replaceState(null, "", "#explore"));
  const tools = html(
    "div",
    { class: "row form" },
    brushField,
    field("N", side),
    button(word("page-blank"), startAfresh),
  );
  const input = [field(word("page-paste"), text), html("h3", {}, word("page-draw")), tools, sketch.element];
  return {
    element: html(
      "div",
      { class: "columns" },
      html("div", { class: "stack" }, ...input),
      html("div", { class: "stack" }, verdict, output),
    ),
    show(chosen, settings) {
      problem = chosen;
      brushField.hidden = chosen.example.flat(2).every((value) => value <= 1);
      [side.min, side.max] = chosen.sizes.map(String) as [string, string];
      write(settings.get("case") ?? recall(`case:${chosen.name}`) ?? asText(chosen.example));
    },
  };
}
