import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "./sandbox/protocol.js";

export interface EditorListener {
  label: string;
  onEdit(text: string): void;
  /** After an edit that brought in most of the text at once. */
  onPaste(before: string): void;
  onSubmit(): void;
}

/** Lines by number, under the class that each gets. */
export type MarkedLines = Partial<Record<"current" | "faulty", number | null>>;

const setMarks = StateEffect.define<MarkedLines>();

/** An edit clears them. */
const marks = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, docChanged, newDoc }) {
    const lines = effects.find((effect) => effect.is(setMarks))?.value as MarkedLines | undefined;
    if (!lines) return docChanged ? Decoration.none : old;
    const ranges = Object.entries(lines).flatMap(([name, line]) =>
      line && line <= newDoc.lines ? Decoration.line({ class: name }).range(newDoc.line(line).from) : [],
    );
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage, cpp: cppLanguage };

/** A phone's keyboard pastes as if by typing, so this goes by the size of the edit. */
function isPaste({ transactions, changes, state }: ViewUpdate): boolean {
  let inserted = 0;
  changes.iterChangedRanges((_, __, from, to) => {
    inserted = Math.max(inserted, to - from);
  });
  return transactions.some((made) => made.isUserEvent("input")) && inserted > Math.max(20, state.doc.length / 2);
}

export class Editor {
  readonly #view: EditorView;
  readonly #listener: EditorListener;

  constructor(parent: HTMLElement, listener: EditorListener) {
    this.#view = new EditorView({ parent });
    this.#listener = listener;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  open(doc: string, language: Language): void {
    const { label, onEdit, onPaste, onSubmit } = this.#listener;
    const submit = (): boolean => {
      onSubmit();
      return true;
    };
    // The caret is at the end of a pasted program, where a phone would show only the ends of its lines.
    const pasted = (before: string): void => {
      onPaste(before);
      this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
    };
    const extensions = [
      GRAMMARS[language],
      indentUnit.of(language === "javascript" ? "  " : "    "),
      lineNumbers(),
      marks,
      history(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run: submit }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "keys", tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) onEdit(this.text);
        // The editor takes no changes while it reports one.
        if (isPaste(update)) queueMicrotask(() => pasted(update.startState.doc.toString()));
      }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** As an edit, which can be undone. */
  replace(insert: string): void {
    if (insert !== this.text) this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** Brings the current line into the editor's sight, but never scrolls the page or moves from under the caret. */
  mark(lines: MarkedLines): void {
    const view = this.#view;
    view.dispatch({ effects: setMarks.of(lines) });
    if (!lines.current || lines.current > view.state.doc.lines || view.hasFocus) return;
    const { top, bottom, height } = view.lineBlockAt(view.state.doc.line(lines.current).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom + height > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  selectLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }
}
