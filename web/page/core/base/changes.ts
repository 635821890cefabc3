import { diffLines } from "diff";

/** Texts that differ in more lines are not worth the time that it takes to compare them. */
const MAX_CHANGED_LINES = 500;

type Change = { from: number; to: number; insert: string };
type Replacement = { from: number; old: string; insert: string };

/** Small changes that make `before` into `after`, so that the cursor and breakpoints stay put. */
export function changesBetween(before: string, after: string): Change[] {
  const runs = diffLines(before, after, { maxEditLength: MAX_CHANGED_LINES });
  if (!runs) return [narrowed({ from: 0, old: before, insert: after })];

  const replacements: Replacement[] = [];
  let offset = 0;
  let current: Replacement | undefined;
  for (const { value, added, removed } of runs) {
    if (added || removed) {
      if (!current) {
        current = { from: offset, old: "", insert: "" };
        replacements.push(current);
      }
      current[added ? "insert" : "old"] += value;
    } else current = undefined;
    if (!added) offset += value.length;
  }
  return replacements.map(narrowed);
}

/** Leaves out what the old and the new text begin and end with alike. */
export function narrowed({ from, old, insert }: Replacement): Change {
  const shorter = Math.min(old.length, insert.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === insert[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === insert.at(-1 - tail)) tail++;
  return {
    from: from + head,
    to: from + old.length - tail,
    insert: insert.slice(head, insert.length - tail),
  };
}
