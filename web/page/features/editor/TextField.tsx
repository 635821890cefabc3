import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { changesBetween } from "../../core/base/changes.ts";
import type { CodeFieldProps } from "../../core/ui/codeField.ts";

import { escapeKey } from "./escape.ts";
import { lua } from "./lua.ts";
import { text } from "./strings.ts";
import { theme } from "./theme.ts";

/** A `value` that changes from outside becomes an edit, which Ctrl+Z takes back. */
export function TextField({ label, value, language = lua, onInput }: CodeFieldProps) {
  const helpId = useId();
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const report = useRef(onInput);
  report.current = onInput;

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: value,
      extensions: [
        language,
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
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-describedby": helpId,
          tabindex: "0",
        }),
        theme,
      ],
      dispatchTransactions(transactions) {
        view.update(transactions);
        if (transactions.some((it) => it.docChanged)) report.current(view.state.doc.toString());
      },
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const changes = changesBetween(view.state.doc.toString(), view.state.toText(value).toString());
    // It goes round `dispatch`, which would report the text back.
    if (changes.length > 0) view.update([view.state.update({ changes })]);
  }, [value]);

  return (
    <div class="editor" ref={parent} tabIndex={-1}>
      <p id={helpId} hidden>
        {text.escapeHelp}
      </p>
    </div>
  );
}
