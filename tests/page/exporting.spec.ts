import { readFileSync } from "node:fs";
import { audit } from "../support/audit.ts";
import { framesOf, readSvg } from "../support/pictures.ts";
import { expect, type Playground, test } from "../support/playground.ts";
import { BLUE, filledScene, GREEN, INHERITANCE, RED } from "../support/programs.ts";

const OPEN = "Save a picture or a clip";

/** Red, then green from its 31st frame, and blue once it has been tapped. */
const CHANGING = filledScene(
  RED,
  `local frames, sheet = 0, cc.LayerColor:create(cc.c4b(${RED}, 255)):addTo(scene)
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function()
    frames = frames + 1
    if frames == 30 then sheet:setColor(cc.c3b(${GREEN})) print("green") end
end)
scene:scheduleUpdate()
layer:setTouchEnabled(true)
layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() sheet:setColor(cc.c3b(${BLUE})) end)`,
);

async function setFrame({ page }: Playground, which: string, frame: number) {
  const field = page.getByRole("spinbutton", { name: `${which} frame` });
  await field.fill(`${frame}`);
  await field.blur();
}

async function frameShown({ page }: Playground, which: string) {
  return Number(await page.getByRole("spinbutton", { name: `${which} frame` }).inputValue());
}

test("the Lookup chain saves as plain SVG, and as a PNG of twice its size", async ({
  playground,
  page,
}) => {
  await expect(playground.button("SVG")).toBeHidden();
  await playground.run(INHERITANCE);
  await playground.step("Go to the start");
  await playground.stepUntil("Next lookup", "hero:attack");
  await playground.step("Step");
  await playground.step("Step");

  const path = await playground.download("SVG");
  const { size, elements, texts, misplaced } = await readSvg(page, path);
  expect(elements).toEqual(["circle", "g", "path", "rect", "text", "title"]);
  expect(readFileSync(path, "utf8")).not.toMatch(/ class=| style=|var\(|url\(|href|color\(/);
  expect(texts).toEqual(
    expect.arrayContaining(["hero:attack", "Hero", "Actor", "__index", "Found", "no “attack”"]),
  );
  expect(misplaced).toEqual([]);

  const [png] = await framesOf(page, await playground.download("PNG"), "image/png", []);
  expect(png.size).toEqual(size.map((side) => 2 * side));
});

test("a long chain is saved whole, in several lines, and its names stay text", async ({
  playground,
  page,
}) => {
  await playground.run(`Last = { ["<b>\\1"] = string.rep("很长的值", 30) }
for i = 1, 11 do Last = setmetatable({ ["<script>" .. i] = i }, { __index = Last }) end`);
  await page.getByRole("searchbox", { name: "Ask about this moment" }).fill('Last["<b>\\1"]');
  await page.keyboard.press("Enter");

  const { size, elements, texts, misplaced } = await readSvg(
    page,
    await playground.download("SVG"),
  );
  expect(size[0]).toBeLessThan(1000);
  expect(texts.filter((text) => text === "metatable")).toHaveLength(11);
  expect(texts.join()).toContain("<script>11");
  expect(elements).not.toContain("script");
  expect(misplaced).toEqual([]);
});

test("the stage saves as a PNG at its own size, whatever size it is shown at", async ({
  playground,
  page,
}) => {
  await playground.run(
    filledScene(BLUE, `display.newColorLayer(cc.c4b(${RED}, 255)):size(1, 1):addTo(scene)`),
  );
  await playground.expectScene();
  await playground.button(OPEN).click();
  const points = [
    [0, 639],
    [1, 639],
    [0, 638],
  ];
  const [png] = await framesOf(page, await playground.download("Save as PNG"), "image/png", points);
  expect(png).toMatchObject({ size: [960, 640], colours: [RED, BLUE, BLUE] });
  await audit(page, "saving the stage");
});

test("a clip replays a stretch with its taps, at its own pace, and leaves the run alone", async ({
  playground,
  page,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await playground.run(CHANGING);
  await expect(playground.console).toHaveText("green");
  await playground.playedTo(40);
  await playground.click(480, 320);
  await playground.expectColour(480, 320, BLUE);
  await playground.button(OPEN).click();
  await expect(playground.status).toHaveText("Paused");
  await setFrame(playground, "First", 10);
  const last = await frameShown(playground, "Last");
  await page.getByRole("combobox", { name: "Size" }).selectOption("480 × 320");
  expect(requests.filter((url) => url.includes("gif"))).toEqual([]);

  const frames = await framesOf(page, await playground.download("Save as GIF"), "image/gif", [
    [240, 160],
  ]);
  expect(frames.map(({ colours: [colour] }) => colour)).toEqual([RED, GREEN, BLUE]);
  expect(frames[0].size).toEqual([480, 320]);
  expect(frames[0].seconds).toBeCloseTo(20 / 60, 1);
  expect(frames.reduce((sum, { seconds }) => sum + seconds, 0)).toBeCloseTo(
    (last - 10 + 2) / 60,
    1,
  );
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Saved clip.gif");

  await page.keyboard.press("Escape");
  await expect(playground.timeline).toHaveValue(`${last}`);
  await playground.expectColour(480, 320, BLUE);
  await expect(playground.console).toHaveText("green");
});

test("a clip is held to its stated limit, shows its progress, and can be stopped", async ({
  playground,
  page,
}) => {
  // A search for code that never runs takes the timeline ten seconds on, in an instant.
  await playground.run(
    filledScene(RED, "layer:runAction(cc.RepeatForever:create(cc.RotateBy:create(1, 90)))"),
  );
  await playground.expectScene();
  await playground.pause();
  const timeline = page.getByRole("slider", { name: "Timeline" });
  while (Number(await timeline.getAttribute("max")) < 1300) {
    await timeline.press("End");
    await playground.caughtUp();
    await playground.step("Step");
  }
  await playground.button(OPEN).click();
  await setFrame(playground, "Last", 1300);
  await setFrame(playground, "First", 1);
  expect(await frameShown(playground, "Last")).toBe(1201);
  await expect(page.getByRole("dialog")).toContainText(
    "20.0 s, with no sound. A clip can last 20 s.",
  );

  const downloads: unknown[] = [];
  page.on("download", (download) => downloads.push(download));
  await playground.button("Save as GIF").click();
  const progress = page.getByRole("progressbar", { name: "Making the clip" });
  await expect.poll(async () => Number(await progress.getAttribute("value"))).toBeGreaterThan(0);
  await page.getByRole("dialog").getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(
    "Stopped. Nothing was saved.",
  );
  await expect
    .poll(() => page.workers().filter((worker) => worker.url().includes("gif")))
    .toEqual([]);
  expect(downloads).toEqual([]);
});

test("an encoder that cannot be fetched says so, and is tried again", async ({
  playground,
  page,
}) => {
  await playground.expectScene();
  await playground.button(OPEN).click();
  await setFrame(playground, "Last", 6);
  await page.route("**/gif.worker*", (route) => route.abort(), { times: 1 });
  await playground.button("Save as GIF").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(
    "could not be downloaded",
  );
  expect(await playground.download("Save as GIF")).toMatch(/clip\.gif$/);
});
