// Hover and go to definition. The worker answers both from the last run.

import { syntaxTree } from "@codemirror/language";
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { render } from "preact";
import type { Explanation, Place } from "../../../generated/moonlens.js";
import { query } from "../../core/state/playback/requests.ts";
import { reveal } from "../../core/state/playback/reveal.ts";
import { activePath } from "../../core/state/workspace.ts";
import { ExplanationCard } from "./ExplanationCard.tsx";
import { remark } from "./remarks.ts";
import { text } from "./strings.ts";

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

/** Goes to the definition of the name at a position, or to the module that the string there loads. */
export function goToDefinition(view: EditorView, position = view.state.selection.main.head): true {
  definitionAt(view.state, position).then((found) => {
    if (typeof found === "string") remark(view, found);
    else reveal(found, true);
  });
  return true;
}

/** A place, or else why there is none. */
async function definitionAt(state: EditorState, position: number): Promise<Place | string> {
  const module = await query("requiredAt", activePath.value, state.doc.toString(), position);
  if (module) return module.kind === "file" ? module.place : text.module[module.kind](module.name);
  return (await explainAt(state, position))?.explanation.definition ?? text.noDefinition;
}

export const assist: Extension = [
  hover,
  Prec.high(
    keymap.of([
      { key: "F12", run: (view) => goToDefinition(view) },
      { key: "Mod-b", run: (view) => goToDefinition(view) },
    ]),
  ),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const position = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
      return position !== null && event.button === 0 && goToDefinition(view, position);
    },
  }),
];
