import type { Project } from "../../../generated/moonlens.js";
import { editorText, isPlainText } from "../../../text.ts";
import { bytesOf, isScript } from "../../core/state/workspace.ts";
import { changesOf } from "../../core/storage/drafts.ts";
import { Difference, hunksBetween } from "../../core/ui/Difference.tsx";
import { text } from "./strings.ts";

type Props = { from: Project; to: Project };

type Change = { place: string; lines: string[] };

export function SolutionChanges(projects: Props) {
  return differencesOf(projects).map(({ place, lines }) => (
    <Difference key={place} caption={place} lines={lines} />
  ));
}

/** What would turn one project's files into the other's, each under its own file's name. */
export function differencesOf({ from, to }: Props): Change[] {
  return changesOf(from, to).flatMap(({ path }) => {
    const [own, bytes] = [bytesOf(from, path), bytesOf(to, path)];
    if (!bytes) return [{ place: text.solutionLacks(path), lines: [] }];
    if (!isScript(path) && !isPlainText(bytes)) {
      return [{ place: text.solutionHas(path), lines: [] }];
    }
    const wanted = sourceOf(bytes);
    const whole = {
      oldStart: 1,
      lines: wanted
        .trimEnd()
        .split("\n")
        .map((line) => `+${line}`),
    };
    const hunks = (own && hunksBetween(sourceOf(own), wanted)) ?? [whole];
    return hunks.map(({ oldStart, lines }) => ({ place: `${path}:${oldStart}`, lines }));
  });
}

function sourceOf(bytes: Uint8Array): string {
  return `${editorText(bytes).trimEnd()}\n`;
}
