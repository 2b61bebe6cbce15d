// Grids to draw on, by pointer or by the arrow keys and Space.
import type { Grid } from "../core";
import { fill, html } from "../dom";

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Sketch {
  readonly element = html("div", { class: "panels" });
  private grids: Grid[] = [];
  private cells: HTMLButtonElement[][][] = [];
  private layout = "";
  /** What the mouse draws while its button is down. */
  private stroke = 0;

  constructor(
    private readonly brush: () => number,
    private readonly onDraw: (grids: Grid[]) => void,
  ) {}

  /** Grids that are not square, or too large, are left to the text. */
  show(names: string[], grids: Grid[], largest: number): void {
    const fits = grids.every((grid) => grid.length <= largest && grid.every((row) => row.length === grid.length));
    this.grids = fits ? grids : [];
    const layout = this.grids.map((grid, at) => `${names[at]} ${grid.length}`).join();
    // The cells stay where they can, so that the focus does.
    if (layout !== this.layout) this.build(names);
    this.layout = layout;
    this.grids.forEach((grid, at) =>
      grid.forEach((values, row) =>
        values.forEach((value, column) => {
          const cell = this.cells[at]![row]![column]!;
          cell.textContent = value === 0 ? "" : `${value}`;
          cell.className = value === 0 ? "" : `colour-${Math.abs(value - 1) % 8}`;
          cell.ariaLabel = `(${row},${column}) ${value}`;
        }),
      ),
    );
  }

  private build(names: string[]): void {
    this.cells = this.grids.map((grid, at) =>
      grid.map((values, row) => values.map((_, column) => this.cell(at, row, column))),
    );
    const panels = this.cells.map((rows, at) => {
      const grid = html("div", { class: "sketch", role: "group", "aria-label": names[at] ?? "" }, ...rows.flat());
      const panel = html(
        "div",
        { class: "panel" },
        html("code", {}, names[at]),
        html("div", { class: "scroller" }, grid),
      );
      panel.style.setProperty("--cells", `${rows.length}`);
      return panel;
    });
    fill(this.element, ...panels);
  }

  private cell(at: number, row: number, column: number): HTMLButtonElement {
    const cell = html("button", { type: "button", tabindex: row + column === 0 ? 0 : -1 });
    const draw = (value: number): void => {
      this.grids[at]![row]![column] = this.stroke = value;
      this.onDraw(this.grids);
    };
    const toggle = (): void => draw(this.grids[at]![row]![column] === this.brush() ? 0 : this.brush());
    // A mouse draws as it is dragged. A finger has to be free to scroll, so it draws with a tap, as a key does.
    let hasDrawn = false;
    cell.onpointerdown = (event) => {
      hasDrawn = event.pointerType === "mouse" && event.button === 0;
      if (hasDrawn) toggle();
    };
    cell.onpointerenter = (event) => {
      if (event.pointerType === "mouse" && event.buttons === 1) draw(this.stroke);
    };
    cell.onclick = (event) => {
      if (!hasDrawn || event.detail === 0) toggle();
    };
    cell.onkeydown = (event) => {
      const [down, right] = ARROWS[event.key] ?? [NaN, NaN];
      const next = this.cells[at]?.[row + down]?.[column + right];
      if (!next) return;
      event.preventDefault();
      next.focus();
    };
    return cell;
  }
}
