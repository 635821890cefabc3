import { expect, type Playground, test } from "../support/playground.ts";
import { expectProjects, write } from "../support/storage.ts";

const dialect = ({ page }: Playground) => page.getByRole("combobox", { name: "Dialect" });

test("the page says what it is", async ({ playground }) => {
  await expect(playground.page.getByRole("banner").first()).toContainText(
    "A Lua and cocos2d-x playground",
  );
});

test("switching dialect on an untouched starter gives that dialect's", async ({ playground }) => {
  await dialect(playground).selectOption("plain");
  await expect(playground.console).toContainText("coins 1 0");
  for (const name of ["quick2", "cocos3", "quick3"]) {
    await dialect(playground).selectOption(name);
    await expect(playground.console).toHaveText("Hello, I am Luna");
    await playground.expectScene();
    await playground.click(480, 150);
    await expect(playground.console).toHaveText(/^Hello, I am Luna\s*coins\s1$/);
  }
  await expectProjects(playground, []);
});

test("a starter is still there after a reload", async ({ playground, page }) => {
  await dialect(playground).selectOption("plain");
  await expect(playground.console).toContainText("coins");
  await page.reload();
  await expect(dialect(playground)).toHaveValue("plain");
});

test("edited code stays when the dialect changes", async ({ playground }) => {
  await write(playground, "mine");
  await dialect(playground).selectOption("plain");
  await expect(playground.stage).toBeHidden();
  await expect(playground.editor).toHaveText('print("mine")');
});

test("a new project asks for its dialect, and stays one project if that changes", async ({
  playground,
}) => {
  await playground.newProject("Plain Lua 5.1");
  await expect(dialect(playground)).toHaveValue("plain");
  await expect(playground.console).toContainText("coins");
  await dialect(playground).selectOption("cocos3");
  await expect(playground.editor).toContainText('Hero:create("Luna")');
  await expect(playground.console).toHaveText("Hello, I am Luna");
  await expectProjects(playground, ["Untitled"]);
});
