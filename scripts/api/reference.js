// Makes docs/api.md. Each dialect lists its own functions by running inventory.lua, so the page
// cannot drift from the code.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const DIALECTS = ["quick3", "quick2", "cocos3"];
const ROOT = join(import.meta.dirname, "../..");

export const REFERENCE_PATH = join(ROOT, "docs/api.md");

const INTRODUCTION = `# The API

What each dialect provides, what differs from the real engine, and what is ignored or missing.
\`npm run docs\` generates this page from a run of each dialect; do not edit it.

An ignored function accepts its arguments and lets the program go on, but lacks the effect that it
has in the real engine. A partly ignored one lacks only some of it. Either gives one warning in a
run, with its name and your line. A call that loses nothing, such as \`setDisplayStats(false)\` or a
shadow with a blur of 0, gives none. The matching getter still answers with what you set. A warning
that quotes the call, such as an alert's text, comes once for each different text.

A missing function is there to be found, as in the real engine. Calling it raises
\`NAME is not supported in Moonlens\`, and the run's report lists it. A name that the real engine
lacks too is \`nil\`. A class also has its base classes' functions. Constants, and names that end in
\`_\`, are not listed. In quick3 and quick2, \`cc.Node\` is also \`CCNode\`, and so on for every class.

In every dialect, \`print\` is Lua's own: it adds no prefix, and honours \`__tostring\`. The
framework prints no banner as it loads. In cocos3, \`CC_DISABLE_GLOBAL\` warns and still assigns.
The \`plain\` dialect has Lua's standard library alone.`;

/**
 * @typedef {"works" | "partial" | "ignored" | "missing"} Status
 * @typedef {{ dialect: string, owner: string, name: string, status: Status, reason: string }} Entry
 */

/** @type {[Status, string][]} */
const HEADINGS = [
  ["works", "Works"],
  ["partial", "Partly ignored"],
  ["ignored", "Ignored"],
  ["missing", "Missing"],
];

/** @param {string} name */
const read = (name) => readFileSync(join(import.meta.dirname, name), "utf8");

/** @param {string} name */
const readJson = (name) => JSON.parse(read(name));

/** @param {Entry} entry */
const fullName = ({ owner, name }) => `${owner}.${name}`;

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
      const [owner = "", name = "", status, reason = ""] = line.split("\t");
      return { dialect, owner, name, status: /** @type {Status} */ (status), reason };
    });
  });
}

/**
 * A function of the framework that only passes its work to an ignored one is no better than it.
 * @param {Entry[]} inventory
 */
function markWrappers(inventory) {
  /** @type {{ name: string, calls: string[], status: Status }[]} */
  const wrappers = readJson("wrappers.json");
  for (const { name, calls, status } of wrappers) {
    const callees = inventory.filter((it) => it.reason && calls.includes(fullName(it)));
    const marked = callees.flatMap(({ dialect, reason }) =>
      inventory
        .filter((it) => it.dialect === dialect && fullName(it) === name)
        .map((it) => Object.assign(it, { status, reason })),
    );
    if (!marked.length) throw new Error(`wrappers.json names ${name}, which wraps nothing ignored`);
  }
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
  /** @type {(dialect: string, status: Status) => number} */
  const count = (dialect, status) =>
    inventory.filter((entry) => entry.dialect === dialect && entry.status === status).length;
  const rows = DIALECTS.map((dialect) =>
    row(dialect, ...HEADINGS.map(([status]) => count(dialect, status))),
  );
  return table(["Dialect", "Functions that work", "Partly ignored", "Ignored", "Missing"], rows);
}

/** @param {Entry[]} inventory */
function differences(inventory) {
  /** @type {{ names: string[], how: string }[]} */
  const notes = readJson("differences.json");
  const rows = notes.map(({ names, how }) => {
    const entries = names.flatMap((name) => {
      const found = inventory.filter((it) => it.status !== "missing" && fullName(it) === name);
      if (!found.length) throw new Error(`differences.json names ${name}, which no dialect has`);
      return found;
    });
    return row(code(names), dialectsOf(entries), how);
  });
  return table(["Function", "Dialects", "Difference"], rows);
}

/**
 * One row for each reason.
 * @param {Entry[]} inventory
 */
function ignorings(inventory) {
  const ignored = inventory.filter((entry) => entry.reason);
  const rows = groups(ignored, (entry) => entry.reason).map(([reason, entries]) => {
    const names = groups(entries, fullName).map(([name]) => name.replace("_G.", ""));
    const sentence = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
    return row(code(names), dialectsOf(entries), sentence);
  });
  return table(["Function", "Dialects", "What happens here"], rows.sort());
}

/** @param {[string, Entry[]]} group */
function section([owner, entries]) {
  const lines = HEADINGS.flatMap(([status, heading]) => {
    const matching = entries.filter((entry) => entry.status === status);
    return bullets(heading, matching, "name");
  });
  return `### ${owner === "_G" ? "Global functions" : owner}\n\n${lines.join("\n")}`;
}

export function makeReference() {
  const inventory = takeInventory();
  markWrappers(inventory);
  const owners = groups(inventory, (entry) => entry.owner);
  /** @param {[string, Entry[]]} group */
  const hasAny = ([, entries]) => entries.some((entry) => entry.status !== "missing");
  const absent = owners.filter((owner) => !hasAny(owner)).flatMap(([, entries]) => entries);

  const parts = [
    INTRODUCTION,
    totals(inventory),
    "## What is ignored",
    ignorings(inventory),
    "## What differs",
    differences(inventory),
    read("differences.md").trim(),
    "## Classes and modules whose own functions are all missing",
    bullets("Missing", absent, "owner").join("\n"),
    "## Classes and modules",
    ...owners.filter(hasAny).map(section),
  ];
  return `${parts.join("\n\n")}\n`;
}
