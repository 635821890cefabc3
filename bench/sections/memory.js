import { inChromium } from "../lib/chromium.js";
import { moonlens } from "../lib/moonlens.js";
import { wasmoon } from "../lib/peers.js";
import { megabytes, row, times } from "../lib/timing.js";
import { movingSprites, openingExample } from "../lib/workloads.js";

export const title = "Memory, as the size of the wasm's own";

const FRAMES_A_MINUTE = 60 * 60;

/** Both sides start with room to spare, so we see how much each further batch takes. */
const BATCHES = { before: 3, after: 13 };

/** @param {string} fields @param {number} batches */
const objects = (fields, batches) => `local Point, all = {}, {}
Point.__index = Point
for i = 1, ${batches} * 100000 do all[i] = setmetatable({ ${fields} }, Point) end`;

/** @param {(batches: number) => Promise<number>} memoryWith */
async function perBatch(memoryWith) {
  const growth = (await memoryWith(BATCHES.after)) - (await memoryWith(BATCHES.before));
  return growth / (BATCHES.after - BATCHES.before);
}

export async function run() {
  row("100,000 objects", "Moonlens", "wasmoon", "÷ wasmoon");
  for (const fields of ["x = i, y = i", "x = i, y = i, hp = 9", "x = i, y = i, hp = 9, mp = 3"]) {
    const ours = await perBatch(async (batches) => {
      const instance = await moonlens();
      instance.lua(objects(fields, batches));
      return instance.memory();
    });
    const theirs = await perBatch(async (batches) => {
      const instance = await wasmoon();
      (await instance.prepare())(objects(fields, batches));
      return instance.memory();
    });
    row(`  { ${fields} }`, megabytes(ours), megabytes(theirs), times(ours / theirs));
  }

  await inChromium(async (rig) => {
    const sizes = await rig.evaluate(async ({ load, play, memory }, source) => {
      const sizes = [];
      for (let count = 1; count <= 1000; count++) {
        await load(source);
        play(2);
        if ([10, 100, 1000].includes(count)) sizes.push(memory.buffer.byteLength);
      }
      return sizes;
    }, openingExample());
    row("after 10, 100 and 1,000 re-runs", ...sizes.map(megabytes));
  });

  await inChromium(async (rig) => {
    await rig.evaluate(({ load }, source) => load(source), movingSprites(50));
    const sizes = [];
    for (let stretch = 0; stretch < 3; stretch++) {
      await rig.evaluate(({ play }, frames) => play(frames), 10 * FRAMES_A_MINUTE);
      sizes.push(await rig.evaluate(({ memory }) => memory.buffer.byteLength));
    }
    row("after 10, 20 and 30 minutes of play", ...sizes.map(megabytes));
  });
}
