import { ChangeSet } from "@codemirror/state";
import { ChevronDown, ChevronRight } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { File, Place } from "../../../generated/moonlens.js";
import { editorText } from "../../../text.ts";
import type { Match, Matches } from "../../../worker/finder/protocol.ts";
import { changesBetween } from "../../core/base/changes.ts";
import { reveal } from "../../core/state/playback/reveal.ts";
import { baseName, bytesOf, project } from "../../core/state/workspace.ts";
import { RowTree, type TreeRow } from "../../core/ui/RowTree.tsx";
import { text } from "./strings.ts";

/** Matches, and the files as they were when those were found. */
export type Listing = Matches & { searched: File[] };

type Row = TreeRow & { path: string; total: number; match?: Match };

export function summaryOf({ files, isCut }: Matches): string {
  const total = files.reduce((sum, { matches }) => sum + matches.length, 0);
  if (total === 0) return text.none;
  return isCut ? text.cut(total) : text.found(total, files.length);
}

export function MatchList({ listing }: { listing: Listing }) {
  const [closed, setClosed] = useState(new Set<string>());
  const [current, setCurrent] = useState<string>();
  const rows = useMemo(() => rowsOf(listing, closed), [listing, closed]);

  function press({ key, path, match }: Row) {
    if (match) {
      setCurrent(key);
      return reveal(placeOf(match, path, listing.searched), true);
    }
    const next = new Set(closed);
    if (!next.delete(path)) next.add(path);
    setClosed(next);
  }

  return (
    <RowTree class="matches" rows={rows} current={current} onPress={press}>
      {(row) => (row.match ? <MatchLine {...row.match} /> : <FileLine {...row} />)}
    </RowTree>
  );
}

function rowsOf({ files }: Matches, closed: Set<string>): Row[] {
  return files.flatMap(({ path, matches }, index) => {
    const [total, isOpen] = [matches.length, !closed.has(path)];
    const file = { path, total, key: path, title: path, level: 1, position: index + 1 };
    const lines = (isOpen ? matches : []).map((match, at) => ({
      ...file,
      key: `${path}\n${at}`,
      title: `${path}:${match.line}`,
      level: 2,
      position: at + 1,
      siblings: total,
      match,
    }));
    return [{ ...file, siblings: files.length, isOpen }, ...lines];
  });
}

/** Follows the match through whatever has been typed in its file since. */
function placeOf({ line, from, to }: Match, path: string, searched: File[]): Place {
  const then = searched.find((file) => file.path === path)?.bytes;
  const now = bytesOf(project.value, path);
  const place = { file: path, line, from, to, framework: !then };
  if (!then || !now || then === now) return place;
  const before = editorText(then);
  const changes = ChangeSet.of(changesBetween(before, editorText(now)), before.length);
  const moved = (offset: number, side: number) =>
    changes.mapPos(Math.min(offset, before.length), side);
  return { ...place, from: moved(from, 1), to: moved(to, -1) };
}

function FileLine({ path, total, isOpen }: Row) {
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  const name = baseName(path);
  return (
    <>
      <Chevron size={14} aria-hidden />
      <b class="clipped">{name}</b>
      <span class="aside clipped spacer">{path.slice(0, -name.length)}</span>
      <span class="aside">{total}</span>
    </>
  );
}

function MatchLine({ line, before, text, insert, after }: Match) {
  return (
    <>
      <code class="clipped spacer">
        {before}
        {insert === undefined ? <mark>{text}</mark> : <del>{text}</del>}
        {insert && <ins>{insert}</ins>}
        {after}
      </code>
      <span class="aside">{line}</span>
    </>
  );
}
