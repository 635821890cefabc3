// Pictures of the stage, at any size. The worker paints them between its other work.

import { query } from "./playback/requests.ts";
import { stageHeight, stageWidth } from "./playback/run.ts";

export type Size = { width: number; height: number };

/** The stage's own size, made smaller if a side is longer than `maxSide`. */
export function stageSize(maxSide = Number.POSITIVE_INFINITY): Size {
  const [width, height] = [stageWidth.value, stageHeight.value];
  const scale = Math.min(1, maxSide / Math.max(width, height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  return { width: scaled(width), height: scaled(height) };
}

/** The stage as it is now, or at the end of `frame` on a copy of the run. */
export async function paintStage(
  { width, height }: Size,
  frame?: number,
  signal?: AbortSignal,
): Promise<ImageBitmap> {
  for (;;) {
    const picture = await (frame === undefined
      ? query("picture", width, height)
      : query("pictureOfFrame", frame, width, height));
    signal?.throwIfAborted();
    if (picture) return picture;
  }
}

/** This uses the picture up. */
export function fileOf(picture: ImageBitmap, format?: ImageEncodeOptions): Promise<Blob> {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  picture.close();
  return canvas.convertToBlob(format);
}
