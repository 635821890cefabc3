// The list of names that may stand at the cursor. The worker makes it from the last run.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  completionStatus,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { query } from "../../core/state/playback/requests.ts";
import { activePath } from "../../core/state/workspace.ts";
import { card, explain, isCode } from "./assist.ts";
import { textBefore } from "./context.ts";
import { leave } from "./escape.ts";
import { LETTER, LETTER_OR_DIGIT, NAME } from "./names.ts";
import { suggestInString } from "./stringCompletion.ts";

/** Where a name is being made up, so that no existing one is wanted. */
const NEW_NAME =
  /\b(local|for|function)\s+[\p{L}\w\s,]*$|\bfunction\s+[\p{L}\w.]+[.:][\p{L}\w]*$|\bfunction\b[^()]*\([^)]*$/u;
const INVITATION = new RegExp(`((?<!${LETTER_OR_DIGIT})${NAME}|(${LETTER}|\\))\\d*[.:])$`, "u");
const LAST_WORD = new RegExp(`${LETTER_OR_DIGIT}*$`, "u");
const ONE_WORD = new RegExp(`^${LETTER_OR_DIGIT}*$`, "u");

/** How far back from the cursor the text is looked at. */
const MAX_LOOK_BACK = 250;

/** One source serves both, because Tab takes nothing while any source is waiting for the worker. */
function suggest(context: CompletionContext): Promise<CompletionResult | null> {
  return isCode(context.state, context.pos) ? suggestName(context) : suggestInString(context);
}

async function suggestName(context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  // `context.matchBefore` would drop the `u` flag.
  const before = state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - MAX_LOOK_BACK), pos);
  const typed = LAST_WORD.exec(before)?.[0] ?? "";
  const isInvited = INVITATION.test(before) && !NEW_NAME.test(before);
  if (!explicit && !isInvited) return null;

  const stem = textBefore(state, pos - typed.length);
  const suggestions = await query("complete", activePath.value, stem + typed);
  // After a whole name, Enter must still start a new line.
  const isWanted = (word: string) => explicit || suggestions.every(({ name }) => name !== word);
  if (!isWanted(typed)) return null;
  return {
    from: pos - typed.length,
    // Typing on narrows the list at once. While it waited for the worker, Tab could not take from it.
    validFor: (word) => ONE_WORD.test(word) && isWanted(word),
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

export const completion: Extension = [
  Prec.highest(
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      // Escape first closes the list, but suggestions that have yet to appear do not count.
      { key: "Escape", run: (view) => completionStatus(view.state) === "pending" && leave(view) },
    ]),
  ),
  autocompletion({ override: [suggest], icons: false, interactionDelay: 0 }),
];
