import { X } from "lucide-preact";
import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LaneMark, LaneView } from "../../../generated/moonlens.js";
import { strings } from "../../core/base/strings.ts";
import { select, selected, titleOf } from "../../core/state/nodeSelection.ts";
import { NodeButton } from "../../core/ui/NodeButton.tsx";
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
      <div class="lane-frames">
        {byFrame(lane.marks).map(([frame, marks]) => (
          <Fragment key={frame}>
            <span class="lane-frame">{strings.frame(frame)}</span>
            <div class="lane-marks">
              {marks.map((mark, index) => (
                <Fragment key={index}>
                  {mark.skipped > 0 && (
                    <span class="lane-gap">… {text.skipped(mark.skipped)} …</span>
                  )}
                  <Mark
                    mark={mark}
                    isToCome={mark.moment.fuel > now}
                    onPoint={() => onPoint(mark)}
                    onVisit={() => {
                      select(lane.name.serial);
                      onVisit(mark);
                    }}
                  />
                </Fragment>
              ))}
            </div>
          </Fragment>
        ))}
      </div>
    </li>
  );
}

function byFrame(marks: LaneMark[]): [number, LaneMark[]][] {
  const frames = new Set(marks.map((mark) => mark.frame));
  return [...frames].map((frame) => [frame, marks.filter((mark) => mark.frame === frame)]);
}

type MarkProps = { mark: LaneMark; isToCome: boolean; onPoint: () => void; onVisit: () => void };

function Mark({ mark, isToCome, onPoint, onVisit }: MarkProps) {
  return (
    <button
      type="button"
      class="lane-mark"
      data-concern={mark.concern}
      data-future={isToCome}
      onPointerEnter={onPoint}
      onFocus={onPoint}
      onClick={onVisit}
    >
      {mark.concern === "freed" && <X size={12} aria-hidden />}
      {mark.label}
      {mark.references !== null && <b>{mark.references}</b>}
    </button>
  );
}
