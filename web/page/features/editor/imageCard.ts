import type { ImagePreview } from "../../../generated/moonlens.js";
import { query } from "../../core/state/playback/requests.ts";
import { runsStarted } from "../../core/state/playback/run.ts";
import "./image-card.css";

/** The most pixels that a preview has on a side. */
const MAX_SIDE = 320;

/** The frames of one sheet follow one another in the list, so the last image is kept. */
let last: { path: string; run: number; bitmap: Promise<ImageBitmap | undefined> } | undefined;

/** A picture of an image or a frame, with its size. Nothing if it cannot be decoded. */
export async function imageCard(name: string, preview: ImagePreview): Promise<Node | null> {
  const { path, rect, rotated, size } = preview;
  const run = runsStarted.peek();
  if (last?.path !== path || last.run !== run) last = { path, run, bitmap: decode(path) };
  const bitmap = await last.bitmap;
  if (!bitmap) return null;

  const [left, top, width, height] = rect ?? [0, 0, bitmap.width, bitmap.height];
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { role: "img", ariaLabel: name });
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = canvas.getContext("2d");
  context?.scale(scale, scale);
  // A packer turns a frame clockwise.
  if (rotated) context?.transform(0, -1, 1, 0, 0, height);
  context?.drawImage(bitmap, -left, -top);

  const caption = document.createElement("figcaption");
  Object.assign(caption, {
    className: "aside",
    textContent: (size ?? [width, height]).join(" × "),
  });
  const card = Object.assign(document.createElement("figure"), { className: "image-card" });
  card.append(canvas, caption);
  return card;
}

async function decode(path: string): Promise<ImageBitmap | undefined> {
  const image = await query("imageAt", path);
  if (!image) return undefined;
  const source = image instanceof ImageData ? image : new Blob([image as Uint8Array<ArrayBuffer>]);
  return createImageBitmap(source).catch(() => undefined);
}
