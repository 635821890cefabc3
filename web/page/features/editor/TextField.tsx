import { EditorView } from "@codemirror/view";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { changesBetween } from "../../core/base/changes.ts";
import type { CodeFieldProps } from "../../core/ui/codeField.ts";
import { basics } from "./basics.ts";
import { lua } from "./lua.ts";
import { text } from "./strings.ts";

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
        basics,
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-describedby": helpId,
          tabindex: "0",
        }),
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
