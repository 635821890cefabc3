// The sizes that the layout and the drawing share, in the diagram's own pixels. They are tight,
// so that an instance, its class, a metatable and a parent can be read across a laptop's pane.

import type { ObjectCard, Upvalue } from "../../../generated/moonlens.js";

export const CARD_WIDTH = 166;
export const HEADER_HEIGHT = 40;
export const ROW_HEIGHT = 18;
export const FOLD_HEIGHT = 28;
export const LEGEND_WIDTH = 600;

/** Between columns: a straight run under the arrow's label, and then its bend. */
export const LABEL_RUN = 58;
export const COLUMN_GAP = 74;

const CARD_PADDING = 4;

export function hasFooter(card: ObjectCard, isOpen: boolean): boolean {
  return isOpen || card.moreFields > 0;
}

export function rowCount(card: ObjectCard, isOpen: boolean): number {
  const { fields, removed, upvalues } = card;
  return fields.length + removed.length + upvalueRows(upvalues) + Number(hasFooter(card, isOpen));
}

/** A shared upvalue has a second row, which names the functions that share it. */
export function upvalueRows(upvalues: Upvalue[]): number {
  return upvalues.length + upvalues.filter((upvalue) => upvalue.sharedWith.length > 0).length;
}

export function cardHeight(rows: number): number {
  return HEADER_HEIGHT + (rows > 0 ? rows * ROW_HEIGHT + 2 * CARD_PADDING : 0);
}

export function rowTop(row: number): number {
  return HEADER_HEIGHT + CARD_PADDING + row * ROW_HEIGHT;
}

/** How many columns of a fixed-width font a text takes. Chinese takes two a character. */
export function columns(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter < "\u2e80" ? 1 : 2), 0);
}

/** The text, cut to so many columns. SVG has no ellipsis of its own. */
export function fitted(text: string, room: number): string {
  if (columns(text) <= room) return text;
  const letters = [...text];
  while (letters.length > 0 && columns(letters.join("")) >= room) letters.pop();
  return `${letters.join("")}…`;
}
