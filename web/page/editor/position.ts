// Marks the expression at which the program is paused.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export const setPosition = StateEffect.define<{ from: number; to: number } | null>();

const line = Decoration.line({ class: "cm-position-line" });
const expression = Decoration.mark({ class: "cm-position" });

export const positionMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((effect) => effect.is(setPosition));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { from, to } = effect.value;
    const ranges = [line.range(newDoc.lineAt(from).from)];
    return Decoration.set(from < to ? [...ranges, expression.range(from, to)] : ranges);
  },
  provide: (field) => EditorView.decorations.from(field),
});
