// A stretch of the run as a GIF. The player's worker replays a copy of the run and paints its
// frames, and a worker of the clip's own encodes them.

import type { ToEncoder } from "../../../worker/gif.worker.ts";
import { causeOfFailure } from "../../core/base/workers.ts";
import { paintStage, type Size } from "../../core/state/stagePictures.ts";

export const FRAMES_PER_SECOND = 60;
export const MAX_SECONDS = 20;
/** Browsers slow down a GIF that shows all 60 frames a second, so it has every second one. */
const STRIDE = 2;

/** The first and the last frame. */
export type Stretch = { from: number; to: number };

/** `onProgress` hears a share from 0 to 1. If `signal` aborts, this rejects with its reason. */
export async function makeClip(
  { from, to }: Stretch,
  size: Size,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const encoder = new Worker(new URL("../../../worker/gif.worker.ts", import.meta.url), {
    type: "module",
  });
  const failure = new Promise<never>((_, reject) => {
    encoder.onerror = (event) => reject(new Error(causeOfFailure(event)));
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  const unlessFailed = <T>(work: Promise<T>) => Promise.race([work, failure]);
  const tell = <Reply>(message: ToEncoder) =>
    new Promise<Reply>((resolve) => {
      encoder.onmessage = ({ data }) => resolve(data);
      encoder.postMessage(message, message.kind === "picture" ? [message.picture] : []);
    });

  try {
    // The next picture is painted while this one is encoded, and no more than that are ever held.
    let encoding = Promise.resolve();
    for (const frame of framesShown(from, to)) {
      const [picture] = await unlessFailed(
        Promise.all([paintStage(size, frame, signal), encoding]),
      );
      encoding = tell({ kind: "picture", picture, time: (frame - from) / FRAMES_PER_SECOND });
      onProgress((frame - from) / (to - from));
    }
    await unlessFailed(encoding);
    return await unlessFailed(
      tell<Blob>({ kind: "end", time: (to - from + STRIDE) / FRAMES_PER_SECOND }),
    );
  } finally {
    encoder.terminate();
  }
}

/** Counted back from the last, so that a clip ends where it was asked to. */
function framesShown(from: number, to: number): number[] {
  const count = Math.floor((to - from) / STRIDE) + 1;
  return Array.from({ length: count }, (_, index) => to - (count - 1 - index) * STRIDE);
}
