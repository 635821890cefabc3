// An error in a frame's callback comes sixty times a second. It gets one row, with a count.

import type { ConsoleEntry, ConsolePage } from "../../../generated/moonlens.js";

/** `index` counts the run's entries, and is that of the first time. */
export type Row = { entry: ConsoleEntry; index: number; times: number };

/** So many different problems may take turns, and each still keep to its row. */
const MAX_ALTERNATING = 8;

export function rowsOf({ first, entries }: ConsolePage): Row[] {
  const rows: Row[] = [];
  // Nothing folds across a printed line, whose place among the errors may tell something.
  let sincePrint: Row[] = [];
  entries.forEach((entry, at) => {
    const same = sincePrint.find((row) => isSame(row.entry, entry));
    if (same) {
      same.times += 1;
      return;
    }
    const row = { entry, index: first + at, times: 1 };
    rows.push(row);
    sincePrint = entry.kind === "print" ? [] : [...sincePrint, row].slice(-MAX_ALTERNATING);
  });
  return rows;
}

function isSame(a: ConsoleEntry, b: ConsoleEntry): boolean {
  return (
    a.kind === b.kind &&
    a.text === b.text &&
    a.place?.file === b.place?.file &&
    a.place?.from === b.place?.from &&
    a.traceback.length === b.traceback.length &&
    a.traceback.every((level, at) => level.text === b.traceback[at]?.text)
  );
}
