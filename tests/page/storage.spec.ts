import { randomBytes } from "node:crypto";
import type { Page } from "@playwright/test";
import { moonlens, script } from "../support/command.ts";
import { expect, Playground, test } from "../support/playground.ts";
import {
  census,
  deleteFromBin,
  deleteProject,
  expectProjects,
  fixture,
  openBin,
  openExample,
  openExerciseDialog,
  openProject,
  returnTo,
  seedStorage,
  warnsOnLeaving,
  write,
} from "../support/storage.ts";

const BALLAST_BYTES = 5_000_000;

const warning = (page: Page) => page.getByRole("alert").filter({ hasText: "not being saved" });

async function runExport(playground: Playground) {
  return moonlens("run", await playground.download("Export")).stdout;
}

test("a full disk is told of, offers the export, and is got over", async ({ page, site }) => {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(site);
  // A second ballast does not fit.
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1.7 * BALLAST_BYTES });
  const playground = new Playground(page);
  const addBallast = async () => {
    const ballast = script(randomBytes(BALLAST_BYTES), "ballast.bin");
    await playground.chooseFiles("Add images or other files…", ballast);
    await expect(playground.tab("ballast.bin")).toBeVisible();
    await playground.tab("main.lua").click();
  };
  const usage = () => page.evaluate(async () => (await navigator.storage.estimate()).usage);
  await page.goto(site);
  await addBallast();
  await write(playground, "old");
  // The browser counts a write late, and meanwhile lets through one that does not fit.
  await expect.poll(usage).toBeGreaterThan(BALLAST_BYTES);
  await playground.newProject();
  await expect(playground.console).toHaveText("Hello, I am Luna");
  await addBallast();
  await expect(warning(page)).toContainText("storage is full");
  await write(playground, "new");
  expect(await warnsOnLeaving(page)).toBe(true);
  expect(await runExport(playground)).toBe("new\n");

  await playground.button("Make room…").click();
  await playground.button("Delete Untitled").click();
  // Whether the move to the bin fits is up to the browser's own accounting.
  const list = page.getByRole("dialog");
  await expect(list).toContainText(/These still take up room|There is no room to move/);
  if (await list.getByText("There is no room to move").isVisible()) {
    await list.getByRole("button", { name: "Delete for good", exact: true }).click();
  } else await deleteFromBin(playground, "Untitled");
  await page.keyboard.press("Escape");
  await expect(warning(page)).toBeHidden();
  expect(await warnsOnLeaving(page)).toBe(false);
  await page.reload();
  await expect(playground.console).toHaveText("new");
});

test("with storage denied, the page says so and goes on", async ({ playground, page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: deny });
    }
  });
  await page.reload();
  await expect(warning(page)).toContainText("does not let the page store anything");
  expect(await warnsOnLeaving(page)).toBe(false);
  await write(playground, "mine");
  expect(await warnsOnLeaving(page)).toBe(true);

  await openExample(playground);
  await openProject(playground, "Untitled");
  await expect(playground.console).toHaveText("mine");
  expect(await runExport(playground)).toBe("mine\n");

  await playground.takeLesson("__index as a table");
  await playground.button("10").click();
  await expect(page.getByText("Your progress cannot be kept. This browser does not")).toBeVisible();
  await write(playground, "answer");
  await expectProjects(playground, ["Untitled", "__index as a table"]);
});

test("a newer database is refused by name, and left untouched", async ({ playground, page }) => {
  await write(playground, "mine");
  await page.evaluate(
    () =>
      new Promise((opened) => indexedDB.open("moonlens", 7).addEventListener("success", opened)),
  );
  const before = await census(page);
  await write(playground, "in an old tab");
  await expect(warning(page)).toContainText("a newer Moonlens, in format 7");
  await page.reload();
  await expect(warning(page)).toContainText("a newer Moonlens, in format 7");
  await write(playground, "after a reload");
  expect(await census(page)).toEqual(before);
});

