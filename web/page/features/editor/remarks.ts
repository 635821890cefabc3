// A few words beside the cursor, which go at the next key or click.

import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, showTooltip, type Tooltip } from "@codemirror/view";

const say = StateEffect.define<string>();

export const remarks = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, docChanged, selection, newSelection }) {
    const textContent = effects.find((effect) => effect.is(say))?.value;
    if (!textContent) return docChanged || selection ? null : shown;
    const dom = Object.assign(document.createElement("p"), { className: "cm-remark", textContent });
    return { pos: newSelection.main.head, above: true, create: () => ({ dom }) };
  },
  provide: (field) => showTooltip.from(field),
});

export function remark(view: EditorView, words: string): void {
  view.dispatch({ effects: [say.of(words), EditorView.announce.of(words)] });
}
