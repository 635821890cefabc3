// rustfmt leaves the body of a macro alone, and most of the bindings are inside `class!`. This
// holds them to its width, and sends long bodies out to ordinary functions, which it does format.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { giveUp, root } from "./shell.js";

const FOLDER = "crates/bindings/src";
const MAX_COLUMNS = 100;

/** How many lines a member may have between its first and its last. */
const MAX_BODY_LINES = 3;

/** From the line with a member's `=>` to the next that is indented no further, and closes it. */
const LONG_BODY = new RegExp(
  `^( +)(?:fn |override |static |\\) )[^\\n]*=>(?! \\{\\{)[^\\n]*\\n(?:\\1 [^\\n]*\\n|\\n(?=\\1 )){${MAX_BODY_LINES + 1},}`,
  "gm",
);

/**
 * @param {string} source
 * @returns {string[]} each fault, after the number of its line
 */
export function layoutFaults(source) {
  const wide = source
    .split("\n")
    .flatMap((line, index) => ([...line].length > MAX_COLUMNS ? [index + 1] : []))
    .map((line) => `${line}: wrap this line at ${MAX_COLUMNS} columns`);
  const long = [...source.matchAll(LONG_BODY)]
    .map(({ index }) => source.slice(0, index).split("\n").length)
    .map((line) => `${line}: move this body, of more than ${MAX_BODY_LINES} lines, to a function`);
  return [...wide, ...long];
}

export function checkBindingsLayout() {
  const faults = readdirSync(join(root, FOLDER), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => join(FOLDER, name))
    .flatMap((path) =>
      layoutFaults(readFileSync(join(root, path), "utf8")).map((fault) => `${path}:${fault}`),
    );
  if (faults.length) giveUp(faults.join("\n"));
}
