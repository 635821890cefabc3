// A hint's words in the page's language, and making the edit that it offers.

import type { ConsoleEntry, EditView } from "../../generated/moonlens.js";
import { translated } from "../state/language.ts";
import { notifyOfError } from "../state/notices.ts";
import { addFiles, bytesOf, openTab, project, undoably, writeFile } from "../state/workspace.ts";
import { text } from "./strings.ts";

export function messageOf(entry: ConsoleEntry): string {
  return translated({ en: entry.text, zh: entry.hint?.chinese ?? entry.text });
}

export function labelOf({ label: [en, zh] }: EditView): string {
  return translated({ en, zh });
}

export function makeEdit({ changes, files }: EditView): void {
  const path = changes[0]?.[0].file;
  if (path === undefined) return;
  const encode = (source: string) => new TextEncoder().encode(source);
  // Places count a line break as one unit, as the editor does.
  const source = new TextDecoder().decode(bytesOf(project.value, path)).replaceAll("\r\n", "\n");
  const edited = changes.reduceRight(
    (rest, [{ from, to }, insert]) => rest.slice(0, from) + insert + rest.slice(to),
    source,
  );
  try {
    undoably(text.edited, () => {
      if (files.length > 0)
        addFiles(files.map(([name, content]) => ({ path: name, bytes: encode(content) })));
      writeFile(path, encode(edited));
      openTab(path);
    });
  } catch (error) {
    notifyOfError(error);
  }
}
