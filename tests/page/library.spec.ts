import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/playground.ts";
import { census, expectProjects, openProject, projectNames, write } from "../support/storage.ts";

test("projects are made, renamed by keyboard, and duplicated", async ({ playground, page }) => {
  await write(playground, "one");
  await playground.newProject();
  await expect(playground.console).toHaveText("Hello, I am Luna");
  await playground.choose("My projects…");
  await expect(projectNames(playground)).toHaveText(["Untitled 2", "Untitled"]);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByLabel("Project name").press("Escape");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByLabel("Project name").fill("<b>我的 游戏</b>");
  await page.keyboard.press("Enter");
  await playground.button("Duplicate Untitled").click();
  const names = ["Untitled (copy)", "<b>我的 游戏</b>", "Untitled"];
  await expect(projectNames(playground)).toHaveText(names);

  await page.reload();
  await expectProjects(playground, names);
  await openProject(playground, "Untitled (copy)");
  await expect(playground.console).toHaveText("one");
  await write(playground, "two");
  await openProject(playground, "Untitled");
  await expect(playground.console).toHaveText("one");
});

test("a short file that is replaced whole is kept as a version", async ({ playground, page }) => {
  await write(playground, "first");
  await write(playground, "what took an hour to think of");
  await write(playground, "oops");
  await playground.choose("Earlier versions…");
  await expect(page.locator("ins")).toHaveText('+ print("what took an hour to think of")');
});

test("an earlier version is shown and gone back to, and nothing is lost", async ({
  playground,
  page,
}) => {
  const changes = page.getByRole("region", { name: "What going back would change" });
  await write(playground, "monday");
  await page.reload();
  await write(playground, "tuesday");
  await playground.choose("Earlier versions…");
  await expect(page.getByRole("radio")).toHaveCount(2);
  await expect(changes.locator("ins")).toHaveText('+ print("monday")');
  await playground.button("Go back to this version").click();
  await expect(playground.console).toHaveText("monday");

  await playground.choose("Earlier versions…");
  await expect(changes.locator("ins")).toHaveText('+ print("tuesday")');
  await page.getByRole("radio", { name: /First version/ }).check();
  await playground.button("Go back to this version").click();
  await expect(playground.console).toContainText("Luna");
});

test("a long history is thinned, and each version left is whole", async ({ playground, page }) => {
  test.slow();
  // Each text replaces so much of the last that it makes a version.
  const textOf = (number: number) => `print(${number}) --${`${number % 10}`.repeat(150)}`;
  for (let number = 1; number <= 45; number++) {
    await playground.editor.fill(textOf(number));
    await expect.poll(async () => (await census(page)).versions).toBe(Math.min(number, 40));
  }
  await expect(playground.console).toHaveText("45");
  expect((await census(page)).contents).toBe(41);

  await playground.choose("Earlier versions…");
  await expect(page.locator("ins")).toHaveText(`+ ${textOf(44)}`);
  for (const version of await page.getByRole("radio").all()) {
    await version.focus();
    await page.keyboard.press("Space");
    await expect(version).toBeChecked();
    await expect(playground.button("Go back to this version")).toBeEnabled();
  }
  await expect(page.getByRole("dialog")).toContainText("Luna");
});

test("on a phone the menu fits, and axe passes the dialogs", async ({ playground, page }) => {
  await write(playground, "mine");
  await page.setViewportSize({ width: 390, height: 844 });
  await playground.button("Menu").click();
  for (const [item, sign] of [
    ["My projects…", "Open now"],
    ["Earlier versions…", "Luna"],
  ]) {
    await playground.button("Project").click();
    await expect(playground.button(item)).toBeInViewport({ ratio: 1 });
    await playground.button(item).click();
    await expect(page.getByRole("dialog")).toContainText(sign);
    for (const colorScheme of ["light", "dark"] as const) {
      // A colour that is still changing may have too little contrast.
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const { violations } = await new AxeBuilder({ page }).include("dialog[open]").analyze();
      expect(violations).toEqual([]);
    }
    await page.keyboard.press("Escape");
    await expect(playground.button("Project")).toBeFocused();
  }
});
