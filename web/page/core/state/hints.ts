// A hint's words in the page's language, and making the edit that it offers.

import type { ConsoleEntry, EditView } from "../../../generated/moonlens.js";
import { decodeExactly, editorText } from "../../../text.ts";
import { encodeLike } from "../base/encoding.ts";
import { translated } from "../base/language.ts";
import { strings } from "../base/strings.ts";
import { notifyOfError } from "./notices.ts";
import { reveal } from "./playback/reveal.ts";
import {
  bookmark,
  bytesOf,
  configure,
  insertFile,
  project,
  undoably,
  writeFile,
} from "./workspace.ts";

export function messageOf(entry: ConsoleEntry): string {
  return entry.hint ? translated(entry.hint.message) : entry.text;
}

export function labelOf({ label }: EditView): string {
  return translated(label);
}

/** A file that is not UTF-8 is read-only, to a hint too. */
export function canMake({ changes: [first] }: EditView): boolean {
  return !first || isRewritable(first[0].file);
}

export function isRewritable(path: string): boolean {
  const bytes = bytesOf(project.value, path);
  return bytes !== undefined && decodeExactly(bytes, "utf-8") !== undefined;
}

export function makeEdit({ changes, files, dialect }: EditView): void {
  const goBack = bookmark();
  try {
    undoably(
      dialect ? strings.hints.switched(strings.dialects[dialect]) : strings.hints.edited,
      () => {
        // This refuses a path that the project has, so no file is ever overwritten.
        for (const [path, source] of files)
          insertFile({ path, bytes: new TextEncoder().encode(source) });
        if (dialect) configure({ dialect });
        makeChanges(changes);
      },
    );
  } catch (error) {
    goBack();
    notifyOfError(error);
  }
}

/** Makes changes that are in one file, and in order. */
export function rewrite(changes: EditView["changes"]): void {
  const file = changes[0]?.[0].file;
  const bytes = file && bytesOf(project.value, file);
  if (!file || !bytes) return;
  // Places count a line break as one unit, as the editor does.
  const source = editorText(bytes);
  const edited = changes.reduceRight(
    (rest, [{ from, to }, insert]) => rest.slice(0, from) + insert + rest.slice(to),
    source,
  );
  writeFile(file, encodeLike(bytes, edited));
}

function makeChanges(changes: EditView["changes"]): void {
  if (!changes[0]) return;
  const [first, inserted] = changes[0];
  rewrite(changes);
  // With the focus in the editor, Ctrl+Z takes the edit back.
  const end = first.from + inserted.length;
  reveal({ ...first, from: end, to: end }, true);
}
