// Marks the expression at which the program is paused.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Place } from "../../../generated/moonlens.js";

type Position = { from: number; to: number; isStatement: boolean };

export const setPosition = StateEffect.define<Position | null>();

const line = Decoration.line({ class: "cm-position-line" });
const expression = Decoration.mark({ class: "cm-position" });

export const positionMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(setPosition));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { from, to } = effect.value;
    const first = newDoc.lineAt(from);
    // A statement may hold a whole function, none of which is about to run.
    const end = effect.value.isStatement ? Math.min(to, first.to) : to;
    const ranges = [line.range(first.from)];
    return Decoration.set(from < end ? [...ranges, expression.range(from, end)] : ranges);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** As much of a place as the editor's text has. */
export function span(view: EditorView, { from, to }: Place) {
  const { length } = view.state.doc;
  return { from: Math.min(from, length), to: Math.min(to, length) };
}
