// The code editor.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((it) => it.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Python refuses a file that mixes tabs and spaces. */
const indentation = indentUnit.compute(["doc"], ({ doc }) => (/^\t/m.test(doc.toString()) ? "\t" : "    "));

/** A paste counts only if it has replaced nearly all the text. "history" is undo or redo. */
export type Cause = "paste" | "history" | "other";

function causeOf(change: Transaction): Cause {
  if (change.isUserEvent("undo") || change.isUserEvent("redo")) return "history";
  if (!change.isUserEvent("input.paste") && !change.isUserEvent("input.drop")) return "other";
  const { doc } = change.startState;
  let kept = "";
  change.changes.iterGaps((from, _, length) => (kept += doc.sliceString(from, from + length)));
  return kept.trim().length <= doc.length / 5 ? "paste" : "other";
}

export class Editor {
  private readonly view: EditorView;
  private readonly syntax = new Compartment();

  constructor(label: string, doc: string, onChange: (cause: Cause, earlier: string) => void, onSubmit: () => void) {
    const submit = { key: "Mod-Enter", run: () => (onSubmit(), true) };
    this.view = new EditorView({
      doc,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), indentation, bracketMatching()],
        [syntaxHighlighting(classHighlighter), this.syntax.of([]), marks],
        keymap.of([submit, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of(({ docChanged, transactions, startState }) => {
          if (docChanged) onChange(causeOf(transactions[0]!), startState.doc.toString());
        }),
      ],
    });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Undo brings the old text back. */
  set text(insert: string) {
    if (insert !== this.text) this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
    this.mark(null);
  }

  setSyntax(syntax: Extension): void {
    this.view.dispatch({ effects: this.syntax.reconfigure(syntax) });
  }

  mark(lines: [first: number, last: number] | null | undefined): void {
    const { doc } = this.view.state;
    const [first, last] = lines ?? [1, 0];
    const numbers = Array.from({ length: Math.min(last, doc.lines) - first + 1 }, (_, at) => first + at);
    const starts = numbers.map((number) => doc.line(number).from);
    const marked = Decoration.set(starts.map((at) => Decoration.line({ class: "marked" }).range(at)));
    this.view.dispatch({ effects: setMarks.of(marked) });
    // Only the editor scrolls, so that the page stays with the result.
    if (starts[0] !== undefined) this.view.scrollDOM.scrollTop = this.view.lineBlockAt(starts[0]).top - 100;
  }
}
