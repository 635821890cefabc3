import type { Diagram, Fold } from "../../../generated/moonlens.js";
import type { Skeleton } from "./layout.ts";
import { cardHeight, FOLD_HEIGHT, rowCount } from "./measures.ts";
import { text } from "./strings.ts";

/** Cards are given room in steps of this many rows. */
const ROWS_PER_STEP = 3;

/** A fold has no serial number of its own, so it goes by the negative of its class's. */
export function foldId(fold: Fold): number {
  return -fold.class;
}

/** The links are the diagram's arrows, and then one for each fold. */
export function skeletonOf({ cards, arrows, folds }: Diagram, opened: number[]): Skeleton {
  // Native classes are the oldest cards of all, and would lift their families to the top.
  const ordered = cards.toSorted(
    (a, b) => Number(a.kind === "native") - Number(b.kind === "native"),
  );
  const boxes = ordered.map((card) => {
    const rows = rowCount(card, opened.includes(card.id));
    return { id: card.id, height: cardHeight(Math.ceil(rows / ROWS_PER_STEP) * ROWS_PER_STEP) };
  });
  return {
    boxes: [...boxes, ...folds.map((fold) => ({ id: foldId(fold), height: FOLD_HEIGHT }))],
    links: [
      ...arrows.map(({ from, to, kind }) => ({ from, to, labelLines: text.arrows[kind].length })),
      ...folds.map((fold) => ({ from: foldId(fold), to: fold.class, labelLines: 0 })),
    ],
  };
}
