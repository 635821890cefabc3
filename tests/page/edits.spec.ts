import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { folder, linkTo } from "../support/command.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { BLUE, filledScene, GREEN, INHERITANCE, RED } from "../support/programs.ts";
import { bag, exerciseLink, SOLVED } from "../support/teaching.ts";

/** Two pads, which say who was tapped. */
const PADS = filledScene(
  RED,
  `local score = 0
for name, x in pairs({ left = 200, right = 700 }) do
    local pad = display.newSprite("panel.png", x, 320):addTo(scene)
    pad:setTouchEnabled(true)
    pad:addNodeEventListener(cc.NODE_TOUCH_EVENT, function()
        score = score + 1
        print(name .. " " .. score .. ";")
    end)
end`,
);

/** With each frame made so long that a replay takes many seconds. */
const slowly = (source: string) =>
  `${source}\nscene:schedule(function() for _ = 1, 1e8 do end end, 0)`;

async function tapTwice(playground: Playground, source = PADS) {
  await playground.run(source);
  await playground.expectScene();
  await playground.click(200, 320);
  await expect(playground.console).toContainText("left 1;");
  await playground.click(700, 320);
  await expect(playground.console).toContainText("right 2;");
}

async function pauseLater(playground: Playground) {
  await playground.playedTo((await playground.frame()) + 31);
  return playground.pause();
}

const replaying = (page: Page) => page.getByRole("progressbar", { name: "Replaying…" });

test("an edit replays the taps and plays on, and Run starts afresh", async ({ playground }) => {
  await tapTwice(playground);
  const frame = await playground.frame();
  await playground.type(PADS.replace("score + 1", "score + 10"));
  await expect(playground.console).toHaveText("left 10;right 20;");
  await expect(playground.beginning).toHaveText("Edit kept the moment");
  await expect(playground.status).toHaveText("Playing");
  expect(await playground.frame()).toBeGreaterThanOrEqual(frame);
  await playground.click(200, 320);
  await expect(playground.console).toContainText("left 30;");

  await playground.button("Run").click();
  await expect(playground.beginning).toHaveText("Started afresh");
  await expect(playground.console).not.toContainText("left");
});

test("the recorded taps hit what the edit has put under them", async ({ playground }) => {
  await tapTwice(playground);
  const frame = await pauseLater(playground);
  await playground.type(PADS.replace("left = 200, right = 700", "left = 700, right = 450"));
  await expect(playground.console).toHaveText("left 1;");
  await expect(playground.status).toHaveText("Paused");
  expect(await playground.frame()).toBe(frame);
  await playground.type(PADS);
  await expect(playground.console).toHaveText("left 1;right 2;");
});

test("an edit in the past keeps the rest of the timeline", async ({ playground }) => {
  await tapTwice(playground);
  const last = await pauseLater(playground);
  await playground.timeline.fill("2");
  await expect(playground.console).not.toContainText("left");
  await playground.type(PADS.replace(`${RED}`, `${BLUE}`));
  await playground.expectColour(480, 600, BLUE);
  expect(await playground.frame()).toBe(2);
  await playground.timeline.fill(`${last}`);
  await expect(playground.console).toHaveText("left 1;right 2;");
});

test("a paused hop stays, though its line moves and the text is broken between", async ({
  playground,
}) => {
  await playground.run(INHERITANCE);
  await playground.stepUntil("Next lookup", "hero:attack");
  await playground.step("Step");
  const hops = await playground.hops.count();
  await playground.type(`print("above"\n${INHERITANCE}`);
  await expect(playground.console).toContainText("')' expected");
  await playground.type(`print("above")\n\n${INHERITANCE}`);
  await expect(playground.console).toHaveText("above");
  await expect(playground.status).toHaveText("Paused");
  expect(await playground.marked()).toBe("hero:attack");
  await expect(playground.hops).toHaveCount(hops);
});

test("an edit does not take the editor to the paused line's file", async ({ playground }) => {
  const files = { "main.lua": 'print((require("size")))\nprint("end")', "size.lua": "return 1" };
  await playground.chooseFiles("Open a folder…", folder(files));
  await expect(playground.console).toHaveText("1end");
  await playground.stepUntil("Step", 'print("end")');
  await playground.tab("size.lua").click();
  await playground.type("return 2");
  await expect(playground.console).toHaveText("2");
  await expect(playground.editor).toHaveText("return 2");
});

test("an error on the way stops there, and the next edit has the recording", async ({
  playground,
  page,
}) => {
  await tapTwice(playground);
  const frame = await playground.frame();
  await playground.type(PADS.replace("score + 1", "score + bonus"));
  await expect(playground.console).toContainText("global 'bonus' (a nil value)");
  await expect(playground.status).toHaveText("Paused");
  await expect(playground.beginning).toHaveText("Edit stopped short");
  await expect(page.locator(".step-notice")).toContainText("raises an error here");
  expect(await playground.marked()).toContain("bonus");
  expect(await playground.frame()).toBeLessThan(frame);

  await playground.type(PADS.replace("score + 1", "score + 5"));
  await expect(playground.console).toHaveText("left 5;right 10;");
  await expect(playground.status).toHaveText("Playing");
});

