// Plays programs as the page's worker does, on a wasm that notes which functions run. It writes two
// lines of them: those of the opening example, which make up the first download, and those of the
// starters and the gallery too. Usage: node scripts/rehearse.js INSTRUMENTED.wasm OUTPUT.txt

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initSync, Moonlens } from "../web/generated/moonlens.js";
import { root } from "./lib/shell.js";

/** @import { Dialect, Language, Project } from "../web/generated/moonlens.js" */

const [EXAMPLES, STARTERS] = [join(root, "www/examples"), join(root, "www/starters")];
const OPENING_BUTTON = { id: 0, x: 480, y: 150 };
/** Long enough for checkpoints to be taken and thinned out. */
const LONG_VISIT_FRAMES = 3600;
const SHORT_VISIT_FRAMES = 90;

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
 * @param {string} name
 * @returns {Project}
 */
function example(name) {
  const read = (/** @type {string} */ path) => readFileSync(join(EXAMPLES, name, path));
  const paths = readdirSync(join(EXAMPLES, name)).filter((path) => !path.startsWith("thumbnail"));
  const files = paths.map((path) => ({ path, bytes: read(path) }));
  const { dialect } = JSON.parse(String(read("about.json")));
  return { files, main: "main.lua", dialect, searchPaths: [] };
}

/**
 * @param {string} path
 * @param {Dialect} dialect
 * @returns {Project}
 */
function snippet(path, dialect) {
  const files = [{ path: "main.lua", bytes: readFileSync(path) }];
  return { files, main: "main.lua", dialect, searchPaths: [] };
}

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
 * Opens a program, plays it, taps it, and plays on.
 * @param {Project} project
 * @param {Language} language
 * @param {[number, number]} frames how many come before the tap, and after it
 */
async function visit(project, language, [before, after]) {
  const handle = new Moonlens(anything);
  handle.setLanguage(language);
  handle.selectNode(undefined);
  handle.cancelEdit();
  const start = { seed: 1, startTime: 1e9, saved: { defaults: [], files: [] } };
  const problem = await handle.load(project, start);
  if (problem) throw new Error(problem.message);
  handle.setBreakpoints([]);
  playFrames(handle, before);
  handle.sampleLookup();
  for (const phase of /** @type {const} */ (["down", "move", "up"])) {
    handle.input({ kind: "touch", phase, ...OPENING_BUTTON });
    playFrames(handle, 2);
  }
  playFrames(handle, after);
  return handle;
}

async function rehearseFirstScreen() {
  const opening = snippet(join(EXAMPLES, "hello/main.lua"), "quick3");
  await visit(opening, "en", [2, LONG_VISIT_FRAMES]);
  await visit(opening, "en", [200, LONG_VISIT_FRAMES]);
  const handle = await visit(opening, "zh", [LONG_VISIT_FRAMES, 2]);
  const { text } = handle.console(0).entries.at(-1) ?? {};
  if (!text?.startsWith("coins")) throw new Error(`the example's button gave no coin: ${text}`);
}

async function rehearseCommonUse() {
  const dialects = /** @type {const} */ (["plain", "quick2", "cocos3"]);
  const starters = dialects.map((dialect) => snippet(join(STARTERS, `${dialect}.lua`), dialect));
  for (const project of [...starters, ...readdirSync(EXAMPLES).map(example)]) {
    const handle = await visit(project, "en", [SHORT_VISIT_FRAMES, SHORT_VISIT_FRAMES]);
    handle.pause();
    for (const command of /** @type {const} */ (["restart", "next-lookup", "step", "step-back"])) {
      handle.command(command, false);
      while (!handle.work());
      handle.view();
    }
    await handle.edit(project, true);
    while (handle.catchUp());
    handle.adoptEdit();
    handle.free();
  }
}

const [module = "", output = ""] = process.argv.slice(2);
const exports = initSync({ module: readFileSync(module) });

function functionsRun() {
  const ran = Object.entries(exports).filter(([name, flag]) => /^ran /.test(name) && flag.value);
  return ran.map(([name]) => name.slice("ran ".length)).join(" ");
}

// A zone that has daylight saving takes more code than one without.
process.env.TZ = "Europe/Paris";
await rehearseFirstScreen();
const firstScreen = functionsRun();
await rehearseCommonUse();
writeFileSync(output, `${firstScreen}\n${functionsRun()}`);
