import { inChromium } from "../lib/chromium.js";
import { megabytes, row } from "../lib/timing.js";
import { movingSprites } from "../lib/workloads.js";

const FRAMES = 5 * 60 * 60;
const PLACES = 40;

export const title = "Going back in five minutes of 500 moving sprites";

export async function run() {
  await inChromium(async (rig) => {
    const { seeks, steps, bytes } = await rig.evaluate(
      async ({ handle, load, play, memory }, { source, frames, places }) => {
        await load(source);
        play(frames + 1);
        /** @param {import("../../web/generated/moonlens.js").Command} command */
        const time = (command) => {
          const start = performance.now();
          handle.command(command, false);
          while (!handle.work());
          return performance.now() - start;
        };
        const [seeks, steps] = /** @type {[number[], number[]]} */ ([[], []]);
        for (let place = 1; place <= places; place++) {
          // A stride that shares no factor with the length lands all over the run.
          seeks.push(time({ frame: (place * 7001) % frames }));
          steps.push(time("step-back"), time("step-back"));
        }
        return { seeks, steps, bytes: memory.buffer.byteLength };
      },
      { source: movingSprites(500), frames: FRAMES, places: PLACES },
    );
    row("", "median", "worst");
    row("Seek to a frame", ...medianAndWorst(seeks));
    row("Step back", ...medianAndWorst(steps));
    row("The wasm's whole memory", megabytes(bytes));
  });
}

/** @param {number[]} times */
function medianAndWorst(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return [sorted[sorted.length >> 1], sorted.at(-1)].map((time) => `${time?.toFixed(1)} ms`);
}
