import { inChromium } from "../lib/chromium.js";
import { megabytes, row, times } from "../lib/timing.js";
import { liveTables, movingSprites } from "../lib/workloads.js";

const FRAMES = 5 * 60 * 60;
const PLACES = 40;

/** The first is the small project that the others are compared with. */
const TABLE_COUNTS = [500, 50_000, 500_000];
const PAUSES = 8;

export const title = "Going back in time";

export async function run() {
  await inLongRun();
  await inLargeHeaps();
}

async function inLongRun() {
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
    row("Five minutes of 500 moving sprites", "median", "worst");
    row("  Seek to a frame", ...medianAndWorst(seeks));
    row("  Step back", ...medianAndWorst(steps));
    row("  The wasm's whole memory", megabytes(bytes));
  });
}

/** Pauses play now and then, and steps back a few times, up to the view that the page is sent. */
async function inLargeHeaps() {
  row("Step back after a pause", "median", "worst", "÷ small");
  let small;
  for (const count of TABLE_COUNTS) {
    /** @type {number[]} */
    let steps = [];
    await inChromium(async (rig) => {
      steps = await rig.evaluate(
        async ({ handle, load, play }, { source, pauses }) => {
          await load(source);
          const steps = [];
          for (let pause = 0; pause < pauses; pause++) {
            play(100);
            handle.pause();
            for (let step = 0; step < 4; step++) {
              const start = performance.now();
              handle.command("step-back", false);
              while (!handle.work());
              handle.view();
              steps.push(performance.now() - start);
            }
          }
          return steps;
        },
        { source: liveTables(count), pauses: PAUSES },
      );
    });
    small ??= median(steps);
    const name = `  ${count.toLocaleString("en")} live tables`;
    row(name, ...medianAndWorst(steps), times(median(steps) / small));
  }
}

/** @param {number[]} durations */
function median(durations) {
  return Number(durations.toSorted((a, b) => a - b)[durations.length >> 1]);
}

/** @param {number[]} durations */
function medianAndWorst(durations) {
  return [median(durations), Math.max(...durations)].map((time) => `${time.toFixed(1)} ms`);
}
