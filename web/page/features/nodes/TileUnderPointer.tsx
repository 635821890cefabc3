// While a tile map or one of its layers is selected, the pointer reads its cells off the stage.

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { NodeName, TileView } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";
import { canvas } from "../../core/state/playback/run.ts";
import { useQuery } from "../../core/state/queries.ts";
import { shareOf } from "./stagePoints.ts";

const text = translated({
  en: {
    title: (cell: string) => `Tile ${cell}`,
    invitation: "Point at the map on the stage to read its tiles.",
  },
  zh: {
    title: (cell: string) => `图块 ${cell}`,
    invitation: "把指针移到舞台上的地图，即可查看图块。",
  },
});

const OFF_STAGE: [number, number] = [Number.MAX_SAFE_INTEGER, 0];

const shown = signal<TileView | null>(null);

/** It outlives Details, which gives way to Last touch when the stage is tapped. */
const pointer = signal(OFF_STAGE);

/** Asking about any other node would fetch the tile maps' code for nothing. */
export function TileFacts({ node }: { node: NodeName }) {
  return /TMX(TiledMap|Layer)$/.test(node.nativeClass ?? node.class) ? (
    <Facts serial={node.serial} />
  ) : null;
}

function Facts({ serial }: { serial: number }) {
  const tile = useQuery("tileAt", serial, ...useStagePoint()) ?? null;
  useEffect(() => {
    shown.value = tile;
    return () => {
      shown.value = null;
    };
  }, [tile]);

  if (!tile) return <p class="aside">{text.invitation}</p>;
  return (
    <div class="node-group">
      <h4>{text.title(tile.cell)}</h4>
      <ul>
        {tile.layers.map(({ label, value }, index) => (
          <li key={index}>
            <code>{label}</code> {value}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Where the pointer last was on the stage, as shares of the stage's width and height. */
function useStagePoint(): [number, number] {
  const stage = canvas.value;
  useLayoutEffect(() => {
    if (!stage) return;
    const follow = (event: PointerEvent) => {
      pointer.value = shareOf(event, stage);
    };
    const listening = new AbortController();
    stage.addEventListener("pointermove", follow, { signal: listening.signal });
    stage.addEventListener("pointerdown", follow, { signal: listening.signal });
    return () => listening.abort();
  }, [stage]);
  return pointer.value;
}

export function TileOutline() {
  if (!shown.value) return null;
  return (
    <div class="node-outline" aria-hidden>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="presentation">
        <polygon class="outline-tile" points={shown.value.corners.join(" ")} />
      </svg>
    </div>
  );
}
