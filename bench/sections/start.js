import { gzipSync } from "node:zlib";
import { inChromium } from "../lib/chromium.js";
import { onSite } from "../lib/site.js";
import { interleaved, milliseconds, row } from "../lib/timing.js";
import { openingExample } from "../lib/workloads.js";

export const title = "Starting: a re-run of the opening example, and the first download";

const RERUNS = 21;

export async function run() {
  await inChromium(async (rig) => {
    const rerun = () =>
      rig.evaluate(async ({ load, play }, source) => {
        const start = performance.now();
        await load(source);
        play(2);
        return performance.now() - start;
      }, openingExample());
    const samples = await interleaved({ rerun }, RERUNS);
    row("a re-run, to the end of its first frame", milliseconds(samples.rerun));
  });

  const sizes = await firstDownload();
  for (const [path, bytes] of sizes) row(`  ${path}`, kilobytes(bytes));
  row("the first screen, gzipped", kilobytes([...sizes.values()].reduce((sum, n) => sum + n)));
}

/** @param {number} bytes */
function kilobytes(bytes) {
  return `${Math.round(bytes / 1024)} KB`;
}

/** The gzipped size of each file that the page and its workers fetch before anyone touches it. */
function firstDownload() {
  return onSite(async (context, url) => {
    /** @type {Set<string>} */
    const fetched = new Set();
    context.on("request", (request) => fetched.add(request.url()));
    await (await context.newPage()).goto(url, { waitUntil: "networkidle" });

    /** @type {Map<string, number>} */
    const sizes = new Map();
    for (const file of [...fetched].filter((file) => file.startsWith("http"))) {
      const body = await (await fetch(file)).arrayBuffer();
      sizes.set(new URL(file).pathname, gzipSync(body, { level: 9 }).length);
    }
    return sizes;
  });
}
