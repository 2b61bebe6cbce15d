// Grids to draw on, by pointer or by the arrow keys and Space.
import type { Cell, Grid, Problem } from "../core";
import { fill, html } from "../dom";
import { COLOURS } from "../drawing";

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Only Block's pieces have numbers. */
const CELLS_OF_A_PIECE = 4;

export class Sketch {
  readonly element = html("div", { class: "panels", tabindex: -1 });
  private grids: Grid[] = [];
  private cells: HTMLButtonElement[][][] = [];
  private layout = "";
  /** While the brush has a number that the user has typed, how many cells had it at the last look. */
  private typedCells: number | null = null;

  constructor(
    /** The field with the number to draw. Where it is hidden, that is 1. */
    private readonly brush: HTMLInputElement,
    private readonly onDraw: (grids: Grid[]) => void,
  ) {
    brush.addEventListener("input", () => (this.typedCells = brush.valueAsNumber >= 1 ? this.brushCells() : null));
  }

  /** Grids that are not square, or too large, are left to the text. `broken` is the cell that breaks a rule. */
  show({ gridNames, sizes }: Problem, grids: Grid[], broken: [grid: string, Cell] | null = null): void {
    const fits = grids.every((grid) => grid.length <= sizes[1] && grid.every((row) => row.length === grid.length));
    this.grids = fits ? grids : [];
    const layout = this.grids.map((grid, at) => `${gridNames[at]} ${grid.length}`).join();
    // The cells stay where they can, so that the focus does.
    if (layout !== this.layout) this.build(gridNames);
    this.layout = layout;
    this.grids.forEach((grid, at) =>
      grid.forEach((values, row) => values.forEach((value, column) => this.paint(at, [row, column], value))),
    );
    if (broken) this.cells[gridNames.indexOf(broken[0])]?.[broken[1][0]]?.[broken[1][1]]?.classList.add("broken");
    this.chooseNumber(broken?.[1]);
  }

  private paint(at: number, [row, column]: Cell, value: number): void {
    const cell = this.cells[at]?.[row]?.[column];
    if (!cell) return;
    this.grids[at]![row]![column] = value;
    cell.textContent = value === 0 ? "" : `${value}`;
    cell.className = value === 0 ? "" : `colour-${Math.abs(value - 1) % COLOURS}`;
    cell.ariaLabel = `(${row},${column}) ${value}`;
  }

  private valueAfterClick(value: number): number {
    if (value !== 0) return 0;
    return this.brush.closest("[hidden]") ? 1 : Math.trunc(this.brush.valueAsNumber) || 1;
  }

  private brushCells(): number {
    return this.grids.flat(2).filter((value) => value === Math.trunc(this.brush.valueAsNumber)).length;
  }

  /**
   * A typed number stays until its piece gets its last cell. Otherwise the brush takes the number of the piece that is
   * not whole yet, or else one that no piece has.
   */
  private chooseNumber(broken: Cell | undefined): void {
    if (this.typedCells !== null) {
      const cells = this.brushCells();
      this.typedCells = cells === CELLS_OF_A_PIECE && cells !== this.typedCells ? null : cells;
      if (this.typedCells !== null) return;
    }
    const taken = new Set(this.grids.flat(2));
    let free = 1;
    while (taken.has(free)) free++;
    this.brush.valueAsNumber = (broken && this.grids[0]?.[broken[0]]?.[broken[1]]) || free;
  }

  private build(names: string[]): void {
    this.cells = this.grids.map((grid, at) =>
      grid.map((values, row) => values.map((_, column) => this.cell(at, [row, column]))),
    );
    const ruler = (number: number | ""): HTMLElement => html("span", { "aria-hidden": "true" }, `${number}`);
    const panels = this.cells.map((rows, at) => {
      const top = [ruler(""), ...rows.map((_, column) => ruler(column))];
      const body = rows.flatMap((cells, row) => [ruler(row), ...cells]);
      const grid = html("div", { class: "sketch", role: "group", "aria-label": names[at] ?? "" }, ...top, ...body);
      const scroller = html("div", { class: "scroller" }, grid);
      const panel = html("div", { class: "panel roomy" }, html("code", {}, names[at]), scroller);
      panel.style.setProperty("--cells", `${rows.length + 1}`);
      return panel;
    });
    // The keys for undo and redo must go on working when the cells are gone.
    if (this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    fill(this.element, ...panels);
  }

  private cell(at: number, [row, column]: Cell): HTMLButtonElement {
    const cell = html("button", { type: "button", tabindex: row + column === 0 ? 0 : -1 });
    const toggled = (): number => this.valueAfterClick(this.grids[at]![row]![column]!);
    // A mouse draws as it is dragged. A finger has to be free to scroll, so it draws with a tap, as a key does.
    let hasDrawn = false;
    cell.onpointerdown = (event) => {
      hasDrawn = event.pointerType === "mouse" && event.button === 0;
      if (hasDrawn) this.stroke(event, at, [row, column], toggled());
    };
    cell.onclick = (event) => {
      if (hasDrawn && event.detail > 0) return;
      this.paint(at, [row, column], toggled());
      this.onDraw(this.grids);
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

  /** Only cells that are in sight on the pointer's way count. The stroke is one change. */
  private stroke(press: PointerEvent, at: number, [row, column]: Cell, value: number): void {
    const cell = press.currentTarget as HTMLElement;
    const { width } = cell.getBoundingClientRect();
    let last = press;
    this.paint(at, [row, column], value);
    cell.setPointerCapture(press.pointerId);
    cell.onpointermove = (next) => {
      // A fast mouse is several cells further with each event.
      const [across, down] = [next.clientX - last.clientX, next.clientY - last.clientY];
      const steps = Math.ceil(Math.hypot(across, down) / (width / 4));
      const crossed = new Set<Element | null>();
      for (let step = 1; step <= steps; step++) {
        const [x, y] = [last.clientX + (across * step) / steps, last.clientY + (down * step) / steps];
        crossed.add(document.elementFromPoint(x, y));
      }
      this.cells[at]?.forEach((cells, row) =>
        cells.forEach((it, column) => crossed.has(it) && this.paint(at, [row, column], value)),
      );
      last = next;
    };
    cell.onlostpointercapture = () => {
      cell.onpointermove = cell.onlostpointercapture = null;
      this.onDraw(this.grids);
    };
  }
}
