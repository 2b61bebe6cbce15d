// Stepping through the way to an answer. The core says what moves, and this only moves it.
import type { Action, Drawing, Step } from "../core";
import { button, fill, html, svg } from "../dom";
import { dot, drawPanels, squares } from "../drawing";
import { word } from "../settings";

const MOVE = { duration: 600, easing: "ease-in-out" };
const STEP_MILLISECONDS = 1300;

/** The drawing after so many steps. If `isAnimated`, the last of them is seen to happen. */
function stage(container: HTMLElement, drawing: Drawing, steps: Step[], done: number, isAnimated: boolean): void {
  const scrolled = [...container.querySelectorAll(".scroller")].map((it) => it.scrollLeft);
  fill(container, drawPanels(drawing));
  container.querySelectorAll(".scroller").forEach((it, at) => (it.scrollLeft = scrolled[at] ?? 0));
  const pictures = [...container.querySelectorAll("svg")];
  const parts = pictures.map((picture) => [...picture.querySelectorAll<SVGGElement>(".part")]);
  const partAt = ([panel, index]: [number, number]): SVGGElement => parts[panel]![index]!;
  const canMove = isAnimated && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  let fallen: SVGElement[] = [];

  function act(action: Action, isLast: boolean): void {
    const isSeen = isLast && canMove;
    const reveal = (element: Element): void => {
      if (isLast && isAnimated) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    };
    if (action.kind === "fall") {
      const [row, column] = action.cell;
      pictures[0]?.querySelector(`.mark[cx="${column + 0.5}"][cy="${row + 0.5}"]`)?.remove();
      const filler = svg("path", { class: "filler", d: squares([action.cell]) });
      pictures[0]?.append(filler);
      fallen.push(filler);
      reveal(filler);
      if (isSeen) filler.animate({ translate: [`0 ${-row - 2}px`, "0 0"] }, MOVE);
    } else if (action.kind === "leave") {
      reveal(partAt(action.part));
      for (const element of [partAt(action.part), ...fallen]) {
        element.classList.add("gone");
        if (isSeen) element.animate({ opacity: [1, 0] }, MOVE);
      }
      fallen = [];
    } else {
      const [from, to] = [partAt(action.part), partAt(action.to)];
      from.classList.add("vacant");
      to.classList.remove("vacant");
      reveal(to);
      if (isSeen) turnInto(from, to, action.degrees);
    }
  }

  for (const action of steps.flatMap((step) => step.actions)) {
    if (action.kind === "move") partAt(action.to).classList.add("vacant");
  }
  steps.slice(0, done).forEach(({ actions }, at) => actions.forEach((it) => act(it, at === done - 1)));
  // A hole that another piece has covered until now has no dot in the drawing.
  for (const action of steps[done]?.actions ?? []) {
    if (action.kind === "fall") pictures[0]?.append(dot(action.cell));
  }
}

/** A copy of `from` flies above the page, since the two are in different pictures. */
function turnInto(from: SVGGElement, to: SVGGElement, degrees: number): void {
  const { x, y, width, height } = from.getBBox();
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const copy = from.cloneNode(true) as SVGElement;
  copy.classList.remove("vacant");
  const flyer = svg(
    "svg",
    { class: "flyer", viewBox: `${x} ${y} ${width} ${height}`, width: start.width, height: start.height },
    copy,
  );
  const over = (box: DOMRect): string =>
    `${box.x + (box.width - start.width) / 2}px ${box.y + (box.height - start.height) / 2}px`;
  document.body.append(flyer);
  const flight = {
    translate: [over(start), over(start), over(end)],
    rotate: ["0deg", `${degrees}deg`, `${degrees}deg`],
  };
  to.classList.add("vacant");
  flyer.animate(flight, { ...MOVE, duration: 1000 }).onfinish = () => {
    flyer.remove();
    to.classList.remove("vacant");
  };
}

export function player(drawing: Drawing, steps: Step[]): HTMLElement {
  const [pictures, caption] = [html("div"), html("p", { class: "caption", "aria-live": "polite" })];
  const slider = html("input", { type: "range", max: steps.length, value: 0, "aria-label": word("page-step") });
  const position = html("span");
  let [done, timer] = [0, undefined as ReturnType<typeof setInterval> | undefined];

  function goTo(wanted: number): void {
    const before = done;
    slider.valueAsNumber = done = Math.min(steps.length, Math.max(0, wanted));
    stage(pictures, drawing, steps, done, done === before + 1);
    position.textContent = `${done} / ${steps.length}`;
    caption.textContent = steps[done - 1]?.caption ?? word(steps.length > 0 ? "page-before-steps" : "page-no-steps");
  }

  function pause(): void {
    clearInterval(timer);
    timer = undefined;
    play.textContent = word("page-play");
  }

  const play = button(
    word("page-play"),
    () => {
      if (timer) return pause();
      play.textContent = word("page-pause");
      goTo(done < steps.length ? done + 1 : 0);
      timer = setInterval(
        () => (done < steps.length && pictures.isConnected ? goTo(done + 1) : pause()),
        STEP_MILLISECONDS,
      );
    },
    { class: "primary" },
  );
  const by = (label: string, step: number): HTMLElement => button(label, () => (pause(), goTo(done + step)));
  slider.addEventListener("input", () => (pause(), goTo(slider.valueAsNumber)));
  goTo(0);
  const controls = html(
    "div",
    { class: "row middle" },
    by(word("page-previous"), -1),
    by(word("page-next"), 1),
    play,
    slider,
    position,
  );
  return html(
    "div",
    { class: "stack" },
    html("div", { class: "controls" }, steps.length > 0 && controls, caption),
    pictures,
  );
}
