import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { escapeKey } from "./escape.ts";
import { text } from "./strings.ts";
import { theme } from "./theme.ts";

/** What the editor of a file and that of a dialog's field have in common. */
export const basics: Extension = [
  lineNumbers(),
  EditorView.lineWrapping,
  highlightSpecialChars(),
  history(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  search({ top: true }),
  EditorState.phrases.of(text.phrases),
  keymap.of(searchKeymap),
  escapeKey,
  // Ctrl+Enter belongs to the page, which runs the program wherever the focus is.
  keymap.of([
    ...defaultKeymap.filter((binding) => binding.key !== "Mod-Enter"),
    ...historyKeymap,
    indentWithTab,
  ]),
  theme,
];
