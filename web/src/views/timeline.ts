// The texts that Explore has had for one problem, to undo and redo. They outlast a reload, as for another language.
import { store, stored } from "../settings";

const MOST_STORED = 20;

export type Way = "undo" | "redo";

const KEYS: Record<Way, string> = { undo: "replaced", redo: "undone" };

const byProblem = (way: Way): Record<string, string[]> => JSON.parse(stored("sessionStorage", KEYS[way]) ?? "{}");

/** The way that a shortcut asks for. With a Korean layout, only the key's place tells its letter. */
export function wayOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Way | null {
  if (!ctrlKey && !metaKey) return null;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return letter === "Y" ? "redo" : null;
}

export class Timeline {
  private readonly texts: Record<Way, string[]>;
  private isTyping = false;

  constructor(
    private readonly problem: string,
    private current: string,
  ) {
    this.texts = { undo: byProblem("undo")[problem] ?? [], redo: byProblem("redo")[problem] ?? [] };
  }

  /** A run of typing is one step. */
  add(text: string, isTyped: boolean): void {
    if (text === this.current) return;
    if (!isTyped || !this.isTyping) this.texts.undo.push(this.current);
    this.texts.redo = [];
    this.settle(text, isTyped);
  }

  can(way: Way): boolean {
    return this.texts[way].length > 0;
  }

  go(way: Way): string {
    const text = this.texts[way].pop();
    if (text === undefined) return this.current;
    this.texts[way === "undo" ? "redo" : "undo"].push(this.current);
    this.settle(text, false);
    return text;
  }

  private settle(text: string, isTyped: boolean): void {
    [this.current, this.isTyping] = [text, isTyped];
    for (const way of ["undo", "redo"] as const) {
      const all = { ...byProblem(way), [this.problem]: this.texts[way].slice(-MOST_STORED) };
      store("sessionStorage", KEYS[way], JSON.stringify(all));
    }
  }
}
