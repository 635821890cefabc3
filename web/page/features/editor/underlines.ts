import { setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import type { Place } from "../../../generated/moonlens.js";
import { canMake, labelOf, makeEdit } from "../../core/state/hints.ts";
import type { Mark } from "../../core/state/problems.ts";
import { span } from "./position.ts";

export function underline(view: EditorView, marks: Mark[]): void {
  const diagnostics = marks.map(({ place, edit, ...mark }) => ({
    ...mark,
    ...visibleSpan(view, place),
    actions: edit && canMake(edit) ? [{ name: labelOf(edit), apply: () => makeEdit(edit) }] : [],
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** An error at the end of the file has no text to underline, so it takes the last word. */
function visibleSpan(view: EditorView, place: Place) {
  const { from, to } = span(view, place);
  if (from < to) return { from, to };
  const end = view.state.sliceDoc(0, to).trimEnd().length;
  return { from: view.state.wordAt(end)?.from ?? Math.max(end - 1, 0), to: end };
}
