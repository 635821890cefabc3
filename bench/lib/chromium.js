// The shipped wasm, in Chromium, where the page's own handle can be made.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/lib/prerequisites.js";
import { GENERATED } from "./paths.js";

/**
 * @typedef {object} Rig What the page's `rig` global offers.
 * @property {typeof import("../../web/generated/moonlens.js")} bindings
 * @property {WebAssembly.Memory} memory
 * @property {import("../../web/generated/moonlens.js").Moonlens} handle
 * @property {(source: string) => import("../../web/generated/moonlens.js").Project} project
 * @property {(source: string, dialect?: "quick3" | "plain") => Promise<void>} load
 * @property {(frames: number) => void} play the main file counts as a frame
 * @property {OffscreenCanvasRenderingContext2D} context that of the handle's canvas
 * @property {(frames: number, fillsPixels: boolean, draw: () => void) => number} timeFrames
 *   the mean milliseconds of `draw`, with or without the filling of pixels that it leads to
 */

const PARTS = readdirSync(join(GENERATED, "parts"));

const PAGE = `<script type="module">
import * as bindings from "./moonlens.js";
const { memory } = await bindings.default({ module_or_path: "./moonlens_bg.wasm" });
const parts = {};
for (const file of ${JSON.stringify(PARTS)}) parts[file] = await (await fetch("parts/" + file)).bytes();
bindings.fetchPartsWith((name) => parts[name + ".wasm"]);
const canvas = new OffscreenCanvas(960, 640);
const handle = new bindings.Moonlens(canvas);
const context = canvas.getContext("2d");
const project = (source, dialect = "quick3") => ({
  files: [{ path: "main.lua", bytes: new TextEncoder().encode(source) }],
  main: "main.lua", dialect, searchPaths: [],
});
async function load(source, dialect) {
  const problem = await handle.load(project(source, dialect), { seed: 1, startTime: 0 });
  if (problem) throw new Error(problem.message);
}
function play(frames) {
  for (let frame = 0; frame < frames; frame++) while (handle.play() === "working");
}
function timeFrames(frames, fillsPixels, draw) {
  let total = 0;
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    draw();
    const drawn = performance.now();
    context.getImageData(0, 0, 1, 1);
    total += (fillsPixels ? performance.now() : drawn) - start;
  }
  return total / frames;
}
globalThis.rig = { bindings, memory, handle, project, load, play, context, timeFrames };
</script>`;

/**
 * Gives `use` a page, and a handle on its rig to pass to `evaluate`.
 * @param {(rig: import("@playwright/test").JSHandle<Rig>, page: import("@playwright/test").Page) => Promise<void>} use
 * @param {{ optimisesAtOnce?: boolean }} options Optimising the wasm at once steadies a loop's time,
 *   but makes the first call of each function far slower than it is for a user.
 */
export async function inChromium(use, { optimisesAtOnce = true } = {}) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: optimisesAtOnce ? ["--js-flags=--no-liftoff"] : [],
  });
  try {
    const page = await browser.newPage();
    await page.route("**/*", (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === "/") return route.fulfill({ contentType: "text/html", body: PAGE });
      return route.fulfill({ path: join(GENERATED, pathname) });
    });
    await page.goto("http://localhost/");
    await use(await page.waitForFunction("globalThis.rig"), page);
  } finally {
    await browser.close();
  }
}
