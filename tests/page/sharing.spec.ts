import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { folder, linkTo, moonlens, script } from "../support/command.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { filledScene, GREEN, png } from "../support/programs.ts";

const panel = (page: Page) => page.getByRole("dialog", { name: "Share this program" });

async function share(playground: Playground) {
  await playground.button("Share").click();
  await expect(playground.page).toHaveURL(/#v1\./);
  return playground.page.url();
}

test("a link opens and runs the same program in another browser", async ({
  playground,
  anotherBrowser,
}) => {
  await playground.type(filledScene(GREEN, 'print("你好, " .. require("name"))'));
  await playground.button("New file").click();
  await playground.page.getByRole("textbox", { name: "File name" }).fill("name.lua");
  await playground.button("Create").click();
  await playground.type('return "moon"');
  const link = await share(playground);

  const other = await anotherBrowser();
  const requests: string[] = [];
  other.page.on("request", (request) => requests.push(request.url()));
  await other.page.goto(link);
  await expect(other.console).toHaveText("你好, moon");
  await other.expectColour(480, 320, GREEN);
  await expect(other.editor).toContainText("display.newScene");
  await expect(other.tab("name.lua")).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(new URL(link).origin))).toEqual([]);

  expect(moonlens("run", link).stdout).toBe("你好, moon\n");
});

test("a 60-line snippet's link is under 2,000 characters, and outlives a sentence's end", async ({
  playground,
  page,
}) => {
  const lines = readFileSync("www/examples/star-catcher/main.lua", "utf8").split("\n");
  expect(lines.length).toBeGreaterThanOrEqual(60);
  await playground.type(`print("typical") --[==[\n${lines.slice(0, 60).join("\n")} ]==]`);
  const link = await share(playground);
  expect(link.length).toBeLessThan(2000);
  await expect(panel(page)).toContainText(`${link.length.toLocaleString("en")} characters`);

  const other = new Playground(await page.context().newPage());
  await other.page.goto(`${link})。`);
  await expect(other.console).toHaveText("typical");
});

// Firefox has no permission by which a test may read the clipboard.
test("the panel works by keyboard, and does not stop the work", { tag: "@chromium" }, async ({
  playground,
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await playground.button("Share").press("Enter");
  await expect(panel(page)).toContainText("Link copied");
  expect(await clipboard()).toBe(page.url());
  await page.keyboard.press("Tab");
  await expect(playground.button("Close")).toBeFocused();

  await panel(page).getByRole("button", { name: "QR code" }).press("Enter");
  await expect(page.getByRole("dialog", { name: "QR code" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(panel(page).getByRole("button", { name: "QR code" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(panel(page)).toBeHidden();
  await expect(playground.button("Share")).toBeFocused();

  await page.keyboard.press("Enter");
  await playground.button("Embed in a blog…").press("Enter");
  await page.getByLabel("Picture of the stage before Run").uncheck();
  await playground.button("Copy the embed's HTML").press("Enter");
  await expect.poll(clipboard).toContain(`embed.html${new URL(page.url()).hash}"`);
  await page.keyboard.press("Escape");
  await playground.button("Share").click();
  await expect.poll(clipboard).toBe(page.url());
  await expect(panel(page)).toBeVisible();
  await playground.run('print("went on")');
  await expect(playground.console).toHaveText("went on");
  await expect(panel(page)).toBeHidden();
});

test("a link carries a small image", async ({ playground, anotherBrowser }) => {
  const main =
    'local scene = display.newScene() display.newSprite("a.png", 480, 320):addTo(scene) print("shown") return scene';
  await playground.run(main);
  await playground.chooseFiles("Add images or other files…", script(png(99, 99, GREEN), "a.png"));
  await expect(playground.console).toHaveText("shown");
  const other = await anotherBrowser();
  await other.page.goto(await share(playground));
  await other.expectColour(480, 320, GREEN);
});

for (const [bytes, warning] of [
  [3000, "Some chat programs cut a link off"],
  [2 << 20, "Browsers open links of up to 2,097,152 characters"],
  [5 << 20, "A link may hold 4 MB"],
] as const) {
  // A test cannot choose a folder in Firefox.
  test(`with an asset of ${bytes} bytes, the panel offers the zip`, { tag: "@chromium" }, async ({
    playground,
    page,
  }) => {
    const files = { "main.lua": 'print("heavy")', "noise.mp3": randomBytes(bytes) };
    await playground.chooseFiles("Open a folder…", folder(files));
    await expect(playground.console).toHaveText("heavy");
    await playground.button("Share").click();
    await expect(panel(page)).toContainText(warning);
    await expect(panel(page).getByRole("button", { name: "QR code" })).toBeHidden();

    const zip = await playground.download("Download a zip");
    expect(moonlens("run", zip).stdout).toBe("heavy\n");
  });
}

test("a pasted link brings its dialect, and can be undone", async ({ playground, page, site }) => {
  await playground.type("-- mine");
  await page.goto(linkTo(site, { "main.lua": "print(class)" }, "--dialect", "plain"));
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

test("a link remembers the open pane and the selected node", async ({
  playground,
  page,
  context,
}) => {
  await playground.expectScene();
  await playground.tab("Nodes").click();
  await page
    .getByRole("list", { name: "Node tree" })
    .getByRole("button", { name: /^UIPushButton/ })
    .click();
  await playground.button("Share").click();
  await expect(panel(page)).toContainText("It opens with this pane and selection.");

  const reader = await context.newPage();
  await reader.setViewportSize({ width: 390, height: 800 });
  await reader.goto(page.url());
  const selected = reader
    .getByRole("list", { name: "Node tree" })
    .getByRole("button", { pressed: true });
  await expect(selected).toContainText("UIPushButton");
});

test("a link remembers a question, and is answered again", async ({
  playground,
  page,
  context,
}) => {
  await playground.expectScene();
  await page.getByRole("searchbox", { name: "Ask about this moment" }).fill("hero.coins");
  await page.keyboard.press("Enter");
  await expect(playground.hops).toHaveCount(3);
  await playground.button("Share").click();
  await expect(panel(page)).toBeVisible();

  const reader = await context.newPage();
  await reader.goto(page.url());
  await expect(reader.getByRole("region", { name: "Lookup" })).toContainText(
    /hero\.coins\s*gives\s*0/,
  );
});
