// `npm run bench [-- SECTION…]` measures the wasm that `npm run build` last made.
// docs/performance.md explains the rows.

import { existsSync } from "node:fs";
import { announce, giveUp } from "../scripts/lib/shell.js";
import { WASM } from "./lib/paths.js";

const SECTIONS = [
  "lua",
  "recording",
  "seeking",
  "editing",
  "painting",
  "start",
  "memory",
  "scaling",
  "typing",
  "runaway",
];
const USUAL = SECTIONS.filter((name) => name !== "runaway");

const wanted = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
if (wanted.some((name) => !SECTIONS.includes(name))) {
  giveUp(`The sections are: ${SECTIONS.join(", ")}.`);
}
if (!existsSync(WASM)) (await import("../scripts/lib/build.js")).build("release");

for (const name of wanted) {
  const section = await import(`./sections/${name}.js`);
  announce(section.title);
  await section.run();
}
