// A class: the teacher's own copy of an exercise, and the answers that have come in.
//
// Marks are never stored. They are worked out from that copy whenever the class is opened, so they
// cannot be stale, and nothing in an answer can stand in for them.

import { batch, computed, signal } from "@preact/signals";
import {
  decodeLink,
  exerciseId,
  type File,
  type LineComment,
  type LinkMarking,
  openLesson,
  type Project,
} from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import { causeOf } from "../../../core/state/notices.ts";
import { isCheckFile } from "../../../core/state/workspace.ts";
import type { Autosaver } from "../../../core/storage/autosaver.ts";
import { CLASS_FILE } from "../../../core/storage/classes.ts";
import { work } from "../checker.ts";
import {
  answerPath,
  type Entry,
  exerciseFile,
  exercisePath,
  isOn,
  NO_FEEDBACK,
  type Roll,
  rollFile,
  rollOf,
  textFile,
} from "./format.ts";
import { groupsOf, mistakeOf, type Outcome } from "./groups.ts";
import { text } from "./strings.ts";

const MAX_ANSWERS = 1000;

/** So many answers are marked at once, and so a runaway one holds up no other. */
const LANES = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4);

export type Arrival = { name: string } & ({ link: string } | { problem: string });

export class Classroom {
  readonly #files = signal<File[]>([]);
  readonly #roll = signal<Roll>({ exercise: "", answers: [] });
  readonly #exerciseFile = computed(() => this.#bytes(exercisePath(this.#roll.value.exercise)));
  /** By an answer's bytes, under the exercise as it is now. */
  #markings = new WeakMap<Uint8Array, Outcome | "begun">();
  readonly #marked = signal(0);
  #busyLanes = 0;

