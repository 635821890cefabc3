// Keeps each file's editor state, with its undo history and cursor, while other files are shown.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension, type StateEffect } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { File } from "../../generated/moonlens.js";
import { setComposing } from "../state/playback.ts";
import { isScript, writeFile } from "../state/workspace.ts";
import { strings } from "../strings.ts";
import { lensInEditor } from "../time/editor.ts";
import { assist } from "./assist.ts";
import { encodeLike } from "./encoding.ts";
import { WAY_OUT_ID, wayOut } from "./leaving.ts";
import { lua } from "./lua.ts";
import { positionMark } from "./position.ts";
import { text } from "./strings.ts";
import { theme } from "./theme.ts";

type Document = { state: EditorState; scroll?: StateEffect<unknown> };

const completionSlot = new Compartment();

const common: Extension = [
  completionSlot.of([]),
  lensInEditor,
  lineNumbers(),
  EditorView.lineWrapping,
  highlightActiveLine(),
  highlightSpecialChars(),
  history(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  search({ top: true }),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  EditorState.phrases.of(text.phrases),
  keymap.of(searchKeymap),
  wayOut,
  // Ctrl+Enter belongs to the page, which runs the program wherever the focus is.
  keymap.of([
    ...defaultKeymap.filter((binding) => binding.key !== "Mod-Enter"),
    ...historyKeymap,
    indentWithTab,
  ]),
  EditorView.contentAttributes.of({
    "aria-label": strings.files.editor,
    "aria-describedby": WAY_OUT_ID,
    tabindex: "0",
  }),
  EditorView.domEventHandlers({
    compositionstart: () => setComposing(true),
    compositionend: () => setComposing(false),
  }),
  positionMark,
  theme,
];

/** Found by the bytes that they hold, so a renamed file keeps its own and a replaced one does not. */
const documents = new WeakMap<Uint8Array, Document>();

export class DocumentEditor {
  readonly view: EditorView;
  #file: File | undefined;

  constructor(parent: HTMLElement) {
    this.view = new EditorView({
      parent,
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        if (transactions.some((transaction) => transaction.docChanged)) this.#save();
      },
    });
  }

  /** `completion` is for scripts, and may come after the file has been shown. */
  show(file: File, readOnly: boolean, completion: Extension | undefined): void {
    const { view } = this;
    if (file.bytes !== this.#file?.bytes) {
      this.#shelve();
      const { state, scroll } = documents.get(file.bytes) ?? { state: createState(file, readOnly) };
      view.setState(state);
      view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0) });
    }
    this.#file = file;
    if (completion && isScript(file.path) && completionSlot.get(view.state) !== completion) {
      view.dispatch({ effects: completionSlot.reconfigure(completion) });
    }
  }

  destroy(): void {
    this.#shelve();
    this.view.destroy();
  }

  #shelve(): void {
    const { view } = this;
    if (this.#file)
      documents.set(this.#file.bytes, { state: view.state, scroll: view.scrollSnapshot() });
  }

  #save(): void {
    if (!this.#file) return;
    const { path, bytes } = this.#file;
    this.#file = { path, bytes: encodeLike(bytes, this.view.state.doc.toString()) };
    writeFile(path, this.#file.bytes);
  }
}

function createState({ path, bytes }: File, readOnly: boolean): EditorState {
  return EditorState.create({
    doc: new TextDecoder().decode(bytes),
    extensions: [common, isScript(path) ? [lua, assist] : [], EditorState.readOnly.of(readOnly)],
  });
}
