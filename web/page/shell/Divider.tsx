import { MAX_SHARE, MIN_SHARE, resize } from "../core/state/layout.ts";
import { type Division, insetOf, slice } from "./arrangement.ts";
import { text } from "./strings.ts";

const KEY_STEP = 2;

/** The gap between two sides of a split. It is dragged, or moved with the arrow keys. */
export function Divider({ split: { name, axis, usual }, share, box, firstPane }: Division) {
  function drag(event: PointerEvent) {
    const divider = event.currentTarget as HTMLElement;
    const room = divider.parentElement?.getBoundingClientRect();
    if (!room || !divider.hasPointerCapture(event.pointerId)) return;
    const side = axis === "x" ? "width" : "height";
    const at = (100 * (event[axis] - room[axis])) / room[side];
    resize(name, (100 * (at - box[axis])) / box[side]);
  }

  function nudge(event: KeyboardEvent) {
    const [less, more] = axis === "x" ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    const wanted = {
      [less]: share - KEY_STEP,
      [more]: share + KEY_STEP,
      Home: MIN_SHARE,
      End: MAX_SHARE,
      Enter: usual,
    }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    resize(name, wanted);
  }

  return (
    <hr
      class="divider"
      tabIndex={0}
      aria-orientation={axis === "x" ? "vertical" : "horizontal"}
      aria-label={text.dividers[axis](text.contents[firstPane])}
      aria-valuenow={Math.round(share)}
      aria-valuemin={MIN_SHARE}
      aria-valuemax={MAX_SHARE}
      style={{ inset: insetOf(slice(box, axis, share, share)) }}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onDblClick={() => resize(name, usual)}
      onKeyDown={nudge}
    />
  );
}
