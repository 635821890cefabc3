// Breakpoints in the editor's margin.

import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { EditorView, GutterMarker, gutter, keymap, ViewPlugin } from "@codemirror/view";
import { breakpoints } from "../../core/state/playback/run.ts";
import { activePath } from "../../core/state/workspace.ts";
import { text } from "./strings.ts";

class Dot extends GutterMarker {
  override toDOM(): Node {
    return Object.assign(document.createElement("div"), {
      className: "cm-breakpoint",
      title: text.breakpoint,
    });
  }
}

const dot = new Dot();
/** Sets or clears the breakpoint of the line that holds a position. */
const toggle = StateEffect.define<number>();

const dots = StateField.define<RangeSet<Dot>>({
  create: () => RangeSet.empty,
  update(before, { changes, effects, newDoc }) {
    const starts = new Set<number>();
    for (const at = before.iter(); at.value; at.next()) {
      starts.add(newDoc.lineAt(changes.mapPos(at.from, 1)).from);
    }
    for (const effect of effects.filter((effect) => effect.is(toggle))) {
      const { from } = newDoc.lineAt(effect.value);
      if (!starts.delete(from)) starts.add(from);
    }
    return RangeSet.of(
      Array.from(starts, (start) => dot.range(start)),
      true,
    );
  },
});

function publish(state: EditorState): void {
  const file = activePath.peek();
  const all = breakpoints.peek().filter((breakpoint) => breakpoint.file !== file);
  for (const at = state.field(dots).iter(); at.value; at.next()) {
    all.push({ file, line: state.doc.lineAt(at.from).number });
  }
  if (JSON.stringify(all) !== JSON.stringify(breakpoints.peek())) breakpoints.value = all;
}

function toggleAt(view: EditorView, position: number): boolean {
  view.dispatch({ effects: toggle.of(position) });
  return true;
}

export const breakpointGutter: Extension = [
  dots,
  gutter({
    class: "cm-breakpoints",
    markers: (view) => view.state.field(dots),
    renderEmptyElements: true,
    domEventHandlers: { mousedown: (view, line) => toggleAt(view, line.from) },
  }),
  ViewPlugin.define(({ state }) => {
    publish(state);
    return { update: (update) => publish(update.state) };
  }),
  keymap.of([{ key: "F9", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
  EditorView.theme({
    ".cm-breakpoints .cm-gutterElement": {
      display: "grid",
      placeItems: "center",
      width: "1rem",
      cursor: "pointer",
    },
    ".cm-breakpoint, .cm-breakpoints .cm-gutterElement:empty:hover::before": {
      content: '""',
      width: "0.625rem",
      height: "0.625rem",
      borderRadius: "50%",
      background: "var(--error)",
    },
    ".cm-breakpoints .cm-gutterElement:empty:hover::before": { opacity: 0.35 },
  }),
];
