// Plays the opening example as the page's worker does, on a wasm that notes which functions run.
// Those make up the first download. Usage: node scripts/rehearse.js INSTRUMENTED.wasm OUTPUT.txt

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initSync, Moonlens } from "../web/generated/moonlens.js";
import { root } from "./lib/shell.js";

const OPENING_EXAMPLE = join(root, "www/examples/hello/main.lua");
const BUTTON = { id: 0, x: 480, y: 150 };
/** Long enough for checkpoints to be taken and thinned out. */
const FRAMES = 3600;

/**
 * Stands in for the canvas and its like: it takes any call, and reads as the number 1.
 * @type {OffscreenCanvas}
 */
const anything = new Proxy(/** @type {never} */ (Object), {
  get: (_, key) => (key === "then" ? undefined : key === Symbol.toPrimitive ? () => 1 : anything),
  set: () => true,
  apply: () => anything,
  construct: () => anything,
});
Object.assign(globalThis, { OffscreenCanvas: anything, createImageBitmap: async () => anything });

/**
 * @param {Moonlens} handle
 * @param {number} count
 */
function playFrames(handle, count) {
  for (let frame = 0; frame < count; frame++) {
    while (handle.play() === "working");
    handle.sounds();
    handle.paint(960, 640);
    handle.pending();
    handle.saved();
    handle.console(0);
    handle.view();
  }
}

/**
 * @param {import("../web/generated/moonlens.js").Language} language
 * @param {number} framesBeforeTap
 */
async function visit(language, framesBeforeTap) {
  const handle = new Moonlens(anything);
  handle.setLanguage(language);
  handle.selectNode(undefined);
  handle.cancelEdit();
  const files = [{ path: "main.lua", bytes: readFileSync(OPENING_EXAMPLE) }];
  const start = { seed: 1, startTime: 1e9, saved: { defaults: [], files: [] } };
  const problem = await handle.load(
    { files, main: "main.lua", dialect: "quick3", searchPaths: [] },
    start,
  );
  if (problem) throw new Error(problem.message);
  handle.setBreakpoints([]);
  playFrames(handle, framesBeforeTap);
  handle.sampleLookup();
  for (const phase of /** @type {const} */ (["down", "move", "up"])) {
    handle.input({ kind: "touch", phase, ...BUTTON });
    playFrames(handle, 2);
  }
  playFrames(handle, FRAMES - framesBeforeTap);
  const { text } = handle.console(0).entries.at(-1) ?? {};
  if (!text?.startsWith("coins")) throw new Error(`the example's button gave no coin: ${text}`);
}

const [module = "", output = ""] = process.argv.slice(2);
const exports = initSync({ module: readFileSync(module) });
// A zone that has daylight saving takes more code than one without.
process.env.TZ = "Europe/Paris";
await visit("en", 2);
await visit("en", 200);
await visit("zh", FRAMES / 2);

const ran = Object.entries(exports).filter(([name, flag]) => name.startsWith("ran ") && flag.value);
writeFileSync(output, ran.map(([name]) => name.slice("ran ".length)).join("\n"));
