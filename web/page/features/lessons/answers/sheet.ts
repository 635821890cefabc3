// What a link says of the answer that it holds.

import { signal } from "@preact/signals";
import type { AnswerSheet, Project } from "../../../../generated/moonlens.js";
import { recall, remember } from "../../../core/base/preferences.ts";
import { bytesOf } from "../../../core/state/workspace.ts";
import { isExerciseId, type Lesson } from "../state.ts";

export const MAX_NAME_LENGTH = 60;

export const ownName = signal(recall("name") ?? "");

export function setOwnName(name: string): void {
  ownName.value = name;
  remember("name", name);
}

/** The sheet of the answer that is being written, unless this is no exercise to hand in. */
export function sheetOf({ id, text, bundle, review }: Lesson): AnswerSheet | undefined {
  const name = ownName.value.trim();
  if (isExerciseId(id)) return { name, exercise: id, task: text, checks: checksOf(bundle) };
  if (review?.kind !== "link") return undefined;
  // It stays its author's, whoever passes it on.
  return { ...review.sheet, feedback: undefined };
}

export function checksOf(bundle: Project): string {
  return new TextDecoder().decode(bytesOf(bundle, "checks.lua"));
}
