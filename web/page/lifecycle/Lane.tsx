import { X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { LaneMark, LaneView } from "../../generated/moonlens.js";
import { NodeButton } from "../nodes/NodeButton.tsx";
import { select, selected, titleOf } from "../nodes/pointing.ts";
import { text } from "./strings.ts";

type Props = {
  lane: LaneView;
  /** The fuel used by the present moment. Marks after it are yet to come. */
  now: number;
  onPoint: (mark: LaneMark) => void;
  onVisit: (mark: LaneMark) => void;
};

export function Lane({ lane, now, onPoint, onVisit }: Props) {
  const row = useRef<HTMLLIElement>(null);
  const isSelected = selected.value === lane.name.serial;

  useEffect(() => {
    if (isSelected) row.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);

  return (
    <li class="lane" ref={row} aria-label={titleOf(lane.name)} data-freed={lane.isFreed}>
      <NodeButton name={lane.name} />
      <div class="lane-marks">
        {lane.marks.map((mark, index) => (
          <span key={index} class="lane-step">
            {mark.skipped > 0 && <span class="lane-gap">… {text.skipped(mark.skipped)} …</span>}
            {mark.frame !== lane.marks[index - 1]?.frame && (
              <span class="lane-frame">{text.frame(mark.frame)}</span>
            )}
            <button
              type="button"
              class="lane-mark"
              data-concern={mark.concern}
              data-future={mark.moment.fuel > now}
              onPointerEnter={() => onPoint(mark)}
              onFocus={() => onPoint(mark)}
              onClick={() => {
                select(lane.name.serial);
                onVisit(mark);
              }}
            >
              {mark.concern === "freed" && <X size={12} aria-hidden />}
              {mark.label}
              {mark.references !== null && <b>{mark.references}</b>}
            </button>
          </span>
        ))}
      </div>
    </li>
  );
}