test("a database of format 1 opens whole", async ({ page, site }) => {
  await seedStorage(page, site, fixture("projects-v1.json"));
  const playground = new Playground(page);
  await page.goto(site);
  await deleteProject(playground, "月亮 game");
  await playground.button("Undo").click();
  await expect(playground.button("Delete 月亮 game")).toBeVisible();
  await page.keyboard.press("Escape");
  await openProject(playground, "月亮 game");
  await expect(playground.console).toHaveText("second Luna 800 best 42 level 3");
  await expect(playground.tab("hero.lua")).toHaveAttribute("aria-selected", "true");
  await expect(page.getByRole("combobox", { name: "Dialect" })).toHaveValue("cocos3");
  await playground.choose("Earlier versions…");
  await playground.button("Go back to this version").click();
  await expect(playground.console).toHaveText("first Luna");
});

test("a project of format 1 that has a framework of its own stays on ours", async ({
  page,
  site,
}) => {
  const dump = JSON.parse(fixture("projects-v1.json"));
  for (const { value } of dump.stores.flatMap((store) => store.records)) {
    const files = value.manifest?.files;
    files?.push({ ...files[0], path: "cocos/init.lua" });
  }
  await seedStorage(page, site, JSON.stringify(dump));
  const playground = new Playground(page);
  await page.goto(site);
  await openProject(playground, "月亮 game");
  await expect(playground.console).toContainText("second Luna");
  await playground.choose("Earlier versions…");
  await playground.button("Go back to this version").click();
  await expect(playground.console).toHaveText("first Luna");
  await playground.choose("Settings…");
  await expect(page.getByRole("combobox", { name: "Framework" })).toHaveValue("moonlens");
});

test("a database of format 2 opens whole", async ({ page, site }) => {
  const dump = fixture("projects-v2.json");
  await page.clock.setSystemTime(Number(/"deleted": (\d+)/.exec(dump)[1]));
  await seedStorage(page, site, dump);
  const playground = new Playground(page);
  await page.goto(site);
  await playground.choose("My projects…");
  await openBin(playground);
  await playground.button("Restore Untitled").click();
  await expect(playground.button("Delete Untitled")).toBeVisible();
  await page.keyboard.press("Escape");
  await openProject(playground, "Untitled");
  await expect(playground.console).toHaveText("binned");
  await openProject(playground, "月亮");
  await expect(playground.console).toHaveText("starter");
  await expect(await openExerciseDialog(playground)).toHaveText("# 问好");
});

for (const format of [2, 3]) {
  test(`a solution in a database of format ${format} opens`, async ({ page, site }) => {
    const dump = fixture(`projects-v${format}.json`);
    await seedStorage(page, site, dump.replaceAll('"solution": ""', `"solution": "print('Hi')"`));
    const playground = new Playground(page);
    await page.goto(site);
    await openProject(playground, "月亮");
    await openExerciseDialog(playground);
    await playground.tab("Solution").click();
    await expect(page.locator("ins")).toHaveText("+ print('Hi')");
    await expect(page.getByRole("list", { name: "Checks" }).getByLabel("Passed")).toBeVisible();
  });
}

for (const work of ["project", "lesson's answer"]) {
  test(`the browser is asked to persist once there is a ${work}`, async ({ playground, page }) => {
    await page.addInitScript(() => {
      globalThis.requests = 0;
      navigator.storage.persist = async () => ++globalThis.requests > 0;
    });
    await page.reload();
    const requests = () => page.evaluate(() => globalThis.requests);
    if (work === "project") await openExample(playground);
    else await playground.takeLesson("__index as a table");
    await playground.caughtUp();
    expect(await requests()).toBe(0);
    await write(playground, "one");
    await write(playground, "two");
    expect(await requests()).toBe(1);
  });
}

test("a project whose storage was cleared no longer claims to be saved", async ({
  playground,
  page,
  site,
}) => {
  await write(playground, "mine");
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", {
    origin: new URL(site).origin,
    storageTypes: "indexeddb",
  });
  // The browser goes on closing connections for a moment after it has answered.
  await expect(async () => {
    await returnTo(playground);
    await expect(page.getByRole("banner").first()).toContainText("Deleted from this browser", {
      timeout: 1000,
    });
  }).toPass();
  await playground.choose("Add to my projects");
  await expect(page.getByRole("alert")).toContainText("saved it again");
  await page.reload();
  await expect(playground.console).toHaveText("mine");
});
