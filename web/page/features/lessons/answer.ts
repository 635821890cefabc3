// A learner's answer to one lesson, which is kept with their progress.
//
// A tab writes over the stored answer only if that is the one which it last read or wrote. An answer
// that is replaced whole, or loses much at a stroke, is set aside to be brought back.

import { decodeLink, type Project } from "../../../generated/moonlens.js";
import { linkToStore, readLink } from "../../core/base/links.ts";
import { hasWasm } from "../../core/base/wasm.ts";
import { notify } from "../../core/state/notices.ts";
import { requestPersistence } from "../../core/storage/persistence.ts";
import { losesMuch } from "../../core/storage/versions.ts";
import {
  attempt,
  type EarlierAnswer,
  isNewer,
  loadProgress,
  refuseNewer,
  type StoredExercise,
  storeProgress,
} from "./progress.ts";
import { text } from "./strings.ts";

/** Of the answers that an edit replaced. Those that a button replaced all stay. */
const MAX_EDITED_AWAY = 15;
/** All lessons share the few megabytes of `localStorage`. */
const MAX_EARLIER_LENGTH = 50_000;

export class Answer {
  readonly #id: string;
  readonly #starter: Project;
  readonly #exercise: StoredExercise | undefined;
  /** The stored form of `#project`, once there is one. */
  #edits: string | undefined;
  #project: Project;

  /** As the constructor, before the wasm has come. */
  static async early(id: string, starter: Project, exercise: StoredExercise | undefined) {
    const progress = loadProgress(id);
    const stored = progress.edits && !isNewer(progress) ? await readLink(progress.edits) : starter;
    return new Answer(id, starter, exercise, () => stored);
  }

  constructor(
    id: string,
    starter: Project,
    exercise: StoredExercise | undefined,
    read = decodeLink,
  ) {
    const progress = loadProgress(id);
    this.#id = id;
    this.#starter = starter;
    this.#exercise = exercise;
    this.#edits = attempt(() => refuseNewer(progress)) ? progress.edits : undefined;
    this.#project = this.#edits ? read(this.#edits) : starter;
  }

  get project(): Project {
    return this.#project;
  }

  /** Stores the learner's project, or says why not and gives false. */
  save(edited: Project): boolean {
    const before = this.#project;
    if (edited === before && !this.#isCleared()) return true;
    if (this.#editsOfOthers()) {
      notify({ tone: "problem", text: text.editedElsewhere });
      return false;
    }
    return attempt(() => {
      const edits = linkToStore(edited);
      storeProgress(this.#id, { edits, exercise: this.#exercise });
      this.#edits = edits;
      this.#project = edited;
      if (losesMuch(before, edited)) this.setAside(before, "edit");
      requestPersistence();
    });
  }

  /** Takes the answer that another tab has stored, if one has. */
  catchUp(): Project | undefined {
    const edits = this.#editsOfOthers();
    if (!edits || !hasWasm.peek()) return undefined;
    this.#project = decodeLink(edits);
    this.#edits = edits;
    return this.#project;
  }

  /** Adds to the earlier answers. False if the progress cannot take it. */
  setAside(replaced: Project, cause: EarlierAnswer["cause"]): boolean {
    try {
      const edits = linkToStore(replaced);
      const { earlier } = loadProgress(this.#id);
      const isKnown = cause === "edit" && earlier.some((answer) => answer.edits === edits);
      if (isKnown || edits === linkToStore(this.#starter)) return true;
      if (edits.length > MAX_EARLIER_LENGTH) return false;
      const others = earlier.filter((answer) => answer.edits !== edits);
      storeProgress(this.#id, {
        earlier: thinned([{ edits, time: Date.now(), cause }, ...others]),
      });
      return true;
    } catch {
      return false;
    }
  }

  /** Whether the browser has cleared the stored answer since this tab last saw it. */
  #isCleared(): boolean {
    return this.#edits !== undefined && loadProgress(this.#id).edits === undefined;
  }

  #editsOfOthers(): string | undefined {
    const stored = loadProgress(this.#id);
    return isNewer(stored) || stored.edits === this.#edits ? undefined : stored.edits;
  }
}

function thinned(answers: EarlierAnswer[]): EarlierAnswer[] {
  const surplus = answers.filter(({ cause }) => cause === "edit").slice(MAX_EDITED_AWAY);
  return answers.filter((answer) => !surplus.includes(answer));
}
