// What the dialog that goes to a file or a function offers for the letters typed.

import type { Place } from "../../../generated/moonlens.js";
import { editorText, startOfLine } from "../../../text.ts";
import type { Questions } from "../../../worker/finder/protocol.ts";
import { bestFirst, functionName, rankerOf } from "../../core/base/ranking.ts";
import { reveal } from "../../core/state/playback/reveal.ts";
import {
  activeFile,
  activePath,
  baseName,
  bytesOf,
  isScript,
  openTab,
  project,
  tabs,
} from "../../core/state/workspace.ts";
import { focusCode } from "./focus.ts";

export type Functions = ReturnType<Questions["functions"]>;

/** A function, or else a file and perhaps a line of it. */
export type Choice = Functions[number] | { path: string; line?: number };

const MAX_CHOICES = 60;
/** Among names that fit alike, a script comes before an image, and a file before a function. */
const ASSET_PENALTY = 0.5;
const FUNCTION_PENALTY = 0.75;

export function choicesFor(typed: string, functions: Functions): Choice[] {
  const [, at = "", name = "", line] =
    /^(@?)(.*?)(?::(\d+):?)?$/s.exec(typed.normalize("NFKC").trim()) ?? [];
  const active = activePath.value;
  const paths = project.value.files.map((file) => file.path);
  if (!name) {
    if (line) return [{ path: active, line: Number(line) }];
    const own = functions.filter(({ path }) => path === active);
    if (at) return own.length > 0 ? own : functions.slice(0, MAX_CHOICES);
    // The other open files come first, so that Enter alone goes back to one.
    const likely = [...tabs.value.toReversed(), ...paths.filter(isScript), ...paths];
    const others = [...new Set(likely)].filter((path) => path !== active);
    return [...others.slice(0, MAX_CHOICES), active].map((path) => ({ path }));
  }

  const [ofFile, ofFunction] = [rankerOf(name, baseName), rankerOf(name, functionName)];
  const files = at ? [] : paths.map((path) => ({ path, line: line ? Number(line) : undefined }));
  const rankOf = (choice: Choice) => {
    const [rank, penalty] =
      "name" in choice
        ? [ofFunction(choice.name), FUNCTION_PENALTY]
        : [ofFile(choice.path), isScript(choice.path) ? 0 : ASSET_PENALTY];
    return rank === undefined ? undefined : rank + penalty;
  };
  // The sort is stable, so of two equal names this file's comes first.
  const near = functions.toSorted((a, b) => Number(b.path === active) - Number(a.path === active));
  return bestFirst<Choice>([...files, ...(line ? [] : near)], rankOf).slice(0, MAX_CHOICES);
}

export function goTo(choice: Choice): void {
  const { path, line } = choice;
  if (line === undefined) {
    openTab(path);
    focusCode();
    return;
  }
  const range = "range" in choice ? choice.range : rangeAtLine(path, line);
  reveal({ file: path, line, ...range, framework: false }, true);
}

function rangeAtLine(path: string, line: number): Pick<Place, "from" | "to"> {
  const bytes =
    activeFile.value?.path === path ? activeFile.value.bytes : bytesOf(project.value, path);
  const from = startOfLine(editorText(bytes ?? new Uint8Array()), line);
  return { from, to: from };
}
