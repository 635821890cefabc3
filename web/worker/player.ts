// Drives the wasm handle in time. Playing and seeking are loops that run a slice of a few
// milliseconds and then let messages in. A new request cancels the loop that is under way, which
// is all that Stop needs to work on any program.

import type {
  Breakpoint,
  Command,
  Input,
  Moonlens,
  Problem,
  Project,
} from "../generated/moonlens.js";
import { FrameClock, nextRefresh, yieldToMessages } from "./pacing.ts";
import type { FromPlayer, Mode, Save } from "./protocol.ts";

const UPDATE_EVERY_MS = 80;
/** Catching up ends after this long, so that a slow program is still painted often. */
const MAX_CATCH_UP_MS = 12;
/** A frame that takes longer is shown half done, and the user is told that it is still running. */
const BUSY_AFTER_MS = 400;

export class Player {
  readonly #handle: Moonlens;
  readonly #post: (message: FromPlayer) => void;
  #mode: Mode = "stopped";
  #activity = new AbortController();
  #hasRun = false;
  #pixels = { width: 1, height: 1 };
  /** The wait for images that the last picture lacked. */
  #decoding: Promise<void> | undefined;
  #breakpoints: Breakpoint[] = [];
  /** What the next run of this generation starts with. The page's copy may be a moment older. */
  #save: Save | undefined;
  #linesSent = 0;
  #lastUpdate = 0;
  #updatesUnseen = 0;
  /** Steps asked for while an earlier one was under way. */
  #commands: [Command, boolean][] = [];

  constructor(handle: Moonlens, post: (message: FromPlayer) => void) {
    this.#handle = handle;
    this.#post = post;
  }

  /** Makes `project` the program to play, unless it has a syntax error. */
  async load(
    project: Project,
    position: string | undefined,
    offered?: Save,
  ): Promise<Problem | undefined> {
    this.#begin("stopped");
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const startTime = Math.floor(Date.now() / 1000);
    const save = offered && offered.generation === this.#save?.generation ? this.#save : offered;
    const start = { seed, startTime, position, ...(save && { saved: save.data }) };
    const problem = await this.#handle.load(project, start);
    if (!problem) {
      this.#hasRun = true;
      // A run to a link's position has the data that the link brings, which is not ours to keep.
      this.#save = position ? undefined : save;
      this.#handle.setBreakpoints(this.#breakpoints);
      this.#linesSent = 0;
    }
    return problem;
  }

  async play(): Promise<void> {
    if (!this.#hasRun) return;
    const signal = this.#begin("playing");
    const clock = new FrameClock();
    await this.#playFrame(signal);
    // A scene is first drawn in the frame after the main file. Painting now would flash black.
    if (!signal.aborted) this.#update();
    while (!signal.aborted) {
      const due = clock.framesDue(await nextRefresh());
      const deadline = performance.now() + MAX_CATCH_UP_MS;
      for (let frame = 0; frame < due && performance.now() < deadline; frame++) {
        await this.#playFrame(signal);
      }
      if (due > 0 && !signal.aborted) {
        this.#paint();
        if (this.#isUpdateDue()) this.#update();
      }
    }
  }

  pause(): void {
    if (!this.#hasRun) return;
    this.#handOverSave();
    this.#handle.pause();
    this.#settle("paused");
  }

  stop(): void {
    if (this.#hasRun) this.#settle("stopped");
  }

  async command(command: Command, enterFramework: boolean): Promise<void> {
    if (!this.#hasRun) return;
    // Steps add up, but the last place that the timeline was dragged to is all that matters.
    const isAbsolute = typeof command === "object" && "frame" in command;
    if (this.#mode === "seeking" && !isAbsolute) {
      this.#commands.push([command, enterFramework]);
      return;
    }
    this.#handOverSave();
    this.#handle.command(command, enterFramework);
    await this.arrive();
  }

  /** Works until the handle is where it has been sent, and then where later commands send it. */
  async arrive(): Promise<void> {
    const signal = this.#begin("seeking");
    for (;;) {
      await this.#work(signal, () => {
        // A step may take lines away, so the page needs the console afresh.
        this.#linesSent = 0;
        return this.#handle.work();
      });
      if (signal.aborted) return;
      const next = this.#commands.shift();
      if (!next) return this.#settle("paused");
      this.#handle.command(...next);
    }
  }

  setBreakpoints(breakpoints: Breakpoint[]): void {
    this.#breakpoints = breakpoints;
    this.#handle.setBreakpoints(breakpoints);
  }

  input(input: Input): void {
    if (this.#hasRun && this.#mode !== "stopped") this.#handle.input(input);
  }

  resize(width: number, height: number): void {
    this.#pixels = { width, height };
    if (this.#hasRun) this.#paint();
  }

  seen(): void {
    this.#updatesUnseen -= 1;
  }

  source(path: string): string | undefined {
    return this.#handle.source(path);
  }

  #begin(mode: Mode): AbortSignal {
    this.#handOverSave();
    this.#activity.abort();
    this.#activity = new AbortController();
    this.#commands = [];
    this.#mode = mode;
    return this.#activity.signal;
  }

  #settle(mode: Mode): void {
    this.#begin(mode);
    this.#show();
  }

  async #playFrame(signal: AbortSignal): Promise<void> {
    await this.#work(signal, () => {
      const status = this.#handle.play();
      if (status === "ended") this.#settle("ended");
      if (status === "breakpoint") this.#settle("paused");
      return status !== "working";
    });
    if (signal.aborted) return;
    this.#mode = "playing";
    const commands = this.#handle.sounds();
    if (commands.length > 0) this.#post({ kind: "sounds", commands });
  }

  /** Repeats `slice` until it says that it has finished, or the user asks for something else. */
  async #work(signal: AbortSignal, slice: () => boolean): Promise<void> {
    const busyFrom = performance.now() + BUSY_AFTER_MS;
    while (!signal.aborted && !slice()) {
      if (performance.now() > busyFrom && this.#isUpdateDue()) {
        if (this.#mode === "playing") this.#mode = "busy";
        this.#show();
      }
      await yieldToMessages();
    }
  }

  #isUpdateDue(): boolean {
    return this.#updatesUnseen === 0 && performance.now() > this.#lastUpdate + UPDATE_EVERY_MS;
  }

  #show(): void {
    this.#paint();
    this.#update();
  }

  #paint(): void {
    this.#handle.paint(this.#pixels.width, this.#pixels.height);
    this.#decoding ??= this.#handle
      .pending()
      ?.then(nextRefresh)
      .then(() => {
        this.#decoding = undefined;
        this.#paint();
      });
  }

  /** Stepping and seeking save nothing, so this comes before whatever ends live play. */
  #handOverSave(): void {
    const isLive = this.#mode === "playing" || this.#mode === "busy";
    const data = isLive && this.#save && this.#handle.saved();
    if (!data || !this.#save) return;
    this.#save = { ...this.#save, data };
    this.#post({ kind: "saved", save: this.#save });
  }

  #update(): void {
    this.#handOverSave();
    const console = this.#handle.console(this.#linesSent);
    this.#linesSent = console.total;
    this.#updatesUnseen += 1;
    this.#post({ kind: "update", mode: this.#mode, view: this.#handle.view(), console });
    this.#lastUpdate = performance.now();
  }
}
