import type { Project } from "../../../generated/moonlens.js";
import { editorText, isPlainText } from "../../../text.ts";
import { areEqual } from "../storage/drafts.ts";
import { text } from "../storage/strings.ts";
import { Difference, hunksBetween } from "./Difference.tsx";

/** Past these, a comparison would be slow and of no use. */
const MAX_FILES_SHOWN = 30;
const MAX_COMPARED_BYTES = 1024 * 1024;

const words = text.history;

type Change = { path: string; before: Uint8Array | undefined; after: Uint8Array | undefined };

/** What would turn one project into the other. */
export function Changes({ from, to }: { from: Project; to: Project }) {
  const changes = changedFiles(from, to);
  const movesSettings = settingsOf(from) !== settingsOf(to);
  const movesWalkthrough = from.walkthrough !== to.walkthrough;
  const differs = changes.length > 0 || movesSettings || movesWalkthrough;
  const hidden = changes.length - MAX_FILES_SHOWN;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="version-changes" aria-label={words.changes} tabIndex={0}>
      <h3 class="aside">{differs ? words.changes : words.same}</h3>
      {movesSettings && <p>{words.settings}</p>}
      {movesWalkthrough && <p>{words.walkthrough}</p>}
      {changes.slice(0, MAX_FILES_SHOWN).map((change) => (
        <FileChange key={change.path} {...change} />
      ))}
      {hidden > 0 && <p class="aside">{words.more(hidden)}</p>}
    </section>
  );
}

function FileChange({ path, before, after }: Change) {
  const [old, wanted] = [textOf(before), textOf(after)];
  const isText = old !== undefined && wanted !== undefined;
  const hunks = isText ? hunksBetween(old, wanted) : undefined;
  const fate = !before ? words.comesBack : !after ? words.goes : words.differs;
  return (
    <figure>
      <figcaption>
        <code>{path}</code> <span class="aside">{fate}</span>
      </figcaption>
      {hunks?.map(({ oldStart, lines }) => (
        <Difference key={oldStart} lines={lines} />
      ))}
    </figure>
  );
}

function changedFiles(from: Project, to: Project): Change[] {
  const byPath = ({ files }: Project) => new Map(files.map(({ path, bytes }) => [path, bytes]));
  const [old, wanted] = [byPath(from), byPath(to)];
  return [...new Set([...wanted.keys(), ...old.keys()])]
    .map((path) => ({ path, before: old.get(path), after: wanted.get(path) }))
    .filter(({ before, after }) => !after || !areEqual(before, after));
}

/** In an order of their own, since a project that has been through a link may have another. */
function settingsOf({ files: _, walkthrough: __, ...settings }: Project): string {
  const chosen = Object.entries(settings).filter(([, value]) => value != null);
  return JSON.stringify(chosen.sort(([a], [b]) => a.localeCompare(b)));
}

/** Whole lines, if the file is text. An absent file has none. */
function textOf(bytes: Uint8Array | undefined): string | undefined {
  if (!bytes?.length) return "";
  if (bytes.length > MAX_COMPARED_BYTES || !isPlainText(bytes)) return undefined;
  return editorText(bytes).replace(/\n?$/, "\n");
}
