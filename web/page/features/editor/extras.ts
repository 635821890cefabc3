// What the editor can start without. Every key works before these have come, and so does search.

export { completion } from "./completion.ts";
export { underline } from "./underlines.ts";