test("an edit that brings in an endless loop can be typed over, or paused in", async ({
  playground,
}) => {
  await tapTwice(playground);
  const frame = await pauseLater(playground);
  const stuck = PADS.replace("score = score + 1", "while true do end").replace(`${RED}`, `${BLUE}`);
  for (const isPaused of [false, true]) {
    await playground.type(stuck);
    await expect(playground.status).toContainText("Still working. An endless loop?");
    await playground.expectColour(480, 600, RED);
    if (isPaused) {
      await playground.pause();
      await expect(playground.editor.locator(".cm-position-line")).toContainText("while true");
    }
    await playground.type(PADS.replace('";"', `"${isPaused}"`));
    await expect(playground.console).toHaveText(`left 1${isPaused}right 2${isPaused}`);
    expect(await playground.frame()).toBe(frame);
  }
});

test("a long replay shows progress over the old picture, until the next key", async ({
  playground,
  page,
}) => {
  await tapTwice(playground);
  const frame = await pauseLater(playground);
  await playground.type(slowly(PADS.replace(`${RED}`, `${BLUE}`)));
  await expect(replaying(page)).toBeVisible();
  await page.setViewportSize({ width: 1400, height: 880 });
  await playground.expectColour(480, 600, RED);

  // An input method that is part-way through a word holds the next run back.
  await playground.editor.dispatchEvent("compositionstart");
  await page.keyboard.insertText(" ");
  await expect(replaying(page)).toBeHidden();
  await playground.expectColour(480, 600, RED);
  await playground.editor.dispatchEvent("compositionend");

  await playground.type(PADS.replace(`${RED}`, `${GREEN}`));
  await playground.expectColour(480, 600, GREEN);
  expect(await playground.frame()).toBe(frame);
});

test("a snippet that is only playing starts over, with the same random numbers", async ({
  playground,
}) => {
  await playground.run(filledScene(RED, "print(math.random(1e9))"));
  const number = await playground.console.textContent();
  await playground.type(filledScene(RED, 'print(math.random(1e9) .. "!")'));
  await expect(playground.console).toHaveText(`${number}!`);
  await expect(playground.beginning).toHaveText("Edit started it over");
});

test("replay begins with the run's saved data, and writes none", async ({ playground }) => {
  const saving = (amount: number) => `local defaults = cc.UserDefault:getInstance()
print("had " .. defaults:getIntegerForKey("n") .. ";")
${PADS.replace("score = score + 1", `score = score + ${amount} defaults:setIntegerForKey("n", score)`)}`;
  await tapTwice(playground, saving(1));
  await playground.type(saving(50));
  await expect(playground.console).toHaveText("had 0;left 50;right 100;");
  await pauseLater(playground);
  await playground.button("Run").click();
  await expect(playground.console).toHaveText("had 2;");
});

test("replay plays no sound", async ({ playground, page }) => {
  const files = { "main.lua": PADS, "ding.mp3": "no sound" };
  await playground.chooseFiles("Open a folder…", folder(files));
  await expect(playground.button("ding.mp3")).toBeVisible();
  await tapTwice(playground);
  await pauseLater(playground);
  await playground.button("Play").click();
  await playground.type(PADS.replace("score = score + 1", 'score = 7 audio.playSound("ding.mp3")'));
  await expect(playground.console).toHaveText("left 7;right 7;");
  await pauseLater(playground);
  // The button appears with the first sound.
  await expect(playground.button("Mute")).toBeHidden();
  await playground.button("Play").click();
  await playground.click(200, 320);
  await expect(page.getByRole("button", { name: "Mute" })).toBeVisible();
});

test("another dialect or another project starts afresh", async ({ playground, page, site }) => {
  await tapTwice(playground);
  await page.getByRole("combobox", { name: "Dialect" }).selectOption("quick2");
  await expect(playground.beginning).toHaveText("Started afresh");
  await expect(playground.console).not.toContainText("left");

  await page.getByRole("combobox", { name: "Dialect" }).selectOption("quick3");
  await tapTwice(playground);
  await page.goto(linkTo(site, { "main.lua": `${PADS} print("linked")` }));
  await expect(playground.console).toHaveText("linked");
  await pauseLater(playground);
  await expect(playground.console).toHaveText("linked");
});

test("a hint's fix keeps the moment", async ({ playground }) => {
  const source = PADS.replace("score = score + 1", "score = score + 1 pad.setOpacity(100)");
  await playground.run(source);
  await playground.expectScene();
  await playground.click(200, 320);
  await playground.console.getByRole("button", { name: "Write pad:setOpacity" }).click();
  await expect(playground.console).toHaveText("left 1;");
});

