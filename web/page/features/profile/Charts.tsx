import { useState } from "preact/hooks";
import type { FrameCosts, SurveyView } from "../../../generated/moonlens.js";
import { formatSize } from "../../core/base/formatting.ts";
import { number } from "../../core/base/numbers.ts";
import { project } from "../../core/state/workspace.ts";
import type { Frames } from "./measurements.ts";
import { text } from "./strings.ts";

/** So that a run of a few frames has bars, and not walls. */
const MIN_COLUMNS = 30;
/** The least height of a bar, as a share of the chart's. */
const SLIVER = 0.03;
/** So that a count which never changes is not taken for a filled box. */
const HEADROOM = 1.2;

type Series = keyof typeof text.series;

type Props = {
  survey: SurveyView | undefined;
  chosen: Frames;
  onGoTo: (frame: number) => void;
  onChoose: (frames: Frames) => void;
};

/** The run from left to right. The figures are of the chosen frames, or of those under the pointer. */
export function Charts({ survey, chosen, onGoTo, onChoose }: Props) {
  const columns = survey?.columns ?? [];
  const [pointed, setPointed] = useState<FrameCosts>();
  const [pressed, setPressed] = useState<FrameCosts>();
  const marked = pressed && pointed ? spanning(pressed, pointed) : chosen;
  const told = pointed ?? survey?.chosen ?? undefined;
  const counts: Series[] =
    project.value.dialect === "plain" ? ["bytes"] : ["nodes", "drawings", "bytes"];

  function columnAt({ clientX, currentTarget }: PointerEvent): FrameCosts | undefined {
    const box = (currentTarget as Element).getBoundingClientRect();
    const index = Math.floor(((clientX - box.left) / box.width) * widthOf(columns));
    return columns[Math.min(Math.max(index, 0), columns.length - 1)];
  }

  const pointing = {
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      if (event.button === 0) setPressed(columnAt(event));
    },
    onPointerMove: (event: PointerEvent) => setPointed(columnAt(event)),
    onPointerUp(event: PointerEvent) {
      const released = columnAt(event);
      setPressed(undefined);
      if (!pressed || !released) return;
      if (pressed.first === released.first) onGoTo(released.costliest);
      else onChoose(spanning(pressed, released));
    },
    onPointerCancel: () => setPressed(undefined),
    onPointerLeave: () => setPointed(undefined),
  };

  return (
    <div class="profile-charts">
      {["fuel" as const, ...counts].map((series) => (
        <figure key={series} data-series={series}>
          <figcaption>
            <span class="clipped">{text.series[series]}</span>
            {series === "fuel" && pointed && (
              <span>{text.frames(pointed.first, pointed.last)}</span>
            )}
            <b>{told && figureOf(told, series)}</b>
          </figcaption>
          <div title={text.chartTip} {...pointing}>
            <Bars columns={columns} series={series} marked={marked} />
          </div>
        </figure>
      ))}
    </div>
  );
}

function Bars({
  columns,
  series,
  marked,
}: {
  columns: FrameCosts[];
  series: Series;
  marked: Frames;
}) {
  // Loading makes the main file dwarf every frame, so it may go off the top.
  const scaled = series === "fuel" && columns.length > 1 ? columns.slice(1) : columns;
  const most = HEADROOM * Math.max(1, ...scaled.map((column) => column[series]));
  const bars = (isMarked: boolean) =>
    columns.map((column, index) => {
      if (isMarked !== (column.last >= marked.first && column.first <= marked.last)) return "";
      return `M${index} 1v-${Math.min(Math.max(column[series] / most, SLIVER), 1)}h1V1z`;
    });
  return (
    <svg viewBox={`0 0 ${widthOf(columns)} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path d={bars(false).join("")} />
      <path class="marked" d={bars(true).join("")} />
    </svg>
  );
}

function widthOf(columns: FrameCosts[]): number {
  return Math.max(columns.length, MIN_COLUMNS);
}

function spanning(one: Frames, other: Frames): Frames {
  return { first: Math.min(one.first, other.first), last: Math.max(one.last, other.last) };
}

function figureOf(costs: FrameCosts, series: Series): string {
  const amount = series === "bytes" ? formatSize([costs.bytes]) : number(costs[series]);
  return costs.first === costs.last ? amount : `≤ ${amount}`;
}
