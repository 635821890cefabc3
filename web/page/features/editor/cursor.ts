// Tells the stage which line the cursor is on.

import { ViewPlugin } from "@codemirror/view";
import { cursorLine } from "../../core/state/cursor.ts";
import { activePath } from "../../core/state/workspace.ts";

export const cursorReport = ViewPlugin.define(() => ({
  update({ view, state }) {
    const [file, line] = [activePath.peek(), state.doc.lineAt(state.selection.main.head).number];
    const last = cursorLine.peek();
    if (!view.hasFocus) cursorLine.value = null;
    else if (last?.file !== file || last.line !== line) cursorLine.value = { file, line };
  },
  destroy() {
    cursorLine.value = null;
  },
}));
