import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { moonlens, script } from "../support/command.ts";
import {
  census,
  expectProjects,
  openExample,
  openProject,
  warnsOnLeaving,
  write,
} from "../support/keeping.ts";
import { expect, Playground, test } from "../support/playground.ts";

const warning = (page: Page) => page.getByRole("alert").filter({ hasText: "not being saved" });

async function runExport(playground: Playground) {
  return moonlens("run", await playground.download("Export")).stdout;
}

test("a full disk is told of, offers the export, and is got over", async ({ page, site }) => {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(site);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 12_000_000 });
  const playground = new Playground(page);
  const addBallast = async () => {
    const ballast = script(randomBytes(5_000_000), "ballast.bin");
    await playground.chooseFiles("Add images or other files…", ballast);
    await expect(playground.tab("ballast.bin")).toBeVisible();
    await playground.tab("main.lua").click();
  };
  await page.goto(site);
  await addBallast();
  await write(playground, "old");
  await playground.choose("New project");
  await addBallast();
  await addBallast();
  await expect(warning(page)).toContainText("storage is full");
  await write(playground, "new");
  expect(await warnsOnLeaving(page)).toBe(true);
  expect(await runExport(playground)).toBe("new\n");

  await playground.button("Make room…").click();
  await playground.button("Delete Untitled").click();
  await expect(playground.button("Undo")).toBeVisible();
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
  const fixture = readFileSync("tests/fixtures/projects-v1.json", "utf8");
  await page.goto(new URL("manifest.webmanifest", site).href);
  await page.evaluate((json) => {
    const revive = (_, value) =>
      value?.base64 ? Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)) : value;
    const { name, version, stores } = JSON.parse(json, revive);
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, records } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const { key, value } of records) store.put(value, key);
      }
    };
    return new Promise((opened) => request.addEventListener("success", opened));
  }, fixture);

  const playground = new Playground(page);
  await page.goto(site);
  await openProject(playground, "月亮 game");
  await expect(playground.console).toHaveText("second Luna 800 best 42 level 3");
  await expect(playground.tab("hero.lua")).toHaveAttribute("aria-selected", "true");
  await expect(page.getByRole("combobox", { name: "Dialect" })).toHaveValue("cocos3");
  await playground.choose("Earlier versions…");
  await playground.button("Go back to this version").click();
  await expect(playground.console).toHaveText("first Luna");
});
