// A hint's words in the page's language, and making the edit that it offers.

import type { ConsoleEntry, EditView } from "../../generated/moonlens.js";
import { decodeExactly, encodeLike } from "../editor/encoding.ts";
import { translated } from "../state/language.ts";
import { notifyOfError } from "../state/notices.ts";
import { reveal } from "../state/playback.ts";
import { addFiles, bytesOf, project, undoably, writeFile } from "../state/workspace.ts";
import { text } from "./strings.ts";

export function messageOf(entry: ConsoleEntry): string {
  return translated({ en: entry.text, zh: entry.hint?.chinese ?? entry.text });
}

export function labelOf({ label: [en, zh] }: EditView): string {
  return translated({ en, zh });
}

/** A file that is not UTF-8 is read-only, to a hint too. */
export function canMake({ changes }: EditView): boolean {
  const bytes = changes[0] && bytesOf(project.value, changes[0][0].file);
  return bytes !== undefined && decodeExactly(bytes, "utf-8") !== undefined;
}

export function makeEdit({ changes, files }: EditView): void {
  if (!changes[0]) return;
  const [first, inserted] = changes[0];
  const path = first.file;
  const bytes = bytesOf(project.value, path);
  if (!bytes) return;
  const encode = (source: string) => new TextEncoder().encode(source);
  // Places count a line break as one unit, as the editor does.
  const source = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  const edited = changes.reduceRight(
    (rest, [{ from, to }, insert]) => rest.slice(0, from) + insert + rest.slice(to),
    source,
  );
  try {
    undoably(text.edited, () => {
      if (files.length > 0)
        addFiles(files.map(([name, content]) => ({ path: name, bytes: encode(content) })));
      writeFile(path, encodeLike(bytes, edited));
      // With the focus in the editor, Ctrl+Z takes the edit back.
      const end = first.from + inserted.length;
      reveal({ ...first, from: end, to: end }, true);
    });
  } catch (error) {
    notifyOfError(error);
  }
}
