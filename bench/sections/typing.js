import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { COMMAND, onSite } from "../../scripts/lib/site.js";
import { interleaved, milliseconds, ratioOf, row, times } from "../lib/timing.js";

export const title = "Typing: the page's processor time for one key, in projects of three sizes";

/** They take over three seconds, so that each round has one of a big project's saves in it. */
const KEYS = 'name = "new", hp = 120, speed = 3, ';
const KEY_EVERY_MS = 90;
/** For the run and the save that follow a pause, which are no part of a key's cost. */
const REST_MS = 700;
const ROUNDS = 3;

/** @param {number} lines */
function dataTable(lines) {
  const record = (/** @type {number} */ id) =>
    `    { id = ${id}, title = "怪物 ${id}", cost = ${id % 97} },`;
  return `return {\n${Array.from({ length: lines }, (_, id) => record(id)).join("\n")}\n}\n`;
}

const SMALL = {
  "main.lua": 'require("data.army")\nprint("ready")',
  "data/army.lua": dataTable(60),
};
const NEIGHBOURS = Array.from({ length: 2000 }, (_, at) => [`data/level${at}.lua`, `return ${at}`]);

const PROJECTS = {
  "a small file": SMALL,
  "a 50,000-line data table": { ...SMALL, "data/army.lua": dataTable(50_000) },
  "a 2,000-file folder open in the tree": { ...SMALL, ...Object.fromEntries(NEIGHBOURS) },
};

export async function run() {
  await onSite(async (browser, url) => {
    const context = await browser.newContext({ serviceWorkers: "block" });
    /** @type {Record<string, () => Promise<number>>} */
    const typists = {};
    /** @type {Record<string, number>} */
    const elements = {};
    for (const [name, files] of Object.entries(PROJECTS)) {
      const page = await context.newPage();
      await page.goto(linkTo(url, files));
      typists[name] = await typist(page);
      elements[name] = await page.locator("*").count();
    }
    const samples = Object.entries(await interleaved(typists, ROUNDS));
    row("", "a key", "of a small one", "DOM elements");
    for (const [name, sample] of samples) {
      const ratio = ratioOf(sample, samples[0]?.[1] ?? sample);
      row(name, milliseconds(sample), times(ratio), `${elements[name]}`);
    }
  });
}

/**
 * @param {string} url
 * @param {Record<string, string>} files
 */
function linkTo(url, files) {
  const folder = mkdtempSync(join(tmpdir(), "moonlens-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  // Plain Lua has no stage, whose painting would be counted too.
  const args = [COMMAND, "link", folder, "--base", url, "--dialect", "plain"];
  const link = execFileSync(process.execPath, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 24,
    stdio: "pipe",
  });
  rmSync(folder, { recursive: true });
  return link.trim();
}

/**
 * Opens the data file, with the tree in sight. Gives a function that types into its last record.
 * @param {import("@playwright/test").Page} page
 */
async function typist(page) {
  await page.getByRole("log").getByText("ready").waitFor();
  const tree = page.getByRole("button", { name: "Files", exact: true });
  if ((await tree.getAttribute("aria-pressed")) === "false") await tree.click();
  for (const name of ["data", "army.lua"])
    await page.getByRole("button", { name, exact: true }).click();
  await page.getByText("return {").click();
  for (const key of ["ControlOrMeta+End", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Number(metrics.find(({ name }) => name === "TaskDuration")?.value) * 1000;
  };

  return async () => {
    await page.bringToFront();
    for (const key of ["End", "Enter"]) await page.keyboard.press(key);
    await sleep(REST_MS);
    const before = await busyMs();
    await page.keyboard.type(KEYS, { delay: KEY_EVERY_MS });
    return ((await busyMs()) - before) / KEYS.length;
  };
}
