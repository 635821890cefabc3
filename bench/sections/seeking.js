import { inChromium } from "../lib/chromium.js";
import { megabytes, row, times } from "../lib/timing.js";
import { liveTables, movingSprites } from "../lib/workloads.js";

const FRAMES = 5 * 60 * 60;
const PLACES = 100;

/** The first is the small project that the others are compared with. */
const TABLE_COUNTS = [500, 50_000, 500_000];
const PAUSES = 15;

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
          // An even stride can fall in step with the checkpoints, and always land far from one.
          const scattered = (Math.sqrt(place + 0.5) * 1000) % 1;
          seeks.push(time({ frame: Math.floor(scattered * frames) }));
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

async function inLargeHeaps() {
  row("The first step back after a pause", "median", "worst", "÷ small", "the next step");
  const diagrams = [];
  let small;
  for (const count of TABLE_COUNTS) {
    const costs = await afterPauses(liveTables(count));
    small ??= median(costs.first);
    const name = `  ${count.toLocaleString("en")} live tables`;
    const next = duration(median(costs.next));
    row(name, ...medianAndWorst(costs.first), times(median(costs.first) / small), next);
    diagrams.push({ name, costs: costs.diagram });
  }
  row("What an open Objects pane adds", "median", "worst");
  for (const { name, costs } of diagrams) row(name, ...medianAndWorst(costs));
}

/**
 * Pauses play now and then, steps back twice, and draws the diagram. Gives the processor time of
 * each, up to the record that the page is sent. Nothing is warmed up, so the worst is what a user
 * meets at the first press of the button.
 * @param {string} source
 */
async function afterPauses(source) {
  /** @type {Record<"first" | "next" | "diagram", number[]>} */
  const costs = { first: [], next: [], diagram: [] };
  await inChromium(
    async (rig, page) => {
      const timed = await processorTimer(page);
      const stepBack = () =>
        rig.evaluate(({ handle }) => {
          handle.command("step-back", false);
          while (!handle.work());
          handle.view();
        });
      const drawDiagram = () =>
        rig.evaluate(({ handle }) => {
          handle.objects({ table: null, node: null, opened: [], unfolded: [], series: null });
        });

      await rig.evaluate(({ load }, source) => load(source), source);
      for (let pause = 0; pause < PAUSES; pause++) {
        await rig.evaluate(({ handle, play }) => {
          play(100);
          handle.pause();
          handle.view();
        });
        costs.first.push(await timed(stepBack));
        costs.next.push(await timed(stepBack));
        costs.diagram.push(await timed(drawDiagram));
      }
    },
    { optimisesAtOnce: false },
  );
  return costs;
}

/**
 * Gives a function that counts the milliseconds for which some work keeps the page's thread busy.
 * @param {import("@playwright/test").Page} page
 */
async function processorTimer(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const busyMs = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Number(metrics.find(({ name }) => name === "ThreadTime")?.value) * 1000;
  };
  return async (/** @type {() => Promise<void>} */ work) => {
    const before = await busyMs();
    await work();
    return (await busyMs()) - before;
  };
}

/** @param {number[]} durations */
function median(durations) {
  return Number(durations.toSorted((a, b) => a - b)[durations.length >> 1]);
}

/** @param {number[]} durations */
function medianAndWorst(durations) {
  return [median(durations), Math.max(...durations)].map(duration);
}

/** @param {number} milliseconds */
function duration(milliseconds) {
  return `${milliseconds.toFixed(1)} ms`;
}
