import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, type Playground } from "./playground.ts";

type Files = Record<string, string | Uint8Array>;

export const MAIN = `local Bag = require("Bag")

local bag = Bag.new()
bag:add("key")
print(bag:count())
`;

/** The starter has `items = {}` on the class, and a `ctor` that does nothing. */
export const bag = (ctor: string, count = "#self.items") => `local Bag = class("Bag")
Bag.items = {}

function Bag:ctor()
    ${ctor}
end

function Bag:add(item)
    table.insert(self.items, item)
end

function Bag:count()
    return ${count}
end

return Bag
`;

export const STARTER = bag("-- Each bag needs a list of its own.");
export const SOLVED = bag("self.items = {}");
export const MISSPELT = bag("self.items = {}", "#self.itmes");
export const ENDLESS = bag("while true do end");

export const TASK = "# Two bags\n\n## Task\n\nGive each bag its own `items`.\n";
export const CHECKS = `return {
    { title = "It counts one key", prints = "1" },
    { title = "A new bag is empty", probe = "return Bag.new():count()", gives = "0" },
}`;

/** A link as `docs/formats.md` specifies it, so that no test relies on our own writer. */
export function fragment(files: Files, main = "main.lua", answer?: object): string {
  const record = (tag: string, ...parts: (string | Uint8Array)[]) => {
    const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const header = Buffer.alloc(5, tag);
    header.writeUInt32LE(content.length, 1);
    return Buffer.concat([header, content]);
  };
  const records = [
    record("d", "quick3"),
    record("m", main),
    ...Object.entries(files).map(([path, content]) => record("f", path, "\0", content)),
    ...(answer ? [record("a", JSON.stringify(answer))] : []),
  ];
  const packed = deflateSync(Buffer.concat(records), { level: 9 });
  const data = Buffer.concat([packed, Buffer.of(0)]).toString("base64url");
  return `#v1.${data.length}.${data}`;
}

export function exerciseLink(site: string, others: Files = {}): string {
  const files = {
    "lesson.md": TASK,
    "checks.lua": CHECKS,
    "starter/main.lua": MAIN,
    "starter/Bag.lua": STARTER,
    "solution/main.lua": MAIN,
    "solution/Bag.lua": SOLVED,
    ...others,
  };
  return site + fragment(files, "starter/main.lua");
}

/** With no name, it is a link as the first release made them. */
export function answerLink(site: string, source: string, name?: string, sheet = {}): string {
  const answer = { version: 1, name, exercise: "exercise.0", task: TASK, checks: CHECKS, ...sheet };
  return site + fragment({ "main.lua": MAIN, "Bag.lua": source }, "main.lua", name && answer);
}

export function dialogOf(page: Page) {
  return page.getByRole("dialog");
}

export async function beginClass(playground: Playground, exercise: string) {
  await playground.button("Lessons").click();
  await playground.button("Mark answers").click();
  await playground.page.getByLabel("Paste an exercise’s link").fill(exercise);
  await playground.button("Open").click();
  await expect(dialogOf(playground.page)).toContainText("No answers yet");
}

/** Pastes a text into the open class, and waits until every answer is marked. */
export async function paste(playground: Playground, text: string) {
  await playground.page.getByLabel("Paste a chat log").fill(text);
  const status = dialogOf(playground.page).getByRole("status");
  await expect(status).toContainText(/(Added|Passed over).*pass every check/, { timeout: 120_000 });
}

export function rowOf(page: Page, name: string) {
  return page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });
}
