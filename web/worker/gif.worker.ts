// Encodes one GIF, and is then ended. It answers every message, and the last with the file.
//
// A game's picture changes little from frame to frame. So each frame of the GIF holds only the
// pixels that have changed, with a palette chosen for those alone, and one that would hold none
// only lengthens the frame before it.

import { GIFEncoder } from "gifenc";
import { paletteFor } from "./palette.ts";

/** A `time` is in seconds from the start of the clip. */
export type ToEncoder =
  { kind: "picture"; picture: ImageBitmap; time: number } | { kind: "end"; time: number };

/** One of a palette's 256 entries stands for "unchanged". */
const MAX_COLOURS = 255;
/** GIF's name for drawing the next frame over this one. */
const DO_NOT_DISPOSE = 1;

type Frame = { indices: Uint8Array; palette: number[][]; time: number };

const gif = GIFEncoder();
let context: OffscreenCanvasRenderingContext2D | null = null;
let shown: Int32Array | undefined;
/** It is written once its length is known. */
let held: Frame | undefined;

self.onmessage = ({ data }: MessageEvent<ToEncoder>) => {
  if (data.kind === "end") {
    writeHeld(data.time);
    gif.finish();
    return self.postMessage(new Blob([gif.bytes()], { type: "image/gif" }));
  }
  const change = changeTo(pixelsOf(data.picture));
  if (change) {
    writeHeld(data.time);
    held = { ...change, time: data.time };
  }
  self.postMessage(undefined);
};

function pixelsOf(picture: ImageBitmap): Int32Array {
  const { width, height } = picture;
  context ??= new OffscreenCanvas(width, height).getContext("2d", {
    alpha: false,
    willReadFrequently: true,
  });
  if (!context) throw new Error("this canvas has no 2D context");
  context.drawImage(picture, 0, 0);
  picture.close();
  return new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
}

function changeTo(pixels: Int32Array): Omit<Frame, "time"> | undefined {
  const places = new Int32Array(pixels.length);
  let count = 0;
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== shown?.[at]) places[count++] = at;
  shown = pixels;
  if (count === 0) return undefined;

  const changed = places.subarray(0, count);
  const colours = changed.map((at) => pixels[at] ?? 0);
  const { palette, indices: chosen } = paletteFor(colours, MAX_COLOURS);
  const indices = new Uint8Array(pixels.length).fill(palette.length);
  changed.forEach((at, index) => {
    indices[at] = chosen[index] ?? 0;
  });
  return { indices, palette };
}

function writeHeld(until: number): void {
  if (!held || !context) return;
  // GIF counts hundredths of a second. Rounding each time, and not each length, keeps the pace.
  const delay = 10 * (Math.round(100 * until) - Math.round(100 * held.time));
  gif.writeFrame(held.indices, context.canvas.width, context.canvas.height, {
    palette: [...held.palette, [0, 0, 0]],
    delay,
    transparent: true,
    transparentIndex: held.palette.length,
    dispose: DO_NOT_DISPOSE,
  });
}
