// The page before its wasm has come.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { linkTo } from "../support/command.ts";
import { test as base, expect, Playground } from "../support/playground.ts";
import { expectProjects, expectText, fixture, stallSaves } from "../support/storage.ts";
import { answerLink, exerciseLink, fragment, SOLVED } from "../support/teaching.ts";

const WASM = /moonlens_bg.*\.wasm/;
const MAX_FIRST_BYTES = 250 * 1024;

/** A page whose wasm is held back, on every visit, until `arrive`. */
const test = base.extend<{ early: Playground; arrive: () => Promise<void> }>({
  showsEarly: true,
  arrive: async ({ page }, use) => {
    let release: () => void;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route(WASM, (route) => released.then(() => route.continue()).catch(() => {}));
    await use(async () => {
      release();
      await new Playground(page).caughtUp();
    });
  },
  early: async ({ page, arrive: _ }, use) => {
    const uncaught: Error[] = [];
    page.on("pageerror", (error) => uncaught.push(error));
    await use(new Playground(page));
    expect(uncaught).toEqual([]);
  },
});

function gzippedSize(url: string): number {
  return gzipSync(readFileSync(`dist/${new URL(url).pathname.slice(1) || "index.html"}`)).length;
}

function progressOf(page: Page) {
  return page.getByRole("progressbar", { name: "Downloading the Lua machine…" });
}

test("the code shows after 250 KB at most, and the wasm is asked for after those", async ({
  early,
  page,
  site,
}) => {
  const urls: string[] = [];
  page.context().on("request", (request) => urls.push(request.url()));
  await page.goto(site);
  await expect(early.editor).toContainText("Luna");
  await expect(progressOf(page)).toBeVisible();
  await expect.poll(() => urls.some((url) => url.includes("player.worker"))).toBe(true);

  const others = urls.filter((url) => url.startsWith(site) && !WASM.test(url));
  const sizes = others.map(gzippedSize);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MAX_FIRST_BYTES);
  expect(readFileSync("dist/index.html", "utf8")).not.toMatch(WASM);
  await audit(page, "while the wasm is on its way");
});

for (const locale of ["en-GB", "zh-CN"]) {
  for (const [address, code] of [
    ["#lesson/private-state", "newPurse"],
    ["#example/proxies", "setmetatable"],
  ]) {
    test(`the code of ${address} shows within 250 KB too, in ${locale}`, async ({
      anotherBrowser,
      site,
    }) => {
      const { page } = await anotherBrowser({ locale });
      let asked = 0;
      await page.route(`${site}**`, async (route) => {
        asked += gzippedSize(route.request().url());
        if (asked <= MAX_FIRST_BYTES) await route.continue();
      });
      await page.goto(site + address, { waitUntil: "commit" });
      await expect(page.locator(".cm-content")).toContainText(code);
      await expect(page.locator(".cm-content")).toBeVisible();
    });
  }
}

test("typing during the load keeps its text, cursor and undo", async ({
  early,
  arrive,
  page,
  site,
}) => {
  await page.goto(site);
  await early.type('print("early")');
  for (const _ of '")') await page.keyboard.press("ArrowLeft");
  await expect(early.button("Share")).toBeDisabled();
  await expect(early.button("Step")).toBeDisabled();

  await arrive();
  await expect(early.console).toHaveText("early");
  await page.keyboard.insertText(" bird");
  await expect(early.console).toHaveText("early bird");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(early.editor).toContainText("Luna");
});

test("the progress is a share of the unpacked size", async ({ early, page, site }) => {
  // Half of the wasm, with no length, and then nothing more.
  const wasm = readFileSync("web/generated/moonlens_bg.wasm");
  await page.route("**/half", (route) =>
    route.fulfill({ body: wasm.subarray(0, wasm.length * 0.505) }),
  );
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = async () => {
      const half = new Uint8Array(await (await fetch("half")).arrayBuffer());
      return new Response(new ReadableStream({ start: (stream) => stream.enqueue(half) }));
    };
  });
  await page.goto(site);
  await expect(page.getByRole("contentinfo")).toContainText("Loading…50%");
  expect(await progressOf(page).evaluate((bar) => bar.position)).toBeCloseTo(0.505);
  await expect(early.editor).toContainText("Luna");
});

for (const [cause, fail, button] of [
  ["a lost connection", (route) => route.abort(), "Try again"],
  ["a missing file", (route) => route.fulfill({ status: 404 }), "Run"],
  ["a host's own page", (route) => route.fulfill({ body: "<html>" }), "Try again"],
]) {
  test(`after ${cause}, ${button} fetches the wasm again`, async ({
    early,
    arrive,
    page,
    site,
  }) => {
    await page.route(WASM, fail, { times: 1 });
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText("The Lua machine could not be downloaded");
    await early.type('print("kept")');
    await early.button(button).click();
    await expect(progressOf(page)).toBeVisible();
    await expect(page.getByRole("alert")).toBeHidden();
    await arrive();
    await expect(early.console).toHaveText("kept");
  });
}

