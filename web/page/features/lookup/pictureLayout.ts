// What the exported picture holds, and where. Its cards stand in rows, as in the pane: under each
// hangs what Lua consulted next, and from that an arrow leads to the next card.

import type {
  Card,
  Exit,
  HopOutcome,
  HopView,
  InnerLookupView,
  LookupView,
} from "../../../generated/moonlens.js";
import { leadsOn } from "./ExitView.tsx";
import { cardOf, lacksKey } from "./Hop.tsx";
import { widthOf } from "./lettering.tsx";
import { contentsOf } from "./PlaceCard.tsx";
import { text } from "./strings.ts";

export const MARGIN = 28;
export const PADDING = 10;
export const HEADER = 32;
export const ROW = 20;
export const FOOTER = 26;
export const STEM = 24;
export const EXIT_ROW = 22;
/** Between cards, in both directions. */
export const GAP = 36;
/** What a number or an icon takes before its text. */
export const INDENT = 22;

const MIN_CARD_WIDTH = 150;
const MAX_CARD_WIDTH = 250;
const MAX_FUNCTION_WIDTH = 340;
/** A wider picture would be hard to read in a blog's column. */
const MAX_ROW_WIDTH = 860;

export type Tone = HopOutcome | "shadowed";

export type Row =
  | { kind: "field"; key: string; value: string; isSought: boolean }
  | { kind: "note"; words: string }
  /** A lookup that a function made, or one of its hops. */
  | { kind: "inner"; words: string; depth: number; outcome?: HopOutcome };

/** A card. One with no name is the place that is still to be searched. */
export type Stop = {
  name?: string;
  number?: number;
  role?: string;
  tone?: Tone;
  rows: Row[];
  verdict?: string;
  exit?: Exit | null;
};

export type PlacedStop = Stop & {
  x: number;
  y: number;
  width: number;
  height: number;
  rowBottom: number;
};

export function arrange(lookup: LookupView): {
  stops: PlacedStop[];
  width: number;
  height: number;
} {
  const stops: PlacedStop[] = [];
  let top = 0;
  for (const line of inLines(stopsOf(lookup))) {
    const height = Math.max(...line.map(heightOf));
    const rowBottom = top + height + Math.max(...line.map(({ exit }) => hangOf(exit)));
    let x = 0;
    for (const stop of line) {
      const width = cardWidthOf(stop);
      stops.push({ ...stop, x, y: top, width, height, rowBottom });
      x += width + GAP;
    }
    top = rowBottom + GAP;
  }
  const width = Math.max(0, ...stops.map((stop) => stop.x + stop.width));
  return { stops, width, height: Math.max(0, top - GAP) };
}

/** How far an exit reaches below its card. */
export function hangOf(exit: Exit | null | undefined): number {
  return exit ? STEM + (exit.kind === "metatable" ? 2 : 1) * EXIT_ROW : 0;
}

function stopsOf({ start, hops, key, shadowed }: LookupView): Stop[] {
  const stops = hops.map((hop, index): Stop => ({ ...stopOfHop(hop, key), number: index + 1 }));
  if (start) stops.unshift({ ...start, rows: [{ kind: "note", words: text.noFields }] });
  if (leadsOn(stops.at(-1)?.exit)) stops.push({ rows: [] });
  if (shadowed) stops.push({ ...stopOfCard(shadowed), tone: "shadowed", verdict: text.shadowed });
  return stops;
}

function stopOfHop(hop: HopView, key: string): Stop {
  const stop = stopOfCard(cardOf(hop));
  const earlier: Row[] = hop.earlierInner
    ? [{ kind: "note", words: text.earlier(hop.earlierInner) }]
    : [];
  return {
    ...stop,
    rows: [...stop.rows, ...earlier, ...innerRows(hop.inner, 0)],
    tone: hop.outcome,
    verdict: lacksKey(hop) ? text.absent(key) : text.outcomes[hop.outcome],
    exit: hop.exit,
  };
}

function stopOfCard({ name, role, fields, moreFields }: Card): Stop {
  const keyOf = (key: string) => (role === "function" ? `${key} (${text.upvalue})` : key);
  const rows = fields.map(
    ({ key, value, sought }): Row => ({ kind: "field", key: keyOf(key), value, isSought: sought }),
  );
  if (fields.length === 0 && role !== "function")
    rows.push({ kind: "note", words: contentsOf(role, moreFields) });
  else if (moreFields > 0) rows.push({ kind: "note", words: text.moreFields(moreFields) });
  return { name, role: text.roles[role], rows };
}

function innerRows(lookups: InnerLookupView[], depth: number): Row[] {
  return lookups.flatMap(({ expression, otherKey, hops }): Row[] => [
    { kind: "inner", depth, words: otherKey === null ? expression : `${expression} “${otherKey}”` },
    ...hops.flatMap(({ name, outcome, inner }): Row[] => [
      { kind: "inner", depth: depth + 1, words: name, outcome },
      ...innerRows(inner, depth + 2),
    ]),
  ]);
}

/** As few lines as hold the cards, and as even as they can be. */
function inLines(stops: Stop[]): Stop[][] {
  const widths = stops.map((stop) => cardWidthOf(stop) + GAP);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const even = total / Math.ceil(total / (MAX_ROW_WIDTH + GAP));
  const lines: Stop[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const [index, stop] of stops.entries()) {
    const width = widths[index] ?? 0;
    if (used + width / 2 > even || used + width > MAX_ROW_WIDTH + GAP) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(stop);
    used += width;
  }
  return lines;
}

function heightOf({ rows }: Stop): number {
  return HEADER + PADDING + rows.length * ROW + FOOTER;
}

function cardWidthOf({ name = "", role = "", rows, verdict = "", exit, tone }: Stop): number {
  const needs = [
    INDENT + widthOf(name, "name") + PADDING + widthOf(role, "aside"),
    INDENT + widthOf(verdict, "verdict"),
    exit ? exitWidthOf(exit) : 0,
    ...rows.map(rowWidthOf),
  ];
  const most = tone === "called" ? MAX_FUNCTION_WIDTH : MAX_CARD_WIDTH;
  return Math.min(most, Math.max(MIN_CARD_WIDTH, Math.max(...needs) + 2 * PADDING));
}

function rowWidthOf(row: Row): number {
  if (row.kind === "field") return pairWidthOf(row.key, row.value);
  if (row.kind === "note") return widthOf(row.words, "aside");
  return row.depth * PADDING + INDENT + widthOf(row.words, "code");
}

function exitWidthOf(exit: Exit): number {
  if (exit.kind !== "metatable") return widthOf(exit.label, "aside");
  return Math.max(widthOf(exit.name, "aside"), pairWidthOf(exit.field, exit.value ?? ""));
}

function pairWidthOf(key: string, value: string): number {
  return widthOf(key, "sought") + PADDING + widthOf(value, "sought");
}
