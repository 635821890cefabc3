import { readdirSync } from "node:fs";
import { expect, test } from "../support/playground.ts";

test("the gallery has a picture of every example", async ({ playground, page }) => {
  await playground.button("Examples").click();
  const pictures = page.getByRole("dialog", { name: "Examples" }).locator("img");
  await expect(pictures).toHaveCount(readdirSync("www/examples").length);
  await expect.poll(() => pictures.first().evaluate((image) => image.naturalWidth)).toBe(480);
});

test("the gallery's pictures stand side by side", async ({ playground, page }) => {
  await playground.button("Examples").click();
  await expect(page.getByRole("dialog").getByRole("listitem").nth(3)).toBeInViewport({
    ratio: 0.9,
  });
});

test("the gallery is filtered by dialect and by a word", async ({ playground, page }) => {
  await playground.button("Examples").click();
  const titles = page.getByRole("dialog").getByRole("heading", { level: 3 });
  await playground.button("Plain Lua 5.1").click();
  await expect(titles).toHaveCount(5);
  await page.getByRole("dialog").getByRole("searchbox").fill("UPVALUES private");
  await expect(titles).toHaveText(["Closures as objects"]);
  await page.getByRole("dialog").getByRole("searchbox").fill("physics");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("No example matches.");
  await playground.button("All").click();
  await expect(titles).toHaveText(["Moon pegs"]);
});

test("an example brings its map and its picture", async ({ playground, page, site }) => {
  await page.goto(`${site}#example/moon-walk`);
  await expect(page.getByRole("note")).toContainText("crystals");
  await playground.expectScene();
  await playground.click(96, 64);
  await expect(playground.console).toHaveText("crystal at 1 12");
});

test("an example opens with its files and its explanation, and plays", async ({
  playground,
  page,
}) => {
  await playground.button("Examples").click();
  await playground.button("Buttons from Cocos Studio").click();

  const note = page.getByRole("note", { name: "About this example" });
  await expect(note).toContainText("UIPushButton");
  await expect(page.getByText("PressEffect.lua")).toBeVisible();
  await playground.expectScene();
  await playground.click(480, 245);
  await expect(playground.console).toContainText("bought");

  await playground.button("Hide this note").click();
  await expect(note).toBeHidden();
});

test("a click on a field far down a file lists its runs", async ({ playground, page }) => {
  await playground.button("Examples").click();
  await playground.button("Star catcher").click();
  await expect(page).toHaveTitle(/^Star catcher/);
  await playground.expectScene();
  await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 1e6));
  await playground.clickCode("onCaught");
  await expect(page.locator(".occurrences")).toContainText("This has not run yet.");
});

test("a Chinese browser gets the gallery, and the code's comments, in Chinese", async ({
  anotherBrowser,
  site,
}) => {
  const { page } = await anotherBrowser({ locale: "zh-CN" });
  await page.goto(site);
  await page.getByRole("button", { name: "示例" }).click();
  await expect(page.getByRole("dialog").locator("img").first()).toHaveAttribute("src", /\.zh-/);
  await page.getByRole("button", { name: "clone() 的坑" }).click();
  await expect(page.getByRole("log")).toContainText("修改前");
  await expect(page.getByRole("note")).toContainText("用透镜看");
});
