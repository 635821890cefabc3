import { cursorLine } from "../../core/state/cursor.ts";
import { lazy } from "../../core/ui/lazy.tsx";

const MadeOutlines = lazy(async () => (await import("./MadeOutlines.tsx")).MadeOutlines);

/** It lies over the stage whichever tab of the lens is in front. */
export function CursorOutlines() {
  return cursorLine.value && <MadeOutlines {...cursorLine.value} />;
}
