// Where one program's saved data stays between runs: in memory, and in storage if it has a key.

import { signal } from "@preact/signals";
import type { SavedData } from "../../../generated/moonlens.js";
import type { Save } from "../../../worker/protocol.ts";
import { notify } from "../state/notices.ts";
import { database, transact } from "./database.ts";
import { explain } from "./failure.ts";
import { text } from "./strings.ts";

const NOTHING: SavedData = { defaults: [], files: [] };

let generations = 0;

export class SaveSlot {
  readonly isEmpty = signal(true);
  #key: string | undefined;
  /** Links share one key, and the record there is that of the link which it names. */
  #link: Promise<string> | undefined;
  #save: Save = { generation: ++generations, data: NOTHING };
  #written = 0;
  #isStale = false;
  #work = Promise.resolve();
  #reading = Promise.resolve();
  #hasComplained = false;

  constructor(key?: string, link?: Promise<string>) {
    this.#key = key;
    this.#link = link;
    this.refresh();
  }

  /** What a run starts with. */
  async read(): Promise<Save> {
    await this.#reading;
    return this.#save;
  }

  /** Takes what a run has saved, unless the data has been replaced since that run began. */
  write({ generation, data }: Save): void {
    if (generation !== this.#save.generation) return;
    this.#hold(generation, data);
    this.#store();
  }

  /** Returns a way to take it back. */
  clear(): () => void {
    const replace = (data: SavedData) => {
      this.#hold(++generations, data);
      this.#store();
    };
    const { data } = this.#save;
    replace(NOTHING);
    return () => replace(data);
  }

  /** Goes on as a stored project's, with the data that it has. */
  moveTo(project: string): void {
    this.#key = project;
    this.#link = undefined;
    if (!this.isEmpty.peek()) this.#store();
  }

  /** Takes the stored data, if that is newer. Without storage, it keeps its own. */
  refresh(): void {
    this.#reading = this.#work.then(() => this.#load()).catch(() => {});
  }

  async #load(): Promise<void> {
    const [key, link] = [this.#key, await this.#link];
    const record = key && (await (await database()).get("savedData", key));
    if (!record || record.link !== link || record.written <= this.#written) return;
    this.#written = record.written;
    this.#hold(++generations, record.data);
  }

  #hold(generation: number, data: SavedData): void {
    this.#save = { generation, data };
    this.isEmpty.value = data.defaults.length + data.files.length === 0;
  }

  /** A program may save faster than the disk does, so one write at most waits its turn. */
  #store(): void {
    this.#written = Date.now();
    if (this.#isStale) return;
    this.#isStale = true;
    this.#work = this.#work.then(() => this.#put()).catch((error) => this.#complain(error));
  }

  async #put(): Promise<void> {
    this.#isStale = false;
    const [key, link] = [this.#key, await this.#link];
    const record = { data: this.#save.data, written: this.#written, link };
    if (key) await transact((writing) => writing.objectStore("savedData").put(record, key));
  }

  #complain(error: unknown): void {
    if (!this.#hasComplained) notify({ tone: "problem", text: text.dataNotStored(explain(error)) });
    this.#hasComplained = true;
  }
}
