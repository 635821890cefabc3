// Hover and go to definition. The worker answers both from the last run.

import { syntaxTree } from "@codemirror/language";
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { render } from "preact";
import type { Explanation } from "../../../generated/moonlens.js";
import { query, reveal } from "../../core/state/playback.ts";
import { activePath } from "../../core/state/workspace.ts";
import { ExplanationCard } from "./ExplanationCard.tsx";

export function isCode(state: EditorState, position: number): boolean {
  return !/comment|string/.test(syntaxTree(state).resolveInner(position, -1).name);
}

export function explain(before: string): Promise<Explanation | null> {
  return query("explainName", activePath.value, before);
}

export function card(explanation: Explanation): HTMLElement {
  const holder = document.createElement("div");
  render(ExplanationCard({ explanation }), holder);
  return holder;
}

async function explainAt(state: EditorState, position: number) {
  const word = state.wordAt(position);
  const explanation = word && isCode(state, word.to) && (await explain(state.sliceDoc(0, word.to)));
  return explanation ? { word, explanation } : null;
}

const hover = hoverTooltip(async ({ state }, position) => {
  const found = await explainAt(state, position);
  if (!found) return null;
  const { word, explanation } = found;
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom: card(explanation) }) };
});

function goToDefinition({ state }: EditorView, position = state.selection.main.head): boolean {
  explainAt(state, position).then((found) => {
    const definition = found?.explanation.definition;
    if (definition) reveal(definition, true);
  });
  return true;
}

export const assist: Extension = [
  hover,
  Prec.high(
    keymap.of([
      { key: "F12", run: goToDefinition },
      { key: "Mod-b", run: goToDefinition },
    ]),
  ),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const position = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
      return position !== null && event.button === 0 && goToDefinition(view, position);
    },
  }),
];
