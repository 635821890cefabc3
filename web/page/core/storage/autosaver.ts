// Keeps one opened project stored as it is edited.
//
// An example or a link is stored only once it is edited, and then as a new project, so opening
// something never overwrites anything. Every edit starts a save at once; those made during a save
// go together in the next. Only where a save would slow each key does it wait for typing to pause.
//
// An autosaver outlives its time in the editor for as long as it has something unsaved, and the
// project list offers it, so switching projects loses nothing even without storage.

import { batch, signal } from "@preact/signals";
import type { File, Project } from "../../../generated/moonlens.js";
import { notify } from "../state/notices.ts";
import { findInBin, restoreFromBin } from "./bin.ts";
import type { Draft } from "./drafts.ts";
import { requestPersistence } from "./persistence.ts";
import {
  createProject,
  type Head,
  newId,
  readProject,
  updateProject,
  type Work,
} from "./projects.ts";
import type { SaveSlot } from "./saveSlot.ts";
import { text } from "./strings.ts";
import { losesMuch, withDraft } from "./versions.ts";

/** After a failure, saving takes at most about this share of the time, however big the project. */
const MAX_RETRY_SHARE = 0.05;
const MIN_RETRY_MS = 1000;
const SLOW_AFTER_MS = 700;

/** A save writes the list of all files, and the whole of each one that has changed. */
const MAX_LIGHT_FILES = 200;
const MAX_LIGHT_BYTES = 128 * 1024;
/** A heavier one waits for so long a pause between edits, but no longer than the second in all. */
const TYPING_PAUSE_MS = 300;
const MAX_POSTPONED_MS = 3000;

/** The autosavers that hold something which storage does not. */
export const unsaved = signal<Autosaver[]>([]);

export class Autosaver {
  /** Its key in storage, from the moment that it is meant to be there. */
  readonly id = signal<string | undefined>(undefined);
  readonly name = signal("");
  readonly draft = signal<Draft | undefined>(undefined);
  /** What has become of the stored project, if another tab has taken it off the list. */
  readonly absence = signal<"binned" | "gone" | undefined>(undefined);
  /** Why the last save failed, until one succeeds. */
  readonly failure = signal<unknown>(undefined);
  /** Whether a save has gone on for long enough to be worth showing. */
  readonly isSlow = signal(false);
  readonly slot: SaveSlot;
  #head: Head | undefined;
  #original: Project;
  #project: Project;
  #active: string;
  /** The project as a sitting found it is a version. */
  #wantsVersion = true;
  #saving: Promise<void> | undefined;
  #retryAt = 0;
  #timer: number | undefined;
  /** When the oldest edit was made whose save is waiting for a pause. */
  #postponedAt: number | undefined;

  constructor(name: string, project: Project, slot: SaveSlot, head?: Head) {
    this.name.value = name;
    this.id.value = head?.record.project;
    this.draft.value = head?.record.draft;
    this.slot = slot;
    this.#head = head;
    this.#original = this.#project = project;
    this.#active = head?.record.active ?? project.main;
  }

  get project(): Project {
    return this.#project;
  }

  get head(): Head | undefined {
    return this.#head;
  }

