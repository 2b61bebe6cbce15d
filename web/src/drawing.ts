// A case as SVG, with one unit for a cell. Outlines, labels and hatching tell its parts apart without colour.
import { type Cell, type Drawing, type Grid, type Panel, type Part, caseText } from "./core";
import { copyButton, html, svg } from "./dom";
import { word } from "./settings";

export const COLOURS = 8;
const RULER = 0.9;
/** A grid up to this size fits any screen. */
const LARGEST_WHOLE = 12;
/** A box has room for less than this, and a text of megabytes is slow to lay out. */
const LONGEST_SHOWN = 500;
const DIRECTIONS = [
  [-1, 0, 0, 0, "h"],
  [1, 0, 1, 0, "h"],
  [0, -1, 0, 0, "v"],
  [0, 1, 0, 1, "v"],
] as const;

export const squares = (cells: Cell[]): string => cells.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("");

export const dot = ([row, column]: Cell): SVGElement =>
  svg("circle", { class: "mark", cx: column + 0.5, cy: row + 0.5, r: 0.14 });

const cellsOf = (grid: Grid): Cell[] => grid.flatMap((values, row) => values.map((_, column): Cell => [row, column]));

function outline(cells: Cell[]): string {
  const has = (row: number, column: number): boolean => cells.some((it) => it[0] === row && it[1] === column);
  const sides = cells.flatMap(([row, column]) =>
    DIRECTIONS.filter(([down, right]) => !has(row + down, column + right)).map(
      ([, , y, x, along]) => `M${column + x} ${row + y}${along}1`,
    ),
  );
  return sides.join("");
}

function drawPart({ cells, label, colour, counts }: Part): SVGElement {
  const [row, column] = cells[0] ?? [0, 0];
  return svg(
    "g",
    { class: `part ${counts ? `colour-${colour % COLOURS}` : "hatched"}` },
    svg("path", { class: "area", d: squares(cells) }),
    svg("path", { class: "outline", d: outline(cells) }),
    svg(
      "text",
      { x: column + 0.5, y: row + 0.5, ...(label.length > 2 && { textLength: 0.8, lengthAdjust: "spacingAndGlyphs" }) },
      label,
    ),
  );
}

function drawPanel({ name, side, parts, marks, starred }: Panel, grid: Grid = [], other: Grid = []): HTMLElement {
  // A cell that is in no part, and not empty either, is only in the way.
  const inParts = new Set(parts.flatMap(({ cells }) => cells.map(String)));
  const solid = cellsOf(grid).filter((cell) => grid[cell[0]]?.[cell[1]] !== 0 && !inParts.has(String(cell)));
  const changed =
    grid.length === other.length ? cellsOf(grid).filter(([row, at]) => grid[row]?.[at] !== other[row]?.[at]) : [];
  const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);
  const rulers = upTo(side).flatMap((at) => [
    svg("text", { x: at + 0.5, y: -RULER / 2 }, `${at}`),
    svg("text", { x: -RULER / 2, y: at + 0.5 }, `${at}`),
  ]);
  // A part's first cell has its label in the middle, so that gets a star only if it is the only one.
  const labelled = new Set(parts.map(({ cells }) => String(cells[0])));
  const star = ([row, column]: Cell, x: number, y: number): SVGElement =>
    svg("text", { class: "star", x: column + x, y: row + y }, "*");
  const stars = starred.flatMap((cell) => {
    if (!labelled.has(String(cell))) return star(cell, 0.5, 0.62);
    return starred.length === 1 ? star(cell, 0.8, 0.36) : [];
  });
  const size = side + RULER + 0.1;
  const picture = svg(
    "svg",
    { viewBox: `${-RULER} ${-RULER} ${size} ${size}`, role: "img", "aria-label": name },
    svg("path", {
      class: "rules",
      d: upTo(side + 1)
        .map((at) => `M0 ${at}h${side}M${at} 0v${side}`)
        .join(""),
    }),
    svg("path", { class: "solid", d: squares(solid) }),
    svg("g", { class: "rulers" }, ...rulers),
    ...parts.map(drawPart),
    ...marks.map(dot),
    ...stars,
    ...changed.map(([row, column]) =>
      svg("rect", { class: "changed", x: column + 0.12, y: row + 0.12, width: 0.76, height: 0.76 }),
    ),
  );
  const scroller = html("div", { class: "scroller", tabindex: side > LARGEST_WHOLE ? 0 : -1 }, picture);
  // A large grid scrolls, and may seem to end at the edge of the screen.
  const title = side > LARGEST_WHOLE ? `${name} (${side} × ${side})` : name;
  const panel = html("div", { class: "panel" }, html("code", {}, title), scroller);
  panel.style.setProperty("--cells", `${size}`);
  return panel;
}

/** The grids of a case. Cells that differ from those of `other` are marked. */
export function drawPanels({ panels, grids }: Drawing, other?: Drawing): HTMLElement {
  const drawn = panels.map((panel, at) => drawPanel(panel, grids[at], other?.grids[at]));
  return html("div", { class: "panels" }, ...drawn);
}

/** The sentences that explain the answer. Many are folded away. */
export function explanation({ explanation }: Drawing): HTMLElement {
  const list = html("ul", {}, ...explanation.map((sentence) => html("li", {}, sentence)));
  return html("details", explanation.length <= 6 ? { open: "" } : {}, html("summary", {}, word("page-why")), list);
}

/** What goes into each of the judge's boxes, with a button that copies it. */
export function boxRows(texts: [name: string, text: string][]): HTMLElement {
  const rows = texts.map(([name, text]) => {
    const copy = copyButton(() => text);
    copy.setAttribute("aria-label", `${word("page-copy")} ${name}`);
    return [html("code", {}, name), html("code", { class: "value" }, text.slice(0, LONGEST_SHOWN)), copy];
  });
  return html("div", { class: "boxes" }, ...rows.flat());
}

export function boxes(texts: [name: string, text: string][]): HTMLElement {
  return html("div", {}, html("h3", {}, word("report-add-to-judge")), boxRows(texts));
}

/** A link to the view that steps through this case. */
export function exploreLink(problem: string, drawing: Drawing): HTMLElement {
  const href = `#explore?${new URLSearchParams({ problem, case: caseText(drawing) })}`;
  return html("a", { href }, word("page-step-through"));
}
