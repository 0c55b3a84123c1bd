import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { ensureSyntaxTree, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "./sandbox/protocol.js";

export interface EditorListener {
  label: string;
  onEdit(text: string): void;
  onSubmit(): void;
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
    const { label, onEdit, onSubmit } = this.#listener;
    const submit = (): boolean => {
      onSubmit();
      return true;
    };
    const extensions = [
      language === "python" ? [pythonLanguage, indentUnit.of("    ")] : javascriptLanguage,
      lineNumbers(),
      history(),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run: submit }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "keys", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit(this.text)),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** The line of the first syntax error. JavaScript engines don't say. */
  findSyntaxError(): number | undefined {
    const { state } = this.#view;
    const cursor = ensureSyntaxTree(state, state.doc.length, 200)?.cursor();
    while (cursor?.next()) {
      if (cursor.type.isError) return state.doc.lineAt(cursor.from).number;
    }
    return undefined;
  }

  selectLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }
}
