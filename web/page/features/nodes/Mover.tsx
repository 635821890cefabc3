import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { frontPane } from "../../core/state/layout.ts";
import { hovered, NO_NODE, select, selected } from "../../core/state/nodeSelection.ts";
import { query } from "../../core/state/playback/requests.ts";
import { stageHeight, stageWidth } from "../../core/state/playback/run.ts";
import { Button } from "../../core/ui/Button.tsx";
import { DIRECTIONS } from "../../core/ui/keys.ts";
import { adjust, dismissExplanation, explain, isMoving, undoAdjustment } from "./adjust.ts";
import { type Point, placed, shareOf } from "./stagePoints.ts";
import { text } from "./strings.ts";

/** A press that goes no further, in the screen's pixels, is a click. */
const CLICK_SLOP = 4;
const LONG_STRIDE = 10;

/** Where the selected node was when it was taken up, and how far it has been carried, in points. */
type Ghost = { corners: Point[]; anchor: Point; shift: Point };

/**
 * Lies over the canvas, so that the program is not touched. A drag or the arrow keys carry an
 * outline of the node, and the code changes when that is put down.
 */
export function Mover() {
  const surface = useRef<HTMLButtonElement>(null);
  const [ghost, setGhost] = useState<Ghost | null>(null);
  /** The move under way. Its node is known only when the worker has answered. */
  const carry = useRef<{ shift: Point; taken: Promise<Omit<Ghost, "shift"> | null> } | null>(null);
  const press = useRef<PointerEvent | null>(null);

  useLayoutEffect(() => surface.current?.focus(), []);

  async function takeUp(serial: number | null) {
    const outline = serial && (await query("nodeOutline", serial));
    if (!serial || !outline) return null;
    dismissExplanation();
    select(serial);
    hovered.value = NO_NODE;
    return { corners: outline.extent ?? outline.content, anchor: outline.anchor };
  }

  async function carryTo(shift: Point, find: () => Promise<number | null>) {
    const own = carry.current ?? { shift, taken: find().then(takeUp) };
    carry.current = Object.assign(own, { shift });
    const taken = await own.taken;
    if (carry.current === own) setGhost(taken && { ...taken, shift: own.shift });
  }

  async function putDown() {
    const own = carry.current;
    carry.current = null;
    const taken = await own?.taken;
    if (!own || !taken) return;
    const last = { ...taken, shift: own.shift };
    setGhost(last);
    await adjust({ kind: "move", x: own.shift[0], y: own.shift[1] });
    setGhost((shown) => (shown === last ? null : shown));
  }

  function drop() {
    if (carry.current) setGhost(null);
    [carry.current, press.current] = [null, null];
  }

  const pointOf = (event: PointerEvent) => shareOf(event, surface.current as Element);
  const nodeToDrag = (event: PointerEvent) =>
    query("nodeToDrag", ...pointOf(event), selected.value);

  function begin(event: PointerEvent) {
    if (event.button !== 0 || !event.isPrimary) return;
    drop();
    surface.current?.setPointerCapture(event.pointerId);
    press.current = event;
  }

  async function follow(event: PointerEvent) {
    const start = press.current;
    if (!event.isPrimary) return;
    if (!start) {
      const serial = await nodeToDrag(event);
      if (surface.current?.matches(":hover") && !carry.current) hovered.value = serial ?? NO_NODE;
      return;
    }
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (distance < CLICK_SLOP && !carry.current) return;
    const [from, to] = [pointOf(start), pointOf(event)];
    const x = Math.round((to[0] - from[0]) * stageWidth.value);
    const y = Math.round((from[1] - to[1]) * stageHeight.value);
    const along: Point = Math.abs(x) > Math.abs(y) ? [x, 0] : [0, y];
    carryTo(event.shiftKey ? along : [x, y], () => nodeToDrag(start));
  }

  async function end(event: PointerEvent) {
    if (!press.current || !event.isPrimary) return;
    press.current = null;
    if (carry.current) return putDown();
    const serial = await query("wholeNodeAt", ...pointOf(event));
    if (serial) select(serial);
  }

  function followKey(event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    const isCommand = event.ctrlKey || event.metaKey;
    if (direction && selected.value === NO_NODE) explain(text.move.choose);
    else if (direction) {
      const [[x, y], stride] = [carry.current?.shift ?? [0, 0], event.shiftKey ? LONG_STRIDE : 1];
      carryTo([x + direction[0] * stride, y + direction[1] * stride], async () => selected.value);
    } else if (event.key === "Enter" && !isCommand) putDown();
    else if (event.key === "Escape") (carry.current ? drop : finish)();
    else if (event.key === "z" && isCommand) undoAdjustment();
    else return;
    event.preventDefault();
  }

  return (
    <>
      <button
        ref={surface}
        type="button"
        class="node-mover"
        aria-label={text.move.surface}
        onPointerDown={begin}
        onPointerMove={follow}
        onPointerUp={end}
        onPointerCancel={drop}
        onPointerLeave={() => {
          hovered.value = NO_NODE;
        }}
        onKeyDown={followKey}
        onBlur={drop}
      />
      {ghost && <GhostOutline {...ghost} />}
      <span class="unseen" aria-live="polite">
        {ghost && text.move.shift(...ghost.shift)}
      </span>
      <span class="mover-exit">
        <Button label={text.move.done} onClick={finish} />
      </span>
    </>
  );
}

function GhostOutline({ corners, anchor, shift }: Ghost) {
  const moved = ([x, y]: Point): Point => [
    x + shift[0] / stageWidth.value,
    y - shift[1] / stageHeight.value,
  ];
  const signed = shift.map((distance) => (distance > 0 ? `+${distance}` : distance));
  return (
    <div class="node-outline node-ghost" aria-hidden>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="presentation">
        <polygon points={corners.map(moved).join(" ")} />
      </svg>
      <span class="outline-anchor" style={placed(moved(anchor))} />
      <span class="outline-title" style={placed(moved(anchor))}>
        {signed.join(", ")}
      </span>
    </div>
  );
}

function finish() {
  isMoving.value = false;
  hovered.value = NO_NODE;
  frontPane.value = "lens";
  requestAnimationFrame(() => document.getElementById("move-nodes")?.focus());
}
