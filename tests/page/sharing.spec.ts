import { folder, moonlens } from "../support/command.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { filledScene, GREEN } from "../support/programs.ts";

async function share(playground: Playground) {
  await playground.button("Share").click();
  await expect(playground.page).toHaveURL(/#v1\./);
  return playground.page.url();
}

test("a link opens and runs the same program in another browser", async ({
  playground,
  browser,
}) => {
  await playground.type(filledScene(GREEN, 'print("你好, " .. require("name"))'));
  await playground.button("New file").click();
  await playground.page.getByRole("textbox", { name: "File name" }).fill("name.lua");
  await playground.button("Create").click();
  await playground.type('return "moon"');
  const link = await share(playground);

  const other = new Playground(await browser.newPage());
  const requests: string[] = [];
  other.page.on("request", (request) => requests.push(request.url()));
  await other.page.goto(link);
  await expect(other.console).toHaveText("你好, moon");
  await other.expectColour(480, 320, GREEN);
  await expect(other.editor).toContainText("display.newScene");
  await expect(other.tab("name.lua")).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(new URL(link).origin))).toEqual([]);
  await other.page.close();

  expect(moonlens("run", link).stdout).toBe("你好, moon\n");
});

test("the opening example's link is under 2,000 characters", async ({ playground }) => {
  expect((await share(playground)).length).toBeLessThan(2000);
});

test("a pasted link brings its dialect, and can be undone", async ({ playground, page, site }) => {
  const project = folder({ "main.lua": "print(class)" });
  await playground.type("-- mine");
  await page.goto(moonlens("link", project, "--dialect", "plain", "--base", site).stdout.trim());
  await expect(playground.console).toHaveText("nil");
  await expect(page.getByRole("combobox", { name: "Dialect" })).toHaveValue("plain");
  await playground.button("Undo").click();
  await expect(playground.editor).toHaveText("-- mine");
});

test("a bad link says why, and leaves the text alone", async ({ playground, page }) => {
  const link = await share(playground);
  await playground.type("-- mine");
  for (const [bad, cause] of [
    [link.slice(0, -40), "cut off"],
    [`${link.slice(0, -40)}${"x".repeat(40)}`, "damaged"],
    [link.replace("#v1.", "#v9."), "version 9"],
  ]) {
    await page.goto(bad);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(playground.editor).toHaveText("-- mine");
  }
});