  readonly entries = computed(() => this.#roll.value.answers);

  readonly exercise = computed(() => {
    const bundle = decodeLink(new TextDecoder().decode(this.#exerciseFile.value));
    return { bundle, id: this.#roll.peek().exercise, view: openLesson(bundle, language) };
  });

  /** Each entry's outcome, once it has one. */
  readonly outcomes = computed(() => {
    this.#marked.value;
    return new Map(this.entries.value.map((entry) => [entry.id, this.#outcomeOf(entry)]));
  });

  readonly isGrouped = signal(true);
  readonly groups = computed(() =>
    groupsOf(this.entries.value, this.outcomes.value, this.isGrouped.value),
  );
  readonly order = computed(() => this.groups.value.flatMap((group) => group.entries));

  /** Throws if the project is not a class that this release can read. */
  constructor(readonly saver: Autosaver) {
    this.#load();
  }

  find(id: number): Entry | undefined {
    return this.entries.value.find((entry) => entry.id === id);
  }

  linkOf(id: number): string {
    return new TextDecoder().decode(this.#bytes(answerPath(id)));
  }

  markingOf(id: number): LinkMarking | undefined {
    const outcome = this.outcomes.value.get(id);
    return outcome && "checks" in outcome ? outcome : undefined;
  }

  /** The line of the answer's own that its hint is about. */
  lineOfMistake(id: number): { file: string; line: number } | undefined {
    const { file, line } = mistakeOf(this.markingOf(id)) ?? {};
    return file && line && !isCheckFile(file) ? { file, line } : undefined;
  }

  /** Gives how many were new. A chat's log is pasted again as it grows, so the others are passed over. */
  add(arrivals: Arrival[]): number {
    const entries = [...this.entries.value];
    const keyOf = (sent: string, as: string) => `${as}\n${sent}`;
    const known = new Set(
      entries.map((it) => keyOf(it.problem ?? this.linkOf(it.id), it.sentAs ?? it.name)),
    );
    const files: File[] = [];
    for (const { name, ...sent } of arrivals) {
      const key = keyOf("link" in sent ? sent.link : sent.problem, name);
      if (known.has(key)) continue;
      known.add(key);
      const id = idAfter(entries);
      entries.push("link" in sent ? { id, name } : { id, name, problem: sent.problem });
      if ("link" in sent) files.push(textFile(answerPath(id), sent.link));
    }
    if (entries.length > MAX_ANSWERS) throw new Error(text.tooMany(MAX_ANSWERS));
    const added = entries.length - this.entries.value.length;
    if (added > 0) this.#store({ answers: entries }, [...this.#files.value, ...files]);
    return added;
  }

  change(id: number, change: Pick<Partial<Entry>, "name" | "feedback">): void {
    const changed = (entry: Entry) => ({
      ...entry,
      ...(change.name !== undefined && { sentAs: entry.sentAs ?? entry.name }),
      ...change,
    });
    this.#store({ answers: this.entries.value.map((it) => (it.id === id ? changed(it) : it)) });
  }

  /** A line has one comment, so this one's text goes before any that is there. */
  addComment(id: number, added: LineComment): void {
    const { note, comments } = this.find(id)?.feedback ?? NO_FEEDBACK;
    const present = comments.find((comment) => isOn(comment, added));
    const joined = { ...added, text: [added.text, present?.text].filter(Boolean).join("\n") };
    const others = comments.filter((comment) => comment !== present);
    this.change(id, { feedback: { note, comments: [...others, joined].sort(byPlace) } });
  }

  /** Returns a way to put it back, which keeps whatever else has changed, in any tab. */
  remove(removed: Entry): () => void {
    const path = answerPath(removed.id);
    const bytes = this.#bytes(path);
    this.#store(
      { answers: this.entries.value.filter(({ id }) => id !== removed.id) },
      this.#files.value.filter((file) => file.path !== path),
    );
    return () => {
      const id = this.find(removed.id) ? idAfter(this.entries.value) : removed.id;
      const answers = [...this.entries.value, { ...removed, id }].sort((a, b) => a.id - b.id);
      const files = bytes ? [{ path: answerPath(id), bytes }] : [];
      this.#store({ answers }, [...this.#files.value, ...files]);
    };
  }

  /** Marks by another version of the exercise. The earlier ones stay, for answers name them. */
  markBy(bundle: Project): void {
    const file = exerciseFile(bundle);
    const others = this.#files.value.filter(({ path }) => path !== file.path);
    this.#markings = new WeakMap();
    this.#store({ exercise: exerciseId(bundle) }, [...others, file]);
  }

  /** Takes in what another tab has saved, so that changes build on it. */
  async catchUp(): Promise<void> {
    const newer = await this.saver.check().catch(() => undefined);
    if (!newer) return;
    const { exercise } = rollOf(newer.project);
    if (exercise !== this.#roll.value.exercise) this.#markings = new WeakMap();
    this.saver.adopt(newer);
    this.#load();
    this.markAll();
  }

  /** Has every answer marked that is not yet. */
  markAll(): void {
    for (let lane = this.#busyLanes; lane < LANES; lane++) this.#markInTurn();
  }

  async #markInTurn(): Promise<void> {
    this.#busyLanes++;
    for (let link = this.#nextUnmarked(); link; link = this.#nextUnmarked()) {
      const [markings, { bundle }] = [this.#markings, this.exercise.value];
      markings.set(link, "begun");
      const marking = work("markLink", new TextDecoder().decode(link), bundle, language);
      markings.set(link, await marking.catch((error) => ({ problem: causeOf(error) })));
      this.#marked.value++;
    }
    this.#busyLanes--;
  }

  #nextUnmarked(): Uint8Array | undefined {
    const isUnmarked = ({ path, bytes }: File) =>
      path.startsWith("answers/") && !this.#markings.has(bytes);
    return this.#files.value.find(isUnmarked)?.bytes;
  }

  #outcomeOf({ id, problem }: Entry): Outcome | undefined {
    const link = this.#bytes(answerPath(id));
    if (!link) return { problem: problem ?? text.damaged };
    const outcome = this.#markings.get(link);
    return outcome === "begun" ? undefined : outcome;
  }

  #bytes(path: string): Uint8Array | undefined {
    return this.#files.value.find((file) => file.path === path)?.bytes;
  }

  #load(): void {
    const { project } = this.saver;
    this.#show(rollOf(project), project.files);
    // A fault in the exercise is to be thrown now, and not while the table is drawn.
    this.exercise.value;
  }

  #store(change: Partial<Roll>, files = this.#files.value): void {
    const roll = { ...this.#roll.value, ...change };
    const all = [rollFile(roll), ...files.filter((file) => file.path !== CLASS_FILE)];
    this.saver.follow({ ...this.saver.project, files: all }, CLASS_FILE);
    this.#show(roll, all);
    this.markAll();
  }

  #show(roll: Roll, files: File[]): void {
    batch(() => {
      this.#roll.value = roll;
      this.#files.value = files;
    });
  }
}

function idAfter(entries: Entry[]): number {
  return (entries.at(-1)?.id ?? 0) + 1;
}

function byPlace(one: LineComment, other: LineComment): number {
  return one.file.localeCompare(other.file) || one.line - other.line;
}
