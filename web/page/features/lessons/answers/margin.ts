// Comments under their lines in the editor. A comment names a line of the answer as it was handed
// in, and stays with that line when the reader tries an edit.

import { type EditorState, type Extension, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { diffLines } from "diff";
import type { LineComment, Project } from "../../../../generated/moonlens.js";
import { editorText } from "../../../../text.ts";
import { annotations } from "../../../core/state/annotations.ts";
import { bytesOf } from "../../../core/state/workspace.ts";

/** Texts that differ in more lines are not compared, and their line numbers stay as they are. */
const MAX_CHANGED_LINES = 500;

export type Line = Omit<LineComment, "text">;

/** Returns the way to take them out again. */
export function showInEditor(answer: Project, comments: LineComment[]): () => void {
  const files = new Set(comments.map((comment) => comment.file));
  const marginOf = (file: string) => {
    const own = comments.filter((comment) => comment.file === file && comment.text.trim());
    return margin(sourceOf(answer, file), own);
  };
  annotations.value = new Map([...files].map((file) => [file, marginOf(file)]));
  return () => {
    annotations.value = new Map();
  };
}

export function sourceOf(owner: Project, file: string): string {
  return editorText(bytesOf(owner, file) ?? new Uint8Array());
}

/** Where a line of `before` is in `after`. A line that was rewritten goes to what replaced it. */
export function followLine(before: string, after: string, line: number): number {
  const runs =
    before === after ? [] : diffLines(before, after, { maxEditLength: MAX_CHANGED_LINES });
  let [old, now] = [1, 1];
  for (const { added, removed, count } of runs ?? []) {
    if (!added && line < old + count) return removed ? now : now + line - old;
    if (!added) old += count;
    if (!removed) now += count;
  }
  return now + line - old;
}

function margin(original: string, comments: LineComment[]): Extension {
  function place({ doc }: EditorState) {
    const widgets = comments.map(({ line, text }) => {
      const now = Math.min(Math.max(followLine(original, doc.toString(), line), 1), doc.lines);
      const widget = new CommentWidget(text);
      return Decoration.widget({ widget, block: true, side: 1 }).range(doc.line(now).to);
    });
    return Decoration.set(widgets, true);
  }
  return StateField.define({
    create: place,
    update: (placed, { docChanged, state }) => (docChanged ? place(state) : placed),
    provide: (field) => EditorView.decorations.from(field),
  });
}

class CommentWidget extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: CommentWidget): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    const note = document.createElement("div");
    return Object.assign(note, { className: "line-comment", role: "note", textContent: this.text });
  }
}
