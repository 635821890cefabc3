// Format 1 had one exercise draft for all projects, in `localStorage`. It moves into a project.

import { recall } from "../../core/base/preferences.ts";
import { notify } from "../../core/state/notices.ts";
import { origin, project } from "../../core/state/workspace.ts";
import type { Autosaver } from "../../core/storage/autosaver.ts";
import { type EarlyDraft, upgradeDraft } from "../../core/storage/drafts.ts";
import { explain } from "../../core/storage/failure.ts";
import { addProject, autosaver, findAutosaver } from "../../core/storage/state.ts";
import { titleOf } from "./sections.ts";
import { text } from "./strings.ts";

const KEY = "moonlens.exercise";

/** Never rejects. The old draft is removed only once its project is saved. */
export async function migrateDraft(): Promise<void> {
  const draft = sharedDraft();
  if (!draft) return;
  try {
    const owner = await ownerFor(draft);
    owner.setDraft(upgradeDraft(draft, owner.project.main));
    await owner.settled;
    if (owner.failure.value) return;
    localStorage.removeItem(KEY);
    notify({ tone: "done", text: text.exercise.moved(owner.name.value) });
  } catch (error) {
    notify({ tone: "problem", text: explain(error) });
  }
}

function sharedDraft(): EarlyDraft | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Nothing records which project was the starter. The likeliest is the user's own latest. */
async function ownerFor(draft: EarlyDraft): Promise<Autosaver> {
  const isOthersCode = origin.value.kind === "link" || origin.value.kind === "lesson";
  const latest = isOthersCode ? await findAutosaver(recall("project") ?? "") : autosaver.value;
  // It has this very draft if an earlier visit could not finish the move.
  const moved = latest && upgradeDraft(draft, latest.project.main);
  const held = latest?.draft.value ?? moved;
  if (latest && JSON.stringify(held) === JSON.stringify(moved)) return latest;
  return addProject(titleOf(draft.task) || text.exercise.name, latest?.project ?? project.value);
}
