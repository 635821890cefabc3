// Keeps each file's editor state, with its undo history and cursor, while other files are shown.
//
// The project holds the text, and much besides typing changes it: a hint's fix, a rename, an earlier
// version, Undo. None of those needs to know of the editor. When a file is shown with other bytes
// than its state has, the difference becomes one edit in that state, which Ctrl+Z takes back.

import { isolateHistory } from "@codemirror/commands";
import { highlightSelectionMatches } from "@codemirror/search";
import { Compartment, EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { EditorView, highlightActiveLine } from "@codemirror/view";
import type { File } from "../../../generated/moonlens.js";
import { decodeExactly } from "../../../text.ts";
import { changesBetween } from "../../core/base/changes.ts";
import { encodeLike } from "../../core/base/encoding.ts";
import { setComposing } from "../../core/state/playback/scheduling.ts";
import { identityOf, isScript, writeFile } from "../../core/state/workspace.ts";
import { assist } from "./assist.ts";
import { basics } from "./basics.ts";
import { breakpointGutter } from "./breakpoints.ts";
import { cursorReport } from "./cursor.ts";
import { ESCAPE_HELP_ID } from "./escape.ts";
import { literals } from "./literals.ts";
import { lua } from "./lua.ts";
import { occurrenceSearch } from "./occurrences.ts";
import { positionMark } from "./position.ts";
import { remarks } from "./remarks.ts";
import { text } from "./strings.ts";

type Document = { bytes: Uint8Array; state: EditorState; scroll?: StateEffect<unknown> };

/** A file's identity or, as a read-only text never changes, its bytes. */
type Key = File | Uint8Array;

const languageSlot = new Compartment();
const NOTHING: Extension = [];
const LUA: Extension = [lua, assist, literals];
const completionSlot = new Compartment();
const annotationSlot = new Compartment();

const common: Extension = [
  completionSlot.of(NOTHING),
  annotationSlot.of(NOTHING),
  breakpointGutter,
  occurrenceSearch,
  cursorReport,
  basics,
  highlightActiveLine(),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  EditorView.contentAttributes.of({
    "aria-label": text.editor,
    "aria-describedby": ESCAPE_HELP_ID,
    tabindex: "0",
  }),
  EditorView.domEventHandlers({
    compositionstart: () => setComposing(true),
    compositionend: () => setComposing(false),
  }),
  positionMark,
  remarks,
];

const documents = new WeakMap<Key, Document>();

export class DocumentEditor {
  readonly view: EditorView;
  /** The file whose text the view has. */
  #shown: (File & { key: Key }) | undefined;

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
    const key = readOnly ? file.bytes : identityOf(file);
    let held = this.#shown?.bytes;
    if (key !== this.#shown?.key) {
      this.#shelve();
      const { bytes, state, scroll } = documents.get(key) ?? createDocument(key, file, readOnly);
      view.setState(state);
      view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0) });
      held = bytes;
    }
    this.#shown = { ...file, key };
    if (held !== file.bytes) this.#catchUp(file.bytes);
    // A rename may have changed what kind of file it is.
    const isLua = isScript(file.path);
    this.#fill(languageSlot, isLua ? LUA : NOTHING);
    this.#fill(completionSlot, (isLua && completion) || NOTHING);
  }

  annotate(annotation = NOTHING): void {
    this.#fill(annotationSlot, annotation);
  }

  destroy(): void {
    this.#shelve();
    this.view.destroy();
  }

  #fill(slot: Compartment, extension: Extension): void {
    if (slot.get(this.view.state) !== extension)
      this.view.dispatch({ effects: slot.reconfigure(extension) });
  }

  /** Goes round `dispatch`, which would write the text back to the file that it came from. */
  #catchUp(bytes: Uint8Array): void {
    const { state } = this.view;
    const text = state.toText(new TextDecoder().decode(bytes));
    const changes = changesBetween(state.doc.toString(), text.toString());
    if (!changes[0]) return;
    // Ctrl+Z shows where the cursor was before an edit, so for a moment it goes to the change.
    const visit = state.update({ selection: { anchor: changes[0].from } });
    const edit = visit.state.update({
      changes,
      selection: state.selection.map(state.changes(changes)),
      annotations: isolateHistory.of("full"),
    });
    this.view.update([visit, edit]);
  }

  #shelve(): void {
    if (!this.#shown) return;
    const { key, bytes } = this.#shown;
    documents.set(key, { bytes, state: this.view.state, scroll: this.view.scrollSnapshot() });
  }

  #save(): void {
    const shown = this.#shown;
    if (!shown) return;
    shown.bytes = encodeLike(shown.bytes, this.view.state.doc);
    writeFile(shown.path, shown.bytes);
  }
}

/** It starts from the file's first text, so that a change made before it was shown can be undone. */
function createDocument(key: Key, file: File, readOnly: boolean): Document {
  const first = key instanceof Uint8Array ? key : key.bytes;
  const bytes = decodeExactly(first, "utf-8") === undefined ? file.bytes : first;
  const language = languageSlot.of(isScript(file.path) ? LUA : NOTHING);
  const extensions = [common, language, EditorState.readOnly.of(readOnly)];
  return { bytes, state: EditorState.create({ doc: new TextDecoder().decode(bytes), extensions }) };
}
