import type { Arrival, ReplayProgress } from "../generated/moonlens.js";
import type { Replay } from "./protocol.ts";

/** A replay that is quicker than this shows no progress. */
const NOTICEABLE_MS = 200;
const REPORT_EVERY_MS = 80;
/** The user is told of a frame that takes longer. */
const STALLED_AFTER_MS = 1500;

/** An edit on its way to the moment: what to tell the user of it, and what they have asked since. */
export class PendingEdit {
  readonly run: number;
  isShown = false;
  #wish: "play" | "pause" | undefined;
  #nextReport = performance.now() + NOTICEABLE_MS;
  #frame = { number: 0, began: performance.now() };

  constructor(run: number) {
    this.run = run;
  }

  /** Takes in the progress, and gives it back if the page is due to hear of it. */
  report(progress: ReplayProgress): Replay | undefined {
    const now = performance.now();
    if (progress.frame !== this.#frame.number) this.#frame = { number: progress.frame, began: now };
    if (now < this.#nextReport) return undefined;
    this.#nextReport = now + REPORT_EVERY_MS;
    this.isShown = true;
    return { ...progress, isStalled: now > this.#frame.began + STALLED_AFTER_MS };
  }

  /** Says what to do on arrival, whatever the run was doing before. */
  goOn(wish: "play" | "pause"): void {
    this.#wish = wish;
  }

  /** A Pause that waits for the arrival must not wait for ever. */
  get isPauseOwed(): boolean {
    return this.#wish === "pause";
  }

  playsOn(arrival: Arrival | undefined): boolean {
    return this.#wish ? this.#wish === "play" : arrival !== "paused";
  }
}
