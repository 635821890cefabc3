import { useState } from "preact/hooks";
import type { TouchPhase } from "../../../generated/moonlens.js";
import { stageHeight, stageWidth } from "../../core/state/playback/run.ts";
import { DIRECTIONS } from "../../core/ui/keys.ts";
import { sendInput } from "./input.ts";
import { text } from "./strings.ts";

type Point = [x: number, y: number];

/** How far a key moves the finger, in per cent of the stage, and how far with Shift. */
const STRIDE = 4;
const FINE_STRIDE = 0.5;

/** A crosshair that taps and drags for the keyboard. It shows only while it has the focus. */
export function KeyboardPointer() {
  const [point, setPoint] = useState<Point>([50, 50]);
  const [isDown, setIsDown] = useState(false);

  function touch(phase: TouchPhase, [x, y]: Point) {
    const [width, height] = [stageWidth.value, stageHeight.value];
    sendInput({ kind: "touch", phase, id: 0, x: (x * width) / 100, y: (y * height) / 100 });
    setIsDown(phase === "down" || phase === "move");
  }

  function press(event: KeyboardEvent) {
    if (isTouchKey(event) && !isDown) touch("down", point);
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    const stride = event.shiftKey ? FINE_STRIDE : STRIDE;
    const along = (axis: 0 | 1) =>
      Math.min(Math.max(point[axis] + direction[axis] * stride, 0), 100);
    const moved: Point = [along(0), along(1)];
    setPoint(moved);
    if (isDown) touch("move", moved);
  }

  return (
    <button
      type="button"
      class="keyboard-pointer"
      style={{ "--x": `${point[0]}%`, "--y": `${point[1]}%` }}
      data-down={isDown}
      onKeyDown={press}
      onKeyUp={(event) => isTouchKey(event) && isDown && touch("up", point)}
      onBlur={() => isDown && touch("cancel", point)}
    >
      <span>{text.finger}</span>
    </button>
  );
}

function isTouchKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (key === " " || key === "Enter") && !ctrlKey && !metaKey;
}
