import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page, Route } from "@playwright/test";
import { linkTo } from "../support/command.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { expectCached } from "../support/storage.ts";

const PART = /assets\/physics-.*\.wasm/;
const PAGES_OWN_PARTS = /assets\/(links|library|common|page)-.*\.wasm/;
const SYSTEMS = ["physics", "tile-maps", "studio", "armatures", "widgets", "cocos3", "quick2"];

/** It reaches the part in the middle of a call, with a local and the console to keep. */
const PROGRAM = `local before = 6
print("before")
local scene = cc.Scene:createWithPhysics()
print("after", before * 7, scene:getPhysicsWorld():getGravity().y)
return scene`;
const PRINTED = /before.*after\s42\s-98/s;

function wasmFetchedBy(page: Page) {
  const names: string[] = [];
  page.context().on("request", (request) => {
    const name = request.url().match(/assets\/(.+)-[\w-]{8}\.wasm/)?.[1];
    if (name) names.push(name);
  });
  return names;
}

test.describe("on a first visit", () => {
  test.use({ showsEarly: true });

  test("the opening example plays on 1,000 KB", async ({ page, host }) => {
    // The page asks for its own parts once the example plays, so what came before is all that it took.
    const urls: string[] = [];
    await page.route(PAGES_OWN_PARTS, () => {});
    page.context().on("response", (response) => urls.push(response.url()));
    const fetched = wasmFetchedBy(page);
    const playground = new Playground(page);
    await page.goto(host.url);
    await expect(playground.console).toContainText("Hello, I am Luna");
    await expect.poll(() => fetched).toContain("page");

    expect(fetched.sort()).toEqual(["common", "library", "links", "moonlens_bg", "page"]);
    const files = urls.map((url) =>
      readFileSync(`dist/${url.slice(host.url.length) || "index.html"}`),
    );
    const sizes = files.map((file) => gzipSync(file, { level: 9 }).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1000 * 1024);
  });

  test("a link plays before the page's other parts have come", async ({ page, site }) => {
    await page.route(/assets\/page-.*\.wasm/, () => {});
    await page.goto(linkTo(site, { "main.lua": 'print("shared")' }));
    const playground = new Playground(page);
    await expect(playground.console).toHaveText("shared");
    await expect(playground.button("Share")).toBeDisabled();
  });
});

test("a part is fetched once, when a program first calls into it", async ({ page, host }) => {
  const fetched = wasmFetchedBy(page);
  const playground = new Playground(page);
  await page.goto(host.url);
  await expect(playground.console).toContainText("Hello, I am Luna");
  await playground.step("Next lookup");
  for (const pane of ["Objects", "Nodes", "Calls"]) await playground.tab(pane).click();
  const systems = () => fetched.filter((name) => SYSTEMS.includes(name));
  expect(systems()).toEqual([]);

  await playground.run(PROGRAM);
  await expect(playground.console).toHaveText(PRINTED);
  await playground.run(PROGRAM.replace("6", "7"));
  await expect(playground.console).toContainText("49");
  expect(systems()).toEqual(["physics"]);
});

test("the stage says that it waits for a part", async ({ playground, page }) => {
  const held: Route[] = [];
  await page.context().route(PART, (route) => void held.push(route));
  await playground.type(PROGRAM);
  await expect(page.getByText("Downloading a part of the engine")).toBeVisible();

  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(playground.console).toHaveText(PRINTED);
  await expect(page.getByText("Downloading a part of the engine")).toBeHidden();
});

for (const [cause, answer] of Object.entries({
  "the network fails": (route) => route.abort(),
  "the host answers with a page": (route) => route.fulfill({ body: "<h1>Not here</h1>" }),
})) {
  test(`when ${cause}, the page says so and can try again`, async ({ playground, page }) => {
    await page.context().route(PART, answer);
    await playground.type(PROGRAM);
    await expect(page.getByText("could not be downloaded")).toBeVisible();
    await expect(playground.editor).toContainText("local before = 6");

    await page.context().unroute(PART);
    await playground.button("Try again").click();
    await expect(playground.console).toHaveText(PRINTED);
    await expect(page.getByText("could not be downloaded")).toBeHidden();
  });
}

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("a part that was never used works offline", async ({ page, host }) => {
    await page.goto(host.url);
    await expectCached(page);
    host.close();
    await page.context().setOffline(true);
    await page.reload();
    const playground = new Playground(page);
    await expect(playground.console).toContainText("Hello, I am Luna");
    await playground.run(PROGRAM);
    await expect(playground.console).toHaveText(PRINTED);
  });
});
