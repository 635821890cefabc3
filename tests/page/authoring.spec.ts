import { readFileSync } from "node:fs";
import { audit } from "../support/audit.ts";
import { linkTo, moonlens, script } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";
import { expectText, openExerciseDialog } from "../support/storage.ts";
import {
  CHECKS,
  dialogOf,
  exerciseLink,
  MAIN,
  SOLVED,
  STARTER,
  TASK,
} from "../support/teaching.ts";

test.describe.configure({ timeout: 240_000 });

const FLAG = readFileSync("tests/fixtures/art/flag.jpg");

const BUTTON = `local scene = display.newScene()
local state = { taps = 0 }
local label = display.newTTFLabel({ text = "Waiting", x = 480, y = 500 }):addTo(scene)
local layer = display.newLayer():addTo(scene)
layer:setTouchEnabled(true)
layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, function()
    state.taps = state.taps + 1
    --SOLVE
end)
return scene`;

test("a solution changes any file, and an image is packed once", async ({
  playground,
  page,
  site,
}) => {
  // Bytes after a JPEG's end are ignored, and these do not compress.
  const noise = [1, 2, 3].map(() => crypto.getRandomValues(new Uint8Array(65_000)));
  const image = Buffer.concat([FLAG, ...noise]);
  await page.goto(linkTo(site, { "main.lua": MAIN, "Bag.lua": STARTER, "旗.jpg": image }));
  await expect(playground.console).toHaveText("1");
  await (await openExerciseDialog(playground)).fill(`${TASK}\n![A flag](旗.jpg)`);
  await playground.tab("Checks").click();
  await page.getByLabel("Checks (Lua)").fill(CHECKS);
  await playground.tab("Solution").click();
  await playground.button("Edit the solution").click();
  await page
    .getByRole("navigation", { name: "Files" })
    .getByRole("button", { name: "Bag" })
    .click();
  await playground.type(SOLVED);
  await playground.button("Back to the exercise").click();
  await playground.button("Copy the link").click();
  const link = await page.getByLabel("The exercise’s link").inputValue();
  expect(link.length).toBeLessThan(image.length * 1.4);
  const zip = await playground.download("Save as a zip");
  for (const lesson of [script(link, "exercise.txt"), zip]) {
    expect(moonlens("check", script("print(1)"), "--lesson", lesson).stdout).toContain("1 of 2");
  }

  await page.goto(link);
  const picture = playground.lesson.getByRole("img", { name: "A flag" });
  await expect.poll(() => picture.evaluate((it) => it.naturalWidth)).toBeGreaterThan(0);
  await playground.button("Show the solution").click();
  await expect(playground.lesson.locator(".difference")).toHaveText([
    /^Bag\.lua:3.*self.items = {}/,
  ]);

  await playground.button("Leave the lesson").click();
  const task = await openExerciseDialog(playground);
  await playground.button("Open another").click();
  await dialogOf(page).locator("input[type=file]").setInputFiles(zip);
  await expect(task).toContainText("Two bags");
  await playground.tab("Solution").click();
  await expect(dialogOf(page).locator(".difference")).toHaveText([/^Bag\.lua:3/]);
});

test("an exercise reopens from its link, and gives the same link again", async ({
  playground,
  page,
  site,
}) => {
  const task = await openExerciseDialog(playground);
  await playground.button("Open another").click();
  await page.getByLabel("Paste an exercise’s link").fill(`Homework: ${exerciseLink(site)}.`);
  await playground.button("Open").click();
  await expectText(task, TASK);
  await playground.button("Copy the link").click();
  const link = await page.getByLabel("The exercise’s link").inputValue();
  await page.goto(link);
  await playground.button("Edit a copy of this exercise").click();
  await playground.button("Copy the link").click();
  await expect(page.getByLabel("The exercise’s link")).toHaveValue(link);
});

test("a check is made by playing the solution", async ({ playground, page }) => {
  await playground.run(BUTTON);
  await openExerciseDialog(playground);
  await playground.tab("Checks").click();
  await playground.button("Make a check by example").click();
  await playground.run(BUTTON.replace("--SOLVE", 'label:setString("Say \\"won\\"")'));
  await playground.expectScene();
  await playground.click(300, 200);
  // The press has its mark once it is played, and the release follows it.
  await expect(page.getByTitle(/^Tap/)).toBeAttached();
  await playground.playedTo((await playground.frame()) + 10);
  await playground.button("Pick what must hold").click();
  await expect(dialogOf(page).getByRole("status")).toContainText("with your 1 tap");
  for (const fact of ['A label says “Say "won"”', "No label says “Waiting”", "state.taps is 1"]) {
    await page.getByLabel(fact).check();
  }
  await page.getByLabel("Another value").fill("state.taps * 2");
  await playground.button("Work it out").click();
  await expect(page.getByLabel("state.taps * 2 is 2")).toBeChecked();
  await page.getByLabel("The check’s title").fill("A tap wins");
  await audit(page, "a check by example");
  await playground.button("Add the check").click();

  await playground.button("Back to the exercise").click();
  await playground.tab("Checks").click();
  await expect(page.getByLabel("Checks (Lua)")).toContainText(
    /taps = { "(299|30\d),(199|20\d)@\d+" }/,
  );
  const results = page.getByRole("region", { name: "Preview" }).getByRole("listitem");
  await expect(results).toHaveText(["A tap wins"]);
  await expect(results.getByLabel("Passed")).toBeVisible();
});

test("a heading that will not show as meant gets a warning", async ({ playground, page }) => {
  const lines = [
    ["# Title"],
    ["## Background"],
    ["##Notes", "plain text"],
    ["### Task", "exactly “## Task”"],
    ["## 提示：", "exactly “## Hint”"],
    ["## Answer", "no “## Predict”"],
    ["## hint"],
    ["## Marks", "inside the hint"],
    ["## Solution", "not kept back"],
    ["# Another", "will not be the title"],
    ["![a](absent.png)", "absent.png"],
    ["```"],
    ["#items"],
    ["## Task", "code block"],
    ["```"],
  ];
  await (await openExerciseDialog(playground)).fill(lines.map(([line]) => line).join("\n"));
  const expected = lines.flatMap(([, words], at) =>
    words ? [RegExp(`Line ${at + 1}: .*${words}`)] : [],
  );
  await expect(page.getByRole("list", { name: "Warnings" }).getByRole("listitem")).toHaveText(
    expected,
  );
});
