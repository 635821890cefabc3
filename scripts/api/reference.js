// Makes docs/api.md. Each dialect lists its own functions by running inventory.lua, so the page
// cannot drift from the code.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const DIALECTS = ["quick3", "quick2", "cocos3"];
const ROOT = join(import.meta.dirname, "../..");

export const REFERENCE_PATH = join(ROOT, "docs/api.md");

const INTRODUCTION = `# The API

What each dialect provides, what differs from the real engine, and what is missing. \`npm run docs\`
generates this page from a run of each dialect; do not edit it.

A missing function is there to be found, as in the real engine. Calling it raises
\`NAME is not supported in Moonlens\`, and the run's report lists it. A name that the real engine
lacks too is \`nil\`. A class also has its base classes' functions. Constants, and names that end in
\`_\`, are not listed. In quick3 and quick2, \`cc.Node\` is also \`CCNode\`, and so on for every class.

In every dialect, \`print\` is Lua's own: it adds no prefix, and honours \`__tostring\`. The
framework prints no banner as it loads. In cocos3, \`CC_DISABLE_GLOBAL\` warns and still assigns.
The \`plain\` dialect has Lua's standard library alone.`;

/** @typedef {{ dialect: string, owner: string, name: string, works: boolean }} Entry */

/** @returns {Entry[]} every function of every dialect */
function takeInventory() {
  return DIALECTS.flatMap((dialect) => {
    const script = join(import.meta.dirname, "inventory.lua");
    const flags = ["--dialect", dialect, "--frames", "0", "--json"];
    const command = [join(ROOT, "dist/command/moonlens.js"), "run", script, ...flags];
    /** @type {{ console: string[] }} */
    const report = JSON.parse(
      execFileSync("node", command, { encoding: "utf8", maxBuffer: 1 << 26 }),
    );
    return report.console.map((line) => {
      const [owner = "", name = "", works] = line.split("\t");
      return { dialect, owner, name, works: works === "true" };
    });
  });
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 * @returns {[string, Item[]][]} in the order of their keys
 */
function groups(items, keyOf) {
  const byKey = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key).push(item);
  }
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** @param {Entry[]} entries */
function dialectsOf(entries) {
  const present = DIALECTS.filter((dialect) => entries.some((it) => it.dialect === dialect));
  return present.length === DIALECTS.length ? "all dialects" : present.join(", ");
}

/** @param {string[]} names */
const code = (names) => names.map((name) => `\`${name}\``).join(", ");

/** @param {(string | number)[]} cells */
const row = (...cells) => `| ${cells.join(" | ")} |`;

/** @type {(heads: string[], rows: string[]) => string} */
const table = (heads, rows) => [row(...heads), row(...heads.map(() => "---")), ...rows].join("\n");

/**
 * One bullet for each set of dialects, naming all that holds for exactly that set.
 * @param {string} heading
 * @param {Entry[]} entries
 * @param {"owner" | "name"} field
 */
function bullets(heading, entries, field) {
  const named = groups(entries, (entry) => entry[field]);
  return groups(named, ([, same]) => dialectsOf(same)).map(
    ([dialects, list]) => `- **${heading} in ${dialects}:** ${code(list.map(([name]) => name))}`,
  );
}

/** @param {Entry[]} inventory */
function totals(inventory) {
  /** @type {(dialect: string, works: boolean) => number} */
  const count = (dialect, works) =>
    inventory.filter((entry) => entry.dialect === dialect && entry.works === works).length;
  const rows = DIALECTS.map((dialect) => row(dialect, count(dialect, true), count(dialect, false)));
  return table(["Dialect", "Functions that work", "Missing"], rows);
}

/** @param {Entry[]} inventory */
function differences(inventory) {
  /** @type {{ names: string[], how: string }[]} */
  const notes = JSON.parse(readFileSync(join(import.meta.dirname, "differences.json"), "utf8"));
  const rows = notes.map(({ names, how }) => {
    const entries = names.flatMap((name) => {
      const found = inventory.filter((it) => it.works && `${it.owner}.${it.name}` === name);
      if (!found.length) throw new Error(`differences.json names ${name}, which no dialect has`);
      return found;
    });
    return row(code(names), dialectsOf(entries), how);
  });
  return table(["Function", "Dialects", "Difference"], rows);
}

/** @param {[string, Entry[]]} group */
function section([owner, entries]) {
  const working = entries.filter((it) => it.works);
  const missing = entries.filter((it) => !it.works);
  const lines = [...bullets("Works", working, "name"), ...bullets("Missing", missing, "name")];
  return `### ${owner === "_G" ? "Global functions" : owner}\n\n${lines.join("\n")}`;
}

export function makeReference() {
  const inventory = takeInventory();
  const owners = groups(inventory, (entry) => entry.owner);
  /** @param {[string, Entry[]]} group */
  const hasAny = ([, entries]) => entries.some((entry) => entry.works);
  const absent = owners.filter((owner) => !hasAny(owner)).flatMap(([, entries]) => entries);

  const parts = [
    INTRODUCTION,
    totals(inventory),
    "## What differs",
    differences(inventory),
    "Differences that are not one function's are in [engine](engine.md), [quick2](quick2.md) and\n[cocos3](cocos3.md).",
    "## Classes and modules whose own functions are all missing",
    bullets("Missing", absent, "owner").join("\n"),
    "## Classes and modules",
    ...owners.filter(hasAny).map(section),
  ];
  return `${parts.join("\n\n")}\n`;
}
