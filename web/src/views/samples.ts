// Generating cases of a built-in problem that is no game.
import { type Sample, fetchCore } from "../core";
import { button, download, field, fill, html, slowButton } from "../dom";
import { boxRows } from "../drawing";
import { locale, recall, remember, word } from "../settings";
import { type View, freshSeed, keepInAddress } from "./view";

function card({ catches, boxes }: Sample): HTMLElement {
  return html("li", { class: "result" }, boxRows(boxes), ...catches.map((it) => html("p", { class: "hint" }, it)));
}

export async function samplesView(): Promise<View> {
  const core = await fetchCore(document.baseURI, locale, () => null);
  const seed = html("input", { inputmode: "numeric" });
  const output = html("div");
  let problem = "";

  function refuse(why: string): void {
    fill(output, html("p", { class: "notice bad", role: "alert" }, why.replace("--seed", word("page-seed"))));
  }

  function update(): void {
    remember("samples-seed", seed.value);
    keepInAddress("generate", { problem, seed: seed.value.trim() });
    const answer = core("tricky", problem, { seed: seed.value.trim() });
    if ("error" in answer) return refuse(answer.error);
    fill(output, html("ol", { class: "samples" }, ...answer.samples.map(card)));
  }

  function saveLargest(): void {
    const answer = core("largest", problem, { seed: seed.value.trim() });
    if ("error" in answer) return refuse(answer.error);
    download(`${problem}-${seed.value.trim()}.jsonl`, answer.text);
  }

  seed.addEventListener("input", update);
  const another = button(word("page-new-seed"), () => ((seed.value = `${freshSeed()}`), update()));
  const largest = slowButton(word("page-largest"), saveLargest);
  const form = html("div", { class: "row form" }, field(word("page-seed"), seed), another, largest);
  return {
    element: html("div", { class: "stack" }, html("p", {}, word("page-tricky")), form, output),
    show(name, settings) {
      problem = name;
      seed.value = settings.get("seed") ?? recall("samples-seed") ?? "7";
      update();
    },
  };
}
