import { signal } from "@preact/signals";
import { type AnswerSheet, asAnswer } from "../../../generated/moonlens.js";

/** Whose answer the open project is, and to what, while it is an exercise's. Its links say so. */
export const answering = signal<AnswerSheet | undefined>(undefined);

export function withSheet(link: URL, sheet: AnswerSheet | undefined): URL {
  return sheet ? new URL(`#${asAnswer(link.hash, sheet)}`, link) : link;
}
