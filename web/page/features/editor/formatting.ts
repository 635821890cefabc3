// Formats the file on show. StyLua runs in a worker of its own, which is fetched when first needed.

import { isolateHistory } from "@codemirror/commands";
import type { ChangeSpec } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { syntaxProblem } from "../../../generated/moonlens.js";
import type { Formatted } from "../../../worker/formatter.worker.ts";
import { narrowed } from "../../core/base/changes.ts";
import { translated } from "../../core/base/language.ts";
import { strings } from "../../core/base/strings.ts";
import { wasmReady } from "../../core/base/wasm.ts";
import { type Notice, notice, notify } from "../../core/state/notices.ts";
import { reveal } from "../../core/state/playback/reveal.ts";
import { activeFile, project } from "../../core/state/workspace.ts";
import { remark } from "./remarks.ts";

const text = translated({
  en: {
    working: "Formatting…",
    done: "Formatted.",
    unchanged: "This file is already formatted.",
    readOnly: "This file is read-only, so it cannot be formatted.",
    outdated: "The file changed while it was being formatted. Try again.",
    broken: (cause: string) => `Formatting needs a file that compiles. ${cause}`,
    refused: (cause: string) => `StyLua could not format this file, so it is unchanged. ${cause}`,
    unfetched: "The formatter could not be downloaded. Check the connection, and try again.",
  },
  zh: {
    working: "正在格式化…",
    done: "已格式化。",
    unchanged: "这个文件的格式已经很整齐。",
    readOnly: "这个文件是只读的，不能格式化。",
    outdated: "格式化期间文件有了改动，请再试一次。",
    broken: (cause) => `文件有语法错误，无法格式化。${cause}`,
    refused: (cause) => `StyLua 无法格式化这个文件，文件没有改动。${cause}`,
    unfetched: "无法下载格式化工具。请检查网络后再试。",
  },
});

/** What a formatter adds and removes: space, quotes and their escapes, brackets and separators. */
const LAYOUT = /[\s"'\\(),;]*/y;
const SLOW_AFTER_MS = 400;

let cancel: (() => void) | undefined;
let shown: Notice | undefined;

export async function format(view: EditorView): Promise<void> {
  await wasmReady;
  const [file, { doc, readOnly }] = [activeFile.value, view.state];
  if (!file || readOnly) return remark(view, text.readOnly);
  tell(undefined);
  // Lua's own words for a mistake are the ones that the console gives, and clearer than StyLua's.
  const problem = syntaxProblem({ ...project.value, files: [file], main: file.path });
  if (problem?.place) reveal(problem.place, true);
  if (problem) return tell({ tone: "problem", text: text.broken(problem.message) });

  const before = doc.toString();
  const answer = await askStylua(before);
  if (!answer) return;
  if (answer.kind === "unfetched") return tell({ tone: "problem", text: text.unfetched });
  if (answer.kind === "refused") return tell({ tone: "problem", text: text.refused(answer.cause) });
  if (view.state.doc !== doc || activeFile.value?.bytes !== file.bytes)
    return tell({ tone: "problem", text: text.outdated });
  if (answer.text === before) return remark(view, text.unchanged);
  const changes = layoutChanges(before, answer.text);
  view.dispatch({ changes, annotations: isolateHistory.of("full"), scrollIntoView: true });
  remark(view, text.done);
}

/** Shows a notice, or else takes away the last of ours. */
function tell(next: Notice | undefined): void {
  if (next || notice.value === shown) notify(next ?? null);
  shown = next;
}

/** Gives nothing if the user gives up first, or asks again. */
function askStylua(source: string): Promise<Formatted | undefined> {
  cancel?.();
  const worker = new Worker(new URL("../../../worker/formatter.worker.ts", import.meta.url), {
    type: "module",
  });
  return new Promise((resolve) => {
    const action = { label: strings.cancel, act: () => finish(undefined) };
    const slow = setTimeout(tell, SLOW_AFTER_MS, { tone: "working", text: text.working, action });
    function finish(answer: Formatted | undefined): void {
      clearTimeout(slow);
      worker.terminate();
      cancel = undefined;
      tell(undefined);
      resolve(answer);
    }
    cancel = action.act;
    worker.onmessage = ({ data }: MessageEvent<Formatted>) => finish(data);
    worker.onerror = () => finish({ kind: "unfetched" });
    worker.postMessage(source);
  });
}

/**
 * Changes that touch only the layout, so that the cursor and breakpoints stay with their code even
 * when every line is new. From any other difference on, the rest is replaced whole.
 */
function layoutChanges(before: string, after: string): ChangeSpec[] {
  const layoutAt = (source: string, offset: number) => {
    LAYOUT.lastIndex = offset;
    return LAYOUT.exec(source)?.[0] ?? "";
  };
  const changes: ChangeSpec[] = [];
  let [from, next] = [0, 0];
  while (from < before.length) {
    const old = layoutAt(before, from);
    let insert = layoutAt(after, next);
    // `.5` becomes `0.5`.
    if (before[from + old.length] === "." && after[next + insert.length] === "0") insert += "0";
    if (old !== insert) changes.push(narrowed({ from, old, insert }));
    [from, next] = [from + old.length, next + insert.length];
    if (from === before.length || before[from] !== after[next]) break;
    [from, next] = [from + 1, next + 1];
  }
  return [...changes, { from, to: before.length, insert: after.slice(next) }];
}