test("a save that is cut off during the load leaves a note", async ({
  early,
  arrive,
  page,
  site,
}) => {
  await page.goto(site);
  await stallSaves(page);
  await early.type('print("last words")');
  await expect(page.getByRole("banner").first()).toContainText("Saving…");
  await page.reload();
  await expect(early.editor).toHaveText('print("last words")');
  await arrive();
  await expect(early.console).toHaveText("last words");
});

test("a link that is edited during the load is saved with its settings", async ({
  early,
  arrive,
  page,
  site,
}) => {
  const files = {
    "main.lua": 'print("theirs")',
    "lib/other.lua": "return 7",
    "logo.png": readFileSync("tests/fixtures/art/flag.png"),
  };
  await page.goto(linkTo(site, files, "--dialect", "plain"));
  await expect(early.editor).toHaveText('print("theirs")');
  await early.type('print(require("lib.other"), class)');
  await expectProjects(early, ["From a link"]);
  await page.reload();
  await expect(early.editor).toContainText("lib.other");
  await page.getByText("logo.png").click();
  await arrive();
  await expect(early.console).toHaveText(/^7\s+nil$/);
  await expect(page.getByRole("img", { name: "logo.png" })).toBeVisible();
});

test("a link opens at its step once the wasm has come", async ({ early, arrive, page, site }) => {
  await page.goto(`${site}#${fixture("link-v1-walkthrough.txt")}`);
  await expect(early.editor).toContainText('class("Hero", Actor)');
  await expect(page.getByText("Hero lacks attack too.")).toBeVisible();
  await arrive();
  await expect(early.hops).toHaveCount(2);
});

for (const [link, cause] of [
  [fragment({ "main.lua": "" }).slice(0, -9), "cut off"],
  [fragment({ "main.lua": "", "../out.lua": "" }), "out.lua"],
]) {
  test(`a bad link (${cause}) is explained, and gives way`, async ({
    early,
    arrive,
    page,
    site,
  }) => {
    await page.goto(site + link);
    await early.editor.waitFor();
    await arrive();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(early.console).toContainText("Hello, I am Luna");
  });
}

test("an example shows, and a search of it waits", async ({ early, arrive, page, site }) => {
  await page.goto(`${site}#example/proxies`);
  await expect(early.editor).toContainText("setmetatable");
  await page.keyboard.press("ControlOrMeta+Shift+f");
  await page.getByRole("textbox", { name: "Search", exact: true }).fill("setmetatable");
  await arrive();
  await expect(page.locator("mark").first()).toHaveText("setmetatable");
  await expect(early.console).toContainText("hp went from 10 to 7");
});

test("a lesson can be read and answered during the load", async ({ early, arrive, page, site }) => {
  await page.goto(`${site}#lesson/private-state`);
  await expect(early.lesson).toContainText("Private state");
  await expect(page.getByRole("combobox", { name: "Dialect" })).toHaveValue("plain");
  await early.type('print("mine")');
  await page.reload();
  await expectText(early.editor, 'print("mine")');
  await arrive();
  await expect(early.console).toHaveText("mine");
  await early.button("Check").click();
  await expect(early.lesson).toContainText(/0 of \d passed/);
});

test("a lesson's starter that showed during the load runs", async ({
  early,
  arrive,
  page,
  site,
}) => {
  await page.goto(`${site}#lesson/private-state`);
  await expect(early.editor).toContainText("newPurse");
  await arrive();
  await expect(early.console).toContainText("999");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("an exercise begun during the load is the one that Rust opens", async ({
  early,
  arrive,
  page,
  site,
}) => {
  // Only running these tells the dialect.
  const link = exerciseLink(site, {
    "checks.lua": 'return { dialect = "pl" .. "ain", { title = "One", prints = "1" } }',
  });
  await page.goto(link);
  await expect(early.lesson).toContainText("Give each bag its own items.");
  await expect(early.fileTabs).toHaveText(["main.lua", "Bag.lua"]);
  await early.type('print("mine", class)');
  await arrive();
  await expect(early.console).toHaveText(/^mine\s+nil$/);
  await expect(early.lesson.getByRole("listitem")).toHaveText(/One/);

  await page.goto(linkTo(site, { "main.lua": 'print("other")' }));
  await expect(early.console).toHaveText("other");
  await page.goto(link);
  await expect(early.console).toHaveText(/^mine\s+nil$/);
});

test("an answer shows, and is marked once the wasm has come", async ({
  early,
  arrive,
  page,
  site,
}) => {
  await page.goto(answerLink(site, SOLVED, "Ann"));
  await expect(early.editor).toContainText('require("Bag")');
  await arrive();
  await expect(early.lesson).toContainText("Ann");
});
