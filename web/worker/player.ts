// Drives the wasm handle in time. Playing and seeking are loops that run a slice of a few
// milliseconds and then let messages in. A new request cancels the loop that is under way, which
// is all that Pause needs to work on any program.

import type {
  Arrival,
  Breakpoint,
  Command,
  Input,
  Moonlens,
  Problem,
} from "../generated/moonlens.js";
import { FrameClock, nextRefresh, yieldToMessages } from "./pacing.ts";
import { PendingEdit } from "./pendingEdit.ts";
import type { FromPlayer, Load, Mode, Save } from "./protocol.ts";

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
  /** That of the data which the run was offered, even if it is a link's run and has its own. */
  #generation: number | undefined;
  /** While there is one, the mode is `seeking`, and all that the page sees is the old run's. */
  #edit: PendingEdit | undefined;
  /** Whether the node that was selected before an edit has yet to be found again. */
  #seeksNode = false;
  #linesSent = 0;
  #lastUpdate = 0;
  #updatesUnseen = 0;
  /** Steps asked for while an earlier one was under way. */
  #commands: [Command, boolean][] = [];

  constructor(handle: Moonlens, post: (message: FromPlayer) => void) {
    this.#handle = handle;
    this.#post = post;
  }

  /** Makes a project the program and sets it going, unless it has a syntax error. */
  async load(request: Load): Promise<void> {
    // An edit begins with the data that the run did, so newer data from elsewhere calls for a new run.
    const isEdit = request.isEdit && this.#hasRun && request.save?.generation === this.#generation;
    const problem = await (isEdit ? this.#loadEdit(request) : this.#loadAfresh(request));
    if (!problem) return;
    this.#post({ kind: "loaded", run: request.run, problem });
    if (this.#hasRun) this.#settle("stopped");
  }

  /** The old run stays as it is, and waits for the next edit. */
  cancelEdit(): void {
    if (!this.#edit) return;
    this.#begin("seeking");
    this.#post({ kind: "replaying", replay: null });
  }

  async play(): Promise<void> {
    if (!this.#hasRun) return;
    if (this.#edit) return this.#edit.goOn("play");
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
    // A replay that the user has not seen yet is not what they mean to stop.
    if (this.#edit && !this.#edit.isShown) {
      this.#edit.goOn("pause");
      return;
    }
    this.#adoptEdit();
    this.#handOverSave();
    this.#handle.pause();
    this.#settle("paused");
  }

  async command(command: Command, enterFramework: boolean): Promise<void> {
    if (!this.#hasRun) return;
    // Steps add up, but the last place that the timeline was dragged to is all that matters.
    const isAbsolute = typeof command === "object" && "frame" in command;
    if (this.#mode === "seeking" && !isAbsolute) {
      this.#commands.push([command, enterFramework]);
      return;
    }
    this.#adoptEdit();
    this.#handOverSave();
    this.#handle.command(command, enterFramework);
    await this.#arrive(this.#begin("seeking"));
  }

  select(node: number | undefined): void {
    this.#seeksNode = false;
    this.#handle.selectNode(node);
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

  async #loadAfresh({ run, project, position, save: offered }: Load): Promise<Problem | undefined> {
    this.#begin("stopped");
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const startTime = Math.floor(Date.now() / 1000);
    const save = offered && offered.generation === this.#save?.generation ? this.#save : offered;
    const start = { seed, startTime, position, ...(save && { saved: save.data }) };
    const problem = await this.#handle.load(project, start);
    if (problem) return problem;
    this.#generation = save?.generation;
    // A run to a link's position has the data that the link brings, which is not ours to keep.
    this.#save = position ? undefined : save;
    this.#noteLoaded(run);
    if (position) this.#arrive(this.#begin("seeking"));
    else this.play();
  }

  async #loadEdit({ run, project }: Load): Promise<Problem | undefined> {
    const isPlaying = this.#mode !== "paused" && this.#mode !== "seeking";
    const signal = this.#begin("seeking");
    const problem = await this.#handle.edit(project, isPlaying);
    if (problem) return problem;
    this.#catchUp(new PendingEdit(run), signal);
  }

  async #catchUp(edit: PendingEdit, signal: AbortSignal): Promise<void> {
    this.#edit = edit;
    for (let progress = this.#handle.catchUp(); progress; progress = this.#handle.catchUp()) {
      const replay = edit.report(progress);
      if (replay?.isStalled && edit.isPauseOwed) return this.pause();
      if (replay) this.#post({ kind: "replaying", replay });
      await yieldToMessages();
      if (signal.aborted) return;
    }
    const arrival = this.#adoptEdit();
    if (this.#commands.length > 0) return this.#arrive(signal);
    // One that has fallen short is not paused by the user, so the next edit may still play on.
    if (arrival === "short") this.#settle("paused");
    else if (edit.playsOn(arrival)) this.play();
    else this.pause();
  }

  /** Puts the edited code in the old run's place, as far as it has got. */
  #adoptEdit(): Arrival | undefined {
    if (!this.#edit) return undefined;
    const { run } = this.#edit;
    const arrival = this.#handle.adoptEdit();
    this.#edit = undefined;
    this.#noteLoaded(run, arrival);
    return arrival;
  }

  #noteLoaded(run: number, arrival?: Arrival): void {
    this.#hasRun = true;
    this.#handle.setBreakpoints(this.#breakpoints);
    this.#linesSent = 0;
    this.#seeksNode = arrival !== undefined;
    this.#post({ kind: "loaded", run, ...(arrival && { arrival }) });
  }

  /** Works until the handle is where it has been sent, and then where later commands send it. */
  async #arrive(signal: AbortSignal): Promise<void> {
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

  #begin(mode: Mode): AbortSignal {
    this.#handOverSave();
    this.#handle.cancelEdit();
    this.#edit = undefined;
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
    if (this.#seeksNode) {
      const node = this.#handle.selectedNode() ?? null;
      this.#seeksNode = node === null;
      this.#post({ kind: "reselected", node });
    }
    const console = this.#handle.console(this.#linesSent);
    this.#linesSent = console.total;
    this.#updatesUnseen += 1;
    this.#post({ kind: "update", mode: this.#mode, view: this.#handle.view(), console });
    this.#lastUpdate = performance.now();
  }
}
