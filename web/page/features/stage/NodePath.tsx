import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { NodePath as Path } from "../../../generated/moonlens.js";
import { NO_NODE, selected } from "../../core/state/nodeSelection.ts";
import { query } from "../../core/state/playback/requests.ts";
import { mode, runsStarted, view } from "../../core/state/playback/run.ts";
import { SLICES_AT_ONCE, useTurns } from "../../core/state/queries.ts";
import { text } from "./strings.ts";
import "./path.css";

/** Where the selected node has been and will be, with a dot for each frame. It shows in a pause. */
export function NodePath() {
  const isShown = selected.value !== NO_NODE && mode.value === "paused";
  return isShown ? <Track serial={selected.value} /> : null;
}

function Track({ serial }: { serial: number }) {
  const { past = [], future = [] } = usePath(serial) ?? {};
  if (past.length + future.length === 0) return null;
  const dots = (points: Path["past"]) => points.map((point) => `M${point}h0`).join("");
  return (
    <svg
      class="node-path"
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      role="img"
      aria-label={text.path}
    >
      <polyline points={[...past, ...future].join(" ")} />
      <path class="past" d={dots(past)} />
      <path class="future" d={dots(future)} />
    </svg>
  );
}

/** The last path stays until the next is known, so that a dragged number bends it without a blink. */
function usePath(serial: number): Path | undefined {
  const [path, setPath] = useState<Path>();
  const frame = useComputed(() => view.value?.frame).value;
  const inTurn = useTurns();

  useEffect(() => {
    inTurn(async () => {
      query("beginNodePath", serial);
      let found: Path | undefined;
      while (!found && mode.peek() === "paused") found = await query("nodePath", SLICES_AT_ONCE);
      setPath(found);
    });
  }, [serial, frame, runsStarted.value]);

  return path;
}