  /** The project, with the file that was last edited and the draft. */
  get work(): Work {
    return { project: this.#project, active: this.#active, draft: this.draft.peek() };
  }

  /** Ends when the save under way does, and starts none. */
  get settled(): Promise<void> {
    return this.#saving ?? Promise.resolve();
  }

  follow(project: Project, active: string): void {
    if (project === this.#project) return;
    const canWait = this.#head !== undefined && isHeavyEdit(this.#project, project);
    this.#project = project;
    this.#active = active;
    this.requestSave(canWait ? this.#postpone() : 0);
  }

  /** Starts the save that is waiting for a pause, if there is one. */
  hurry(): void {
    if (this.#postponedAt !== undefined) this.requestSave();
  }

  setDraft(draft: Draft): void {
    this.draft.value = draft;
    this.requestSave();
  }

  /** Has it stored, edited or not. */
  requestSave(delay = 0): void {
    batch(() => {
      this.id.value ??= newId();
      if (!this.#isUnsaved()) unsaved.value = [...unsaved.value, this];
    });
    clearTimeout(this.#timer);
    const wait = Math.max(delay, this.#retryAt - performance.now());
    if (wait > 0) this.#timer = window.setTimeout(() => this.save(), wait);
    else this.save();
  }

  /** Never rejects: `failure` tells how it went. */
  save(): Promise<void> {
    this.#postponedAt = undefined;
    if (this.#isUnsaved()) this.#saving ??= this.#saveAll();
    return this.settled;
  }

  /** Has the project as it is now kept as a version, when it next changes. */
  markVersion(): void {
    this.#wantsVersion = true;
  }

  /** Stops trying to save it. */
  abandon(): void {
    unsaved.value = unsaved.value.filter((autosaver) => autosaver !== this);
  }

  /**
   * Learns the stored project's name and whether it is still listed. Gives any newer revision that
   * another tab has saved, unless this one has edits of its own.
   */
  async check(): Promise<Head | undefined> {
    const known = this.#head;
    if (!known) return undefined;
    const head = await readProject(known.record.project, known);
    const absence = head ? undefined : (await findInBin(known.record.project)) ? "binned" : "gone";
    if (this.#head !== known || this.#isUnsaved()) return undefined;
    this.absence.value = absence;
    if (head) this.name.value = head.record.name;
    return head?.record.revision === known.record.revision ? undefined : head;
  }

  /** Goes on from the revision that `check` has just given. */
  adopt(head: Head): void {
    this.#head = head;
    this.#project = head.project;
    this.draft.value = head.record.draft;
    this.markVersion();
  }

  /** Gives how long the save may wait. */
  #postpone(): number {
    const now = performance.now();
    this.#postponedAt ??= now;
    return Math.min(TYPING_PAUSE_MS, this.#postponedAt + MAX_POSTPONED_MS - now);
  }

  #isStored(): boolean {
    return this.#head?.project === this.#project && this.#head.record.draft === this.draft.peek();
  }

  #isUnsaved(): boolean {
    return unsaved.peek().includes(this);
  }

  async #saveAll(): Promise<void> {
    const began = performance.now();
    const slowing = setTimeout(() => {
      this.isSlow.value = true;
    }, SLOW_AFTER_MS);
    try {
      do await this.#saveOnce();
      while (!this.#isStored());
      this.#retryAt = 0;
      this.failure.value = undefined;
      this.abandon();
      requestPersistence();
    } catch (error) {
      const now = performance.now();
      this.#retryAt = now + Math.max(MIN_RETRY_MS, (now - began) / MAX_RETRY_SHARE);
      this.failure.value = error;
    }
    clearTimeout(slowing);
    this.isSlow.value = false;
    this.#saving = undefined;
  }

  async #saveOnce(): Promise<void> {
    const [head, work] = [this.#head, this.work];
    if (!head) return this.#create(this.name.peek(), this.#original);
    const keepsVersion =
      this.#wantsVersion ||
      losesMuch(withDraft(head.project, head.record.draft), withDraft(work.project, work.draft));
    const next = await updateProject(head, { ...work, keepsVersion });
    if (typeof next === "object") return this.#noteSaved(next);

    const { project: id, revision } = head.record;
    const name = this.name.peek();
    if ((await findInBin(id))?.revision === revision && (await restoreFromBin(id))) {
      notify({ tone: "problem", text: text.elsewhere.restored(name) });
      return this.#saveOnce();
    }
    // The stored project is no longer what these edits were made to, so they go on as their own.
    await this.#create(next === "changed" ? text.copyOf(name) : name, head.project, newId());
    notify({ tone: "problem", text: text.elsewhere[next](name, this.name.peek()) });
  }

  async #create(name: string, original: Project, id = this.id.peek() ?? newId()): Promise<void> {
    const head = await createProject(id, name, original, this.work);
    this.#noteSaved(head);
    this.slot.moveTo(head.record.project);
  }

  #noteSaved(head: Head): void {
    this.#head = head;
    this.#wantsVersion = head.record.revision === 1;
    batch(() => {
      this.id.value = head.record.project;
      this.name.value = head.record.name;
      this.absence.value = undefined;
    });
  }
}

/** Whether the same files are there, and saving their changes takes long beside typing a key. */
function isHeavyEdit(before: Project, { files }: Project): boolean {
  const isLarge = ({ bytes }: File, at: number) =>
    bytes.length > MAX_LIGHT_BYTES && bytes !== before.files[at]?.bytes;
  return (
    files.length === before.files.length && (files.length > MAX_LIGHT_FILES || files.some(isLarge))
  );
}
