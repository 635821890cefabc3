import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Host } from "../support/hosts.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { expectCached } from "../support/storage.ts";

test.use({ serviceWorkers: "allow" });

/** Opens the site, and waits until it is all cached. */
async function visit(page: Page, host: Host) {
  await page.goto(host.url);
  await expectCached(page);
  return new Playground(page);
}

/** Puts a new version on the host, which differs in its head, and has the browser look for it. */
async function publishUpdate(page: Page, host: Host) {
  const built = (name: string) => readFileSync(`dist/${name}`, "utf8");
  host.overrides.set("index.html", built("index.html").replace("<head>", '<head id="newer">'));
  host.overrides.set("sw.js", built("sw.js").replace(/(index\.html",revision:")/, "$1newer"));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText("A new version of Moonlens is ready.")).toBeVisible();
}

/**
 * If the page fetches a file just as the old worker is stopping, Chromium starts that worker again,
 * and the new one waits until it has been idle for a while. Under a debugger it never is, so this
 * stops it.
 */
async function expectNewerVersion(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  const idleTimer = setInterval(() => devtools.send("ServiceWorker.stopAllWorkers"), 10_000);
  await expect(page.locator("#newer"))
    .toHaveCount(1)
    .finally(() => clearInterval(idleTimer));
}

test("after one visit, everything works with the host gone", async ({ page, host }) => {
  const playground = await visit(page, host);
  host.close();
  await page.context().setOffline(true);
  await page.goto(`${host.url}?from=chat`);
  await expect(playground.console).toContainText("Hello, I am Luna");

  await playground.editor.focus();
  await expect(playground.editor).toHaveAttribute("aria-autocomplete", "list");

  await playground.tab("Objects").click();
  await expect(page.getByRole("group", { name: "Hero, class" })).toBeAttached();

  await playground.button("Help").click();
  await playground.button("Built-in art").click();
  const art = page.getByRole("dialog", { name: "Help" }).locator("img").first();
  await expect.poll(() => art.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await page.keyboard.press("Escape");

  await playground.button("Examples").click();
  const picture = page.getByRole("dialog", { name: "Examples" }).locator("img").first();
  await expect(picture).toHaveJSProperty("naturalWidth", 480);
  await page.keyboard.press("Escape");

  expect(readFileSync(await playground.exportZip(), "latin1")).toMatch(/^PK/);

  await playground.takeLesson("__index as a table");
  await playground.button("Check").click();
  await expect(playground.lesson).toContainText('"hp" is found nowhere');

  await page.goto(await playground.embedAddress());
  await playground.button("Next lookup").click();
  await expect(playground.hops).toHaveCount(1);
});

test("after one visit, the language can be switched with the host gone", async ({ page, host }) => {
  const playground = await visit(page, host);
  host.close();
  await page.context().setOffline(true);
  await playground.button("中文").click();
  await expect(page.getByRole("log", { name: "控制台" })).toContainText("你好，我是");

  await page.goto(`${host.url}#lesson/private-state`);
  await expect(page.getByRole("heading", { name: "私有状态" })).toBeVisible();
  await playground.button("EN").click();
  await expect(playground.lesson).toContainText("Private state");
});

test("Chromium finds the site fit to install", async ({ playwright, launchOptions, host }) => {
  // It installs nothing from the private windows that tests are given.
  const profile = test.info().outputPath("profile");
  const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  const { page } = await visit(await context.newPage(), host);
  const devtools = await context.newCDPSession(page);
  const { url, errors } = await devtools.send("Page.getAppManifest");
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  await context.close();
  expect(url).toBe(`${host.url}manifest.webmanifest`);
  expect([...errors, ...installabilityErrors, ...host.missed]).toEqual([]);
});

test("an update waits to be asked for, and for the other tabs, and keeps the text", async ({
  page,
  host,
}) => {
  const playground = await visit(page, host);
  const other = await visit(await page.context().newPage(), host);
  await page.bringToFront();
  await publishUpdate(page, host);
  await playground.type('print("mine")');
  await playground.button("Reload").click();
  await expect(page.getByRole("alert")).toContainText("other tabs");
  await expect(page.locator("#newer")).toHaveCount(0);

  await other.page.close();
  // Each tab holds a lock, which the browser frees a moment after the tab has closed.
  const locks = () => page.evaluate(async () => (await navigator.locks.query()).held);
  await expect.poll(locks).toHaveLength(1);
  await playground.button("Reload").click();
  await expectNewerVersion(page);
  await expect(playground.editor).toHaveText('print("mine")');
});

test("an update does not reload over work that cannot be saved", async ({ page, host }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  const playground = await visit(page, host);
  await playground.type('print("mine")');
  await publishUpdate(page, host);
  await playground.button("Reload").click();
  await expect(page.getByText("the page was not reloaded")).toBeVisible();
  await expect(playground.editor).toHaveText('print("mine")');
  await expect(page.locator("#newer")).toHaveCount(0);
});
