// Deleting files. Its Undo only puts files back, so unlike others it can outlast later edits, and
// one Undo serves all the deletions that were made while it was on offer.

import { batch } from "@preact/signals";
import { type File, freePath } from "../../../generated/moonlens.js";
import { notice, notifyOfError } from "../../core/state/notices.ts";
import {
  identityOf,
  insertFile,
  offerLastingUndo,
  outline,
  removeFile,
} from "../../core/state/workspace.ts";
import { text } from "./strings.ts";

type Deleted = { file: File; identity: File };

/** The files that each Undo brings back. */
const deletions = new WeakMap<() => void, Deleted[]>();

export function deleteFile(file: File): void {
  const offered = notice.value?.undo;
  const earlier = (offered && deletions.get(offered)) ?? [];
  const deleted = [...earlier, { file, identity: identityOf(file) }];
  const undo = () => restore(deleted);
  deletions.set(undo, deleted);
  removeFile(file.path);
  offerLastingUndo(text.removed(deleted.map(({ file }) => file.path)), undo);
}

function restore(deleted: Deleted[]): void {
  try {
    batch(() => {
      // A new file may have taken the name meanwhile.
      for (const { file, identity } of deleted)
        insertFile({ ...file, path: freePath(outline(), file.path) }, identity);
    });
  } catch (error) {
    notifyOfError(error);
  }
}
