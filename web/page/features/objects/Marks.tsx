import type { FieldOrigin } from "../../../generated/moonlens.js";
import { LEGEND_WIDTH } from "./measures.ts";
import { text } from "./strings.ts";

/** Each origin has a shape as well as a colour: a dot, a ring, two sheets and a wedge. */
const SHAPES: Record<FieldOrigin, string> = {
  own: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  inherited: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  copied: "M-4-1h5v5h-5zM-1-1v-3h5v5h-3",
  shadows: "M-4 3h8l-4-7z",
};

export function OriginMark({ origin, x, y }: { origin: FieldOrigin; x: number; y: number }) {
  return (
    <path class={`diagram-mark ${origin}`} d={SHAPES[origin]} transform={`translate(${x} ${y})`} />
  );
}

export function ChangeMark({ width, height }: { width: number; height: number }) {
  return (
    <>
      <rect class="diagram-change" x={1} width={width - 2} height={height} />
      <rect class="diagram-change-bar" x={1} width={3} height={height} />
    </>
  );
}

export const LEGEND_HEIGHT = 30;

/** It is part of the diagram, so that a saved picture explains itself. */
export function Legend({ x, y }: { x: number; y: number }) {
  const origins = ["own", "inherited", "copied", "shadows"] as const;
  const step = Math.floor(LEGEND_WIDTH / 6);
  return (
    <g class="diagram-legend" transform={`translate(${x} ${y})`}>
      {origins.map((origin, index) => (
        <g key={origin} transform={`translate(${index * step} 0)`}>
          <OriginMark origin={origin} x={4} y={9} />
          <text x={14} y={13}>
            {text.origins[origin]}
          </text>
        </g>
      ))}
      <text class="shadowed" x={4 * step} y={13}>
        {text.shadowed}
      </text>
      <g transform={`translate(${5 * step - 10} 0)`}>
        <ChangeMark width={76} height={18} />
        <text x={10} y={13}>
          {text.changed}
        </text>
      </g>
    </g>
  );
}
