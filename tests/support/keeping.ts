import type { Page } from "@playwright/test";
import { expect, Playground } from "./playground.ts";

/** Another tab of the same browser. */
export async function anotherTab({ page }: Playground, address: string) {
  const tab = new Playground(await page.context().newPage());
  await tab.page.goto(address);
  return tab;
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

export async function openExample(playground: Playground) {
  await playground.button("Examples").click();
  await playground.button("Buttons from Cocos Studio").click();
  await expect(playground.page.getByRole("note")).toBeVisible();
}

export function warnsOnLeaving(page: Page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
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