const JUMP = filledScene(
  BLUE,
  `local hero = display.newSprite("hero.png", 200, 100):addTo(scene)
hero:runAction(cc.RepeatForever:create(cc.Sequence:create(
    cc.JumpBy:create(1, cc.p(500, 0), 200, 1), cc.JumpBy:create(1, cc.p(-500, 0), 200, 1))))`,
);

test("the selected node stays selected, and its path bends with the code", async ({
  playground,
  page,
}) => {
  await playground.run(JUMP);
  await pauseLater(playground);
  await playground.tab("Nodes").click();
  const hero = page.getByRole("list", { name: "Node tree" }).getByRole("button", { name: /hero/ });
  await hero.first().click();
  const path = page.getByRole("img", { name: "The selected node’s path" });
  const height = () =>
    path.locator("polyline").evaluate((line) => Math.round(line.getBBox().height * 640));
  await expect.poll(height).toBe(200);

  await playground.type(`cc.Node:create()\n${JUMP.replaceAll("200, 1)", "400, 1)")}`);
  await expect.poll(height).toBe(400);
  await expect(hero.first()).toHaveAttribute("aria-pressed", "true");

  await playground.type(`error("early")\n${JUMP}`);
  await expect(playground.console).toContainText("early");
  await playground.type(JUMP);
  await expect.poll(height).toBe(200);
});

test("one button stands out, and it is the next to press", async ({ playground, page }) => {
  const prominent = page.locator(".button.primary");
  await expect(prominent).toHaveText(["Next lookup"]);
  await playground.step("Next lookup");
  await expect(prominent).toHaveText(["Step"]);
  await playground.button("Play").click();
  await pauseLater(playground);
  await expect(prominent).toHaveText(["Play"]);
  await playground.start("while true do end");
  await expect(prominent).toHaveText(["Pause"]);
});

test("an edit in an embed replays the taps, to the paused frame", async ({ page, site }) => {
  await page.setViewportSize({ width: 720, height: 600 });
  await page.goto(linkTo(`${site}embed.html`, { "main.lua": PADS }));
  const embed = new Playground(page);
  await embed.button("Run").click();
  await embed.expectScene();
  await embed.click(200, 320);
  await expect(embed.console).toHaveText("left 1;");
  await embed.step("Pause");
  const frame = await page.getByText(/^frame \d/).textContent();
  await embed.type(PADS.replace("score + 1", "score + 10").replace(`${RED}`, `${BLUE}`));
  await expect(embed.console).toHaveText("left 10;");
  await embed.expectColour(480, 600, BLUE);
  await expect(page.getByText(/^frame \d/)).toHaveText(frame);
  await expect(page.getByText("Edit kept the moment")).toBeVisible();

  await embed.type(PADS.replace("score + 1", "score + bonus"));
  await expect(embed.console).toContainText("global 'bonus'");
  await expect(page.getByText("Edit stopped short")).toBeVisible();
  await embed.caughtUp();
  await expect(embed.lookup).toBeHidden();
  await expect(embed.editor.getByText("bonus")).toBeInViewport();
  await embed.step("Step back");
  await expect(embed.lookup).toBeVisible();
});

test("an edit in a lesson replays the learner's tap", async ({ playground }) => {
  const starter = readFileSync("www/lessons/4.5-touch-and-swallowing/starter/main.lua", "utf8");
  await playground.takeLesson("Touch and swallowing");
  await playground.button("No").click();
  await playground.expectScene();
  await playground.click(480, 320);
  await expect(playground.console).toContainText(/star\s+began/);
  const frame = await pauseLater(playground);
  await playground.type(starter.replace("return false", "return true"));
  await expect(playground.console).toContainText(/star\s+ended/);
  await expect(playground.beginning).toHaveText("Edit kept the moment");
  expect(await playground.frame()).toBe(frame);
});

test("an edit in a check's run stays in that run, at the same step", async ({
  playground,
  page,
  site,
}) => {
  const probe = "local other = Bag.new()\\nprint(other:count())\\nreturn other:count()";
  const checks = `return { { title = "Empty", frames = 5, probe = "${probe}", gives = 0 } }`;
  await page.goto(exerciseLink(site, { "checks.lua": checks }));
  await playground.button("Check").click();
  await playground.button("Open this run").click();
  await expect(playground.tab("(probe).lua")).toHaveAttribute("aria-selected", "true");
  await playground.stepUntil("Step", "return other:count()");
  await expect(playground.console).toHaveText("11");

  await playground.tab("Bag.lua").click();
  await playground.type(SOLVED);
  await expect(playground.console).toHaveText("10");
  await expect(playground.beginning).toHaveText("Edit kept the moment");
  await expect(playground.lesson).toContainText("showing this check’s run");
  await playground.tab("(probe).lua").click();
  await expect.poll(() => playground.marked()).toBe("return other:count()");

  await playground.stepUntil("Step", "return #self.items");
  await playground.type(`-- A line above.\n${bag("self.items = { 1, 2 }")}`);
  await expect(playground.console).toHaveText("32");
  await expect.poll(() => playground.marked()).toBe("return #self.items");
});
