const FRAME_MS = 1000 / 60;

/** After a stall, such as a hidden tab, the program goes on from where it was and does not race. */
const MAX_FRAMES_OWED = 4;

/** Turns a screen's refreshes, at any rate, into sixty frames a second. */
export class FrameClock {
  #last: number | undefined;
  // Starting half-way keeps a 60 Hz screen's jitter from giving no frame and then two.
  #owed = 0.5;

  /** How many frames to run for the refresh at `now`. */
  framesDue(now: number): number {
    this.#owed += (now - (this.#last ?? now - FRAME_MS)) / FRAME_MS;
    this.#last = now;
    const due = Math.floor(this.#owed);
    this.#owed -= due;
    return Math.min(due, MAX_FRAMES_OWED);
  }
}

export function nextRefresh(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

/** Lets waiting messages in. A timer would do too, but browsers hold nested ones back by 4 ms. */
export function yieldToMessages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
