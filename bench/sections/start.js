import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.js";
import { COMMAND, onSite } from "../../scripts/lib/site.js";
import { inChromium } from "../lib/chromium.js";
import { throttled } from "../lib/throttle.js";
import { interleaved, milliseconds, row } from "../lib/timing.js";
import { openingExample } from "../lib/workloads.js";

export const title =
  "Starting: a re-run of the opening example, and a first visit at 1.6 Mbit/s and 150 ms";

const RERUNS = 21;
const SLOW_LINK = { bitsPerSecond: 1_600_000, latencyMs: 150 };
const OPENING_EXAMPLE = join(root, "www/examples/hello/main.lua");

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

  await onSlowLink(firstVisit);
  await onSlowLink(unpressedEmbed);
}

/** @typedef {(page: import("@playwright/test").Page, link: Awaited<ReturnType<typeof throttled>>) => Promise<void>} Visit */

/**
 * Has a browser with an empty cache reach `moonlens serve` over the slow link.
 * @param {Visit} visit
 */
function onSlowLink(visit) {
  return onSite(async (browser, url) => {
    const link = await throttled(url, SLOW_LINK);
    await visit(await browser.newPage(), link).finally(link.close);
  });
}

/** @type {Visit} */
async function firstVisit(page, { url, sent }) {
  /**
   * @param {string} selector
   * @param {string} words
   */
  async function reached(selector, words) {
    const time = await page.waitForFunction(
      ({ selector, words }) =>
        document.querySelector(selector)?.textContent?.match(words) && performance.now(),
      { selector, words },
      { timeout: 0 },
    );
    const files = new Map(sent);
    const seconds = Number(await time.jsonValue()) / 1000;
    return { files, figures: `${kilobytes(total(files))}, ${seconds.toFixed(1)} s` };
  }

  await page.goto(url, { waitUntil: "commit" });
  const typing = await reached(".cm-content", "class");
  const playing = await reached(".status", "frame \\d");
  for (const [path, bytes] of playing.files) row(`  ${path}`, kilobytes(bytes));
  row("until the code can be typed in, gzipped", typing.figures);
  row("until the opening example plays, gzipped", playing.figures);
}

/** @type {Visit} */
async function unpressedEmbed(page, { url, sent }) {
  const command = [COMMAND, "link", OPENING_EXAMPLE, "--base", `${url}embed.html`];
  await page.goto(String(execFileSync(process.execPath, command)).trim(), {
    waitUntil: "networkidle",
  });
  await page.getByRole("button", { name: "Run", exact: true }).waitFor();
  const wasm = new Map([...sent].filter(([path]) => path.endsWith(".wasm")));
  row(
    "an embed that nobody has pressed",
    `${kilobytes(total(sent))}, with ${kilobytes(total(wasm))} of wasm`,
  );
}

/** @param {Map<string, number>} files */
function total(files) {
  return [...files.values()].reduce((sum, bytes) => sum + bytes, 0);
}

/** @param {number} bytes */
function kilobytes(bytes) {
  return `${Math.round(bytes / 1024)} KB`;
}
