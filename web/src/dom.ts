// Building elements. Text only ever becomes text nodes, so nothing that a user wrote is read as markup.
import { inWords } from "./errors";
import { word } from "./settings";

type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number>;

function filled<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** For work that holds the page up. The button says so first. */
export function slowButton(label: string, work: () => void): HTMLButtonElement {
  const element = button(label, async () => {
    if (element.ariaBusy) return;
    [element.textContent, element.ariaBusy] = [word("page-working"), "true"];
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    try {
      work();
    } finally {
      [element.textContent, element.ariaBusy] = [label, null];
    }
  });
  return element;
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function select(options: [value: string, label: string][], value?: string | null): HTMLSelectElement {
  const element = html("select", {}, ...options.map(([value, label]) => html("option", { value }, label)));
  if (options.some(([own]) => own === value)) element.value = value ?? "";
  return element;
}

let fields = 0;

/** A control below its label. */
export function field(label: string, control: HTMLElement): HTMLElement {
  control.id = `field-${++fields}`;
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control);
}

/** The user may forbid the clipboard, and a page that is served without TLS has none. */
function copyByHand(text: string): void {
  const area = html("textarea", { rows: 6, readonly: "" }, text);
  const close = button("✕", () => dialog.close(), { "aria-label": word("page-close") });
  const dialog = html("dialog", {}, html("div", { class: "row" }, field(word("page-copy-by-hand"), area), close));
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  area.select();
}

export function loadFailure(error: unknown, retry: () => void): HTMLElement {
  const said = [html("p", {}, word("page-cannot-load")), html("p", { class: "hint" }, inWords(error))];
  return html("div", { class: "notice bad", role: "alert" }, ...said, button(word("page-retry"), retry));
}

export function copyButton(text: () => string, label = word("page-copy")): HTMLButtonElement {
  const element = button(label, async () => {
    const copied = text();
    try {
      await navigator.clipboard.writeText(copied);
    } catch {
      return copyByHand(copied);
    }
    element.textContent = word("page-copied");
    setTimeout(() => (element.textContent = label), 1200);
  });
  return element;
}

/** Text as it was written, which can be scrolled by keyboard. */
export function verbatim(text: string): HTMLElement {
  return html("pre", { tabindex: 0 }, text);
}

export function installAndRun(command: string): HTMLElement {
  const commands = `cargo install --path .\n${command}`;
  const copy = copyButton(() => commands);
  return html("div", {}, html("p", {}, word("page-install")), verbatim(commands), copy);
}
