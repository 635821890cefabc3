// Tab indents, so Escape is the way out of the editor. It puts the focus on the frame around the
// text, from where Tab and Shift+Tab pass the text by, and Enter goes back in.

import { type EditorView, keymap } from "@codemirror/view";

/** The element that tells a screen reader so. */
export const ESCAPE_HELP_ID = "editor-escape-help";

export const escapeKey = keymap.of([{ key: "Escape", run: leave }]);

export function leave(view: EditorView): boolean {
  const frame = view.dom.parentElement;
  if (!frame) return false;
  const outside = new AbortController();
  const { signal } = outside;

  function goBackIn(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    view.focus();
  }

  function restore(): void {
    outside.abort();
    view.contentDOM.tabIndex = 0;
  }

  view.contentDOM.tabIndex = -1;
  frame.focus();
  frame.addEventListener("keydown", goBackIn, { signal });
  frame.addEventListener("blur", restore, { signal });
  return true;
}
