import { isolateHistory } from "@codemirror/commands";
import { Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { editLive } from "../../core/state/playback/scheduling.ts";

/**
 * Gives a function that rewrites one range again and again, as a drag does. The stage follows each
 * rewrite, and Ctrl+Z takes them all back together. Any other change to the text ends it.
 */
export function rewriter(view: EditorView, from: number, to: number): (insert: string) => void {
  // The history joins neighbouring changes that are close in time.
  const time = Transaction.time.of(Date.now());
  let { doc } = view.state;
  let isFirst = true;
  return (insert) => {
    if (view.state.doc !== doc || insert === doc.sliceString(from, to)) return;
    const annotations = isFirst ? [time, isolateHistory.of("before")] : time;
    editLive(() => view.dispatch({ changes: { from, to, insert }, annotations }));
    [doc, to, isFirst] = [view.state.doc, from + insert.length, false];
  };
}
