import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect, Playground } from "./playground.ts";

/** Another tab of the same browser. */
export async function anotherTab({ page }: Playground, address: string) {
  const tab = new Playground(await page.context().newPage());
  await tab.page.goto(address);
  await tab.caughtUp();
  return tab;
}

/** Playwright gives every tab the focus at once, so none hears that the user has come back to it. */
export async function returnTo({ page }: Playground) {
  await page.evaluate(() => dispatchEvent(new Event("focus")));
}

/** Makes the program print `word`, and waits until that is safe. */
export async function write(playground: Playground, word: string) {
  await playground.run(`print("${word}")`);
  await expect(playground.console).toHaveText(word);
  await playground.saved();
}

export function projectNames({ page }: Playground) {
  return page.getByRole("dialog", { name: "My projects" }).locator("li b");
}

export async function expectProjects(playground: Playground, names: string[]) {
  await playground.choose("My projects…");
  if (names.length === 0) await expect(playground.page.getByText("Nothing here yet")).toBeVisible();
  await expect(projectNames(playground)).toHaveText(names);
  await playground.page.keyboard.press("Escape");
  await expect(playground.page.getByRole("dialog", { name: "My projects" })).toBeHidden();
}

export async function openProject(playground: Playground, name: string) {
  await playground.choose("My projects…");
  await projectNames(playground).getByText(name, { exact: true }).click();
  await expect(playground.page.getByRole("dialog")).toBeHidden();
}

/** Leaves the list open. */
export async function deleteProject(playground: Playground, name: string) {
  await playground.choose("My projects…");
  await playground.button(`Delete ${name}`).click();
  await expect(playground.button("Undo")).toBeVisible();
}

/** In the list, which is open. */
export async function openBin({ page }: Playground) {
  await page.getByText(/^Bin \(\d+\)$/).press("Enter");
}

export async function deleteFromBin(playground: Playground, name: string) {
  await playground.button(`Delete ${name} for good`).click();
  await playground.button("Delete for good").click();
  await expect(playground.button("Delete for good")).toBeHidden();
}

export async function openExerciseDialog(playground: Playground) {
  await playground.button("Lessons").click();
  await playground.button("Make an exercise").click();
  return playground.page.getByLabel("Task (Markdown)");
}

/** An editor has an element for each line, and no line breaks. */
export async function expectText(editor: Locator, text: string | RegExp) {
  if (typeof text === "string")
    await expect(editor.locator(".cm-line")).toHaveText(text.split("\n"));
  else await expect(editor).toHaveText(text);
}

export async function openExample(playground: Playground) {
  await playground.button("Examples").click();
  await playground.button("Buttons from Cocos Studio").click();
  await expect(playground.page.getByRole("note")).toBeVisible();
}

/** Waits until the service worker has stored the whole site, which is many files. */
export async function expectCached(page: Page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 90_000 }).toBe("activated");
}

export function warnsOnLeaving(page: Page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

export function fixture(name: string) {
  return readFileSync(`tests/fixtures/${name}`, "utf8");
}

/** Fills a browser's storage before the site's first visit, from a dump of the database. */
export async function seedStorage(page: Page, site: string, dump: string, items = {}) {
  await page.goto(new URL("manifest.webmanifest", site).href);
  await page.evaluate((items) => void Object.assign(localStorage, items), items);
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
    return new Promise((closed) => {
      request.onsuccess = () => closed(request.result.close());
    });
  }, dump);
}

/** Keeps the database busy for as long as the page lasts, so that no save of its can end. */
export async function stallSaves(page: Page) {
  // A page that is still starting would wait behind the stall, to read its project.
  await new Playground(page).editor.waitFor();
  await page.evaluate(async () => {
    const request = indexedDB.open("moonlens");
    await new Promise((opened) => request.addEventListener("success", opened));
    const store = request.result.transaction("projects", "readwrite").objectStore("projects");
    const spin = () => store.count().addEventListener("success", spin);
    spin();
  });
}

/** The database's version, and how many records each of its stores has. */
export function census(page: Page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await settled(indexedDB.open("moonlens"));
    const counts = { version: database.version };
    for (const name of database.objectStoreNames) {
      counts[name] = await settled(database.transaction(name).objectStore(name).count());
    }
    database.close();
    return counts;
  });
}

/** Reloads once the writes under way have ended, which a read has to wait for. */
export async function reloadWhenStored(page: Page) {
  await new Playground(page).saved();
  await census(page);
  await page.reload();
}
