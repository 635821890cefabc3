// Completion, hover and go to definition. The worker answers all three from the last run.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { render } from "preact";
import type { Explanation } from "../../generated/moonlens.js";
import { query, reveal } from "../state/playback.ts";
import { activePath } from "../state/workspace.ts";
import { ExplanationCard } from "./ExplanationCard.tsx";

/** Where a name is being made up, so that no existing one is wanted. */
const NEW_NAME =
  /\b(local|for|function)\s+[\w\s,]*$|\bfunction\s+[\w.]+[.:]\w*$|\bfunction\b[^()]*\([^)]*$/;

function isCode(state: EditorState, position: number): boolean {
  return !/comment|string/.test(syntaxTree(state).resolveInner(position, -1).name);
}

function explain(before: string): Promise<Explanation | null> {
  return query("explainName", activePath.value, before);
}

function card(explanation: Explanation): HTMLElement {
  const holder = document.createElement("div");
  render(ExplanationCard({ explanation }), holder);
  return holder;
}

async function suggest(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  const typed = context.matchBefore(/\w*/)?.text ?? "";
  const isInvited = context.matchBefore(/\b[A-Za-z_]\w*|[A-Za-z_)]\d*[.:]/) !== null;
  if (!isCode(state, pos) || !(explicit || (isInvited && !context.matchBefore(NEW_NAME))))
    return null;

  const stem = state.sliceDoc(0, pos - typed.length);
  const suggestions = await query("complete", activePath.value, stem + typed);
  // After a whole name, Enter must still start a new line.
  const isWanted = (word: string) => explicit || suggestions.every(({ name }) => name !== word);
  if (!isWanted(typed)) return null;
  return {
    from: stem.length,
    // Typing on narrows the list at once. While it waited for the worker, Tab could not take from it.
    validFor: (word) => /^\w*$/.test(word) && isWanted(word),
    options: suggestions.map(({ name, kind, owner, distance }) => ({
      label: name,
      type: kind,
      detail: owner,
      boost: /^_|_$/.test(name) ? -99 : -distance,
      info: async () => {
        const explanation = await explain(stem + name);
        return explanation && card(explanation);
      },
    })),
  };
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
  autocompletion({ override: [suggest], icons: false, interactionDelay: 0 }),
  hover,
  Prec.high(
    keymap.of([
      { key: "Tab", run: acceptCompletion },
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
