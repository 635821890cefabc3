import { join } from "node:path";
import type { Route } from "@playwright/test";
import { folder, moonlens, script } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";
import { BLUE, filledScene, GAME, GREEN, png, RED } from "../support/programs.ts";

const ARCHIVER = /archiver\.worker/;

async function expectGame(playground: Playground) {
  await expect(playground.console).toHaveText("stage 640 by 960");
  playground.size = [640, 960];
  await playground.expectColour(320, 480, GREEN);
}

test("a chosen folder runs in its own shape, with a tree and previews", async ({
  playground,
  page,
}) => {
  await playground.chooseFiles("Open a folder…", folder(GAME));
  await expectGame(playground);
  const box = await playground.stage.boundingBox();
  expect(box.width / box.height).toBeCloseTo(640 / 960);

  const tree = page.getByRole("navigation", { name: "Files" }).getByRole("button");
  await expect(tree).toHaveText(["res", "src", "app", "config.lua", "main.lua", "other.lua"]);
  for (const name of ["res", "art", "block.png"]) await playground.button(name).click();
  await expect(page.getByRole("figure")).toContainText("200 × 100");
});

test("a dropped folder is exported, and the dropped zip opens whole", async ({ playground }) => {
  await playground.drop(folder(GAME));
  await expectGame(playground);
  const zip = await playground.exportZip();
  expect(moonlens("link", zip).stdout).toBe(moonlens("link", folder(GAME)).stdout);

  await playground.newProject();
  await expect(playground.console).toHaveText("Hello, I am Luna");
  await playground.drop(zip);
  await expectGame(playground);
});

test("the entry file, search paths and resolution can be changed", async ({ playground, page }) => {
  await playground.chooseFiles(
    "Open a folder…",
    folder({ ...GAME, "red/art/block.png": png(90, 90, RED) }),
  );
  await expectGame(playground);
  await playground.choose("Settings…");
  await page.getByLabel("Search paths").fill("../outside");
  await playground.button("Save").click();
  await expect(page.getByRole("alert")).toContainText("leads out of the project");
  await page.getByLabel("Search paths").fill("src\nred/\nres");
  await page.getByRole("spinbutton", { name: "Width" }).fill("800");
  await page.getByRole("spinbutton", { name: "Height" }).fill("400");
  await playground.button("Save").click();
  await expect(playground.console).toHaveText("stage 800 by 400");
  playground.size = [800, 400];
  await playground.expectColour(400, 200, RED);

  await playground.choose("Settings…");
  await page.getByLabel("Entry file").selectOption("src/other.lua");
  await playground.button("Save").click();
  await expect(playground.console).toHaveText("the other entry");
});

test("a single asset joins a snippet, and travels in its export", async ({ playground }) => {
  await playground.run(filledScene(RED, 'display.newSprite("我的 图.png", 480, 320):addTo(scene)'));
  await playground.chooseFiles(
    "Add images or other files…",
    script(png(80, 80, BLUE), "我的 图.png"),
  );
  await playground.expectColour(480, 320, BLUE);
  const zip = await playground.exportZip();
  await playground.newProject();
  await expect(playground.console).toHaveText("Hello, I am Luna");
  await playground.chooseFiles("Open a zip…", zip);
  await playground.expectColour(480, 320, BLUE);
});

test("a file that is not UTF-8 runs, and is kept intact", async ({ playground, page }) => {
  const gbk = Buffer.from('-- \xc4\xe3\xba\xc3\r\nprint("ran")', "latin1");
  await playground.drop(script(gbk));
  await expect(playground.console).toHaveText("ran");
  await expect(page.getByText("This file is not UTF-8")).toBeVisible();
  await expect(playground.editor).toHaveAttribute("aria-readonly", "true");
});

test("bad input names the file and the cause, and changes nothing", async ({
  playground,
  page,
}) => {
  await playground.run('print("mine")');
  const bad = folder({
    "broken.zip": "PK\x03\x04 and no more",
    "broken.png": png(8, 8, RED).subarray(0, 12),
    "broken.plist": "<plist><dict><key>frames",
    "game.rar": "Rar!",
    "empty/readme.txt": "",
    "locked/src/main.lua": "XXTEA\x01\x02\x03",
  });
  for (const [name, message] of [
    ["broken.zip", /broken\.zip.*not a zip/],
    ["broken.png", /broken\.png/],
    ["broken.plist", /broken\.plist/],
    ["game.rar", /game\.rar.*Unpack it/],
    ["empty", /empty.*no entry file/],
    ["locked", /src\/main\.lua.*encrypted/],
  ] as const) {
    await playground.drop(join(bad, name));
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(playground.editor).toHaveText('print("mine")');
    await expect(playground.fileTabs).toHaveCount(1);
  }
});

test("an export finishes although another project is opened meanwhile", async ({
  playground,
  page,
}) => {
  const held: Route[] = [];
  await page.route(ARCHIVER, (route) => held.push(route));
  await playground.choose("Export as a zip");
  await expect.poll(() => held.length).toBe(1);
  await playground.chooseFiles("Open a folder…", folder({ "main.lua": 'print("other")' }));
  await expect.poll(() => held.length).toBe(2);
  const download = page.waitForEvent("download");
  for (const route of held) await route.continue();
  expect((await download).suggestedFilename()).toBe("Untitled.zip");
  await expect(playground.console).toHaveText("other");
});

test("a worker that cannot be downloaded is named as the cause", async ({ playground, page }) => {
  await page.route(ARCHIVER, (route) => route.abort());
  await playground.choose("Export as a zip");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
});
