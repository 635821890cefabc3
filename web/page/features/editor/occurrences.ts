import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { findOccurrences } from "../../core/state/occurrences.ts";
import { runningProject } from "../../core/state/playback/run.ts";
import { activePath, bytesOf, project } from "../../core/state/workspace.ts";
import { NAME } from "./names.ts";

const FIELD = new RegExp(`^[.:]${NAME}`, "u");

/** Where the `a.b` or `a:b` ends that has the position in its `b`, or else in its `a`. */
function endOfFieldAt(state: EditorState, position: number): number | undefined {
  const word = state.wordAt(position);
  if (!word) return undefined;
  const line = state.doc.lineAt(position);
  if (/(^|[^.:])[.:]$/.test(state.sliceDoc(line.from, word.from))) return word.to;
  const field = FIELD.exec(state.sliceDoc(word.to, line.to));
  return field ? word.to + field[0].length : undefined;
}

function findOccurrencesAt(state: EditorState, position: number): boolean {
  const file = activePath.peek();
  const end = state.selection.main.empty ? endOfFieldAt(state, position) : undefined;
  const hasRun = bytesOf(runningProject.peek(), file) === bytesOf(project.peek(), file);
  if (end && hasRun) findOccurrences(file, end);
  return false;
}

export const occurrenceSearch: Extension = [
  keymap.of([
    {
      key: "Shift-F12",
      run: ({ state }) => findOccurrencesAt(state, state.selection.main.head),
      preventDefault: true,
    },
  ]),
  EditorView.domEventHandlers({
    // The press may redraw the word, as when its colours are late, and then no `click` follows it.
    mouseup: (event, view) =>
      event.button === 0 && findOccurrencesAt(view.state, view.posAtCoords(event, false)),
  }),
];
