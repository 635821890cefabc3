import { frontPane } from "../../core/state/layout.ts";
import { hovered, isPicking, NO_NODE, select, selected } from "../../core/state/nodeSelection.ts";
import { query } from "../../core/state/playback/requests.ts";
import { useQuery } from "../../core/state/queries.ts";
import { isMoving } from "./adjust.ts";
import { Mover } from "./Mover.tsx";
import { PhysicsOutlines } from "./Physics.tsx";
import { placed, shareOf } from "./stagePoints.ts";
import { text } from "./strings.ts";
import { TileOutline } from "./TileUnderPointer.tsx";
import "./overlay.css";

/** What the Nodes and Lifecycle panes draw over the stage. Its points are shares of the stage. */
export function StageOverlay() {
  const serial = hovered.value || selected.value;
  return (
    <>
      {serial !== NO_NODE && <NodeOutline serial={serial} />}
      <TileOutline />
      <PhysicsOutlines />
      {isPicking.value && <Picker />}
      {isMoving.value && <Mover />}
    </>
  );
}

function NodeOutline({ serial }: { serial: number }) {
  const outline = useQuery("nodeOutline", serial);
  if (!outline) return null;
  const { title, content, anchor, touchArea } = outline;
  const shape = [...content, ...(touchArea ?? [])];
  const corner = (axis: 0 | 1) => Math.max(0, Math.min(0.85, ...shape.map((point) => point[axis])));

  return (
    <div class="node-outline" aria-hidden>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="presentation">
        {touchArea && <polygon class="outline-touch" points={touchArea.join(" ")} />}
        <polygon class="outline-content" points={content.join(" ")} />
      </svg>
      <span class="outline-anchor" style={placed(anchor)} />
      <span
        class="outline-title"
        style={placed([corner(0), corner(1)])}
        data-inside={corner(1) < 0.08}
      >
        {title}
        {touchArea && <i>{text.touchArea}</i>}
      </span>
    </div>
  );
}

/** Lies over the canvas, so that the program is not touched. */
function Picker() {
  async function nodeUnder(event: MouseEvent): Promise<number> {
    return (await query("nodeAt", ...shareOf(event, event.currentTarget as Element))) ?? NO_NODE;
  }

  async function point(event: PointerEvent) {
    const serial = await nodeUnder(event);
    if (isPicking.value) hovered.value = serial;
  }

  async function pick(event: MouseEvent) {
    const serial = await nodeUnder(event);
    if (serial !== NO_NODE) select(serial);
    hovered.value = NO_NODE;
    isPicking.value = false;
    frontPane.value = "lens";
  }

  return (
    <button
      type="button"
      class="node-picker"
      aria-label={text.picking}
      onPointerMove={point}
      onPointerLeave={() => {
        hovered.value = NO_NODE;
      }}
      onClick={pick}
    />
  );
}
