// The modules or images that the string at the cursor may name. The worker knows which it takes.

import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorView } from "@codemirror/view";
import { translated } from "../../core/base/language.ts";
import { query } from "../../core/state/playback/requests.ts";
import { activePath, baseName } from "../../core/state/workspace.ts";
import { textBefore } from "./context.ts";
import { imageCard } from "./imageCard.ts";

const BUILT_IN = translated({ en: "built in", zh: "内置" });

/** The rest of a name, up to its closing quote. */
const REST_OF_NAME = /^[^\s"'(),]*(?=["'])/;
const MAX_NAME_LENGTH = 250;

export async function suggestInString(
  context: CompletionContext,
): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  if (syntaxTree(state).resolveInner(pos, -1).name !== "string") return null;
  const found = await query("completeString", activePath.value, textBefore(state, pos), explicit);
  if (!found) return null;
  return {
    from: pos - found.typed.length,
    validFor: /^[^"']*$/,
    options: found.suggestions.map(({ name, source, preview }) => ({
      label: name,
      // A file's name is in the label already. A frame's sheet is not.
      detail: !source ? BUILT_IN : /\.plist$/i.test(source) ? baseName(source) : undefined,
      boost: source ? 1 : 0,
      apply: replaceName,
      info: preview ? () => imageCard(name, preview) : undefined,
    })),
  };
}

/** With the cursor inside an old name, the whole of that gives way. */
function replaceName(view: EditorView, completion: Completion, from: number, to: number): void {
  const rest = REST_OF_NAME.exec(view.state.sliceDoc(to, to + MAX_NAME_LENGTH))?.[0] ?? "";
  view.dispatch({
    ...insertCompletionText(view.state, completion.label, from, to + rest.length),
    annotations: pickedCompletion.of(completion),
  });
}
