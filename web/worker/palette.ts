// Chooses a GIF frame's colours.
//
// gifenc sorts colours into coarse bins first, which would put bands in a sky, and leave a ghost
// where a sprite has been. So the colours that cover much are kept exactly, and it chooses the rest.

import { applyPalette, quantize } from "gifenc";

/** A colour is kept if it has this share of the pixels, as long as some entries are left over. */
const MIN_EXACT_SHARE = 1 / 1500;
const MIN_ENTRIES_LEFT = 64;

/** At most `size` colours for `pixels`, which are RGBA, and the index of each pixel among them. */
export function paletteFor(
  pixels: Int32Array,
  size: number,
): { palette: number[][]; indices: Uint8Array } {
  const common = commonest(pixels).slice(0, size - MIN_ENTRIES_LEFT);
  const exact = new Map(common.map((colour, index) => [colour, index]));
  const others = new Uint8Array(pixels.filter((colour) => !exact.has(colour)).buffer);
  const palette = common.map((colour) => [...new Uint8Array(Int32Array.of(colour).buffer, 0, 3)]);
  if (others.length > 0) palette.push(...quantize(others, size - palette.length));

  const nearest = applyPalette(others, palette);
  const indices = new Uint8Array(pixels.length);
  let next = 0;
  pixels.forEach((colour, at) => {
    indices[at] = exact.get(colour) ?? nearest[next++] ?? 0;
  });
  return { palette, indices };
}

function commonest(pixels: Int32Array): number[] {
  const counts = new Map<number, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const common = [...counts].filter(([, count]) => count >= pixels.length * MIN_EXACT_SHARE);
  return common.sort(([, a], [, b]) => b - a).map(([colour]) => colour);
}
