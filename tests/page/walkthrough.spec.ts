import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { linkTo } from "../support/command.ts";
import { readSvg } from "../support/pictures.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { INHERITANCE } from "../support/programs.ts";

const fixture = (name: string) =>
  readFileSync(join(import.meta.dirname, "../fixtures", name), "utf8");

const bar = (page: Page) => page.getByRole("region", { name: "Walkthrough" });
const selectedCard = (page: Page) => page.locator(".diagram-card[aria-current] .diagram-name");
const captionField = (page: Page, number: number) =>
  page.getByRole("textbox", { name: `Caption of moment ${number}` });

async function record(playground: Playground, caption: string) {
  const { page } = playground;
  await playground.button("Add to walkthrough").click();
  await expect(page.getByRole("textbox", { name: "Caption" })).toBeFocused();
  await page.keyboard.insertText(caption);
  await page.keyboard.press("Enter");
  await expect(bar(page)).toContainText(caption);
}

/** The first hop of `hero:attack`, its last hop, and then Actor in Objects. */
async function recordThree(playground: Playground) {
  await playground.run(INHERITANCE);
  await playground.step("Go to the start");
  await playground.stepUntil("Next lookup", "hero:attack");
  await record(playground, "It starts at hero.");
  await playground.step("Step");
  await playground.step("Step");
  await record(playground, "Actor has it.");
  await playground.hops.last().getByRole("button", { name: "Actor", exact: true }).click();
  await record(playground, "Here is the class.");
}

async function turn(playground: Playground, button: string, caption: string) {
  await playground.button(button).click();
  await expect(bar(playground.page)).toContainText(caption);
  await playground.caughtUp();
}

async function share(playground: Playground) {
  await playground.button("Share").click();
  const link = await playground.page.getByRole("textbox", { name: "Link" }).inputValue();
  await playground.page.keyboard.press("Escape");
  return link;
}

test("moments are recorded with one button, kept with the project, and bring back their panes", async ({
  playground,
  page,
}) => {
  await expect(playground.button("Add to walkthrough")).toBeHidden();
  await recordThree(playground);
  await expect(playground.status).toHaveText("Paused");
  await audit(page, "a walkthrough");

  await playground.saved();
  await page.reload();
  await expect(bar(page)).toContainText("A walkthrough of 3 moments.");
  await turn(playground, "Start the walkthrough", "It starts at hero.");
  await expect(playground.hops).toHaveCount(1);
  await turn(playground, "Next moment", "Actor has it.");
  await expect(playground.hops).toHaveCount(3);
  await turn(playground, "Next moment", "Here is the class.");
  await expect(selectedCard(page)).toHaveText("Actor");
  await turn(playground, "Previous moment", "Actor has it.");
  await expect(playground.button("Back to this moment")).toBeHidden();

  await playground.step("Step back");
  await expect(playground.hops).toHaveCount(2);
  await playground.button("Back to this moment").click();
  await expect(playground.hops).toHaveCount(3);
});

test("moments are reordered, reworded and deleted, and that can be undone", async ({
  playground,
  page,
}) => {
  await recordThree(playground);
  await playground.button("Edit the walkthrough").click();
  await audit(page, "editing a walkthrough");
  await playground.button("Move moment 3 up").press("Enter");
  await expect(playground.button("Move moment 2 up")).toBeFocused();
  await page.keyboard.press("Enter");
  await captionField(page, 1).fill("First, the class.");
  await playground.button("Delete moment 2").click();
  await expect(captionField(page, 2)).toHaveValue("Actor has it.");
  await playground.button("Undo").click();
  await expect(captionField(page, 2)).toHaveValue("It starts at hero.");
  await expect(captionField(page, 1)).toHaveValue("First, the class.");

  await turn(playground, "Go to moment 2", "It starts at hero.");
  await expect(playground.hops).toHaveCount(1);
  await turn(playground, "Previous moment", "First, the class.");
  await expect(selectedCard(page)).toHaveText("Actor");
});

test("a clicker and the arrows turn the moments of a presentation, wherever the focus is", async ({
  playground,
  page,
}) => {
  await recordThree(playground);
  await turn(playground, "Present", "It starts at hero.");
  for (const [key, place] of Object.entries({
    PageDown: 2,
    ArrowRight: 3,
    ArrowUp: 2,
    ArrowLeft: 1,
    PageUp: 1,
    ArrowDown: 2,
  })) {
    await page.keyboard.press(key);
    await expect(bar(page)).toContainText(`${place} / 3`);
  }
  await expect(playground.hops).toHaveCount(3);

  await playground.editor.click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("PageUp");
  await expect(bar(page)).toContainText("1 / 3");
  await expect(playground.hops).toHaveCount(1);
});

test("one link holds it all, opens at the first moment, and embeds", async ({
  playground,
  page,
  context,
}) => {
  await recordThree(playground);
  const reader = new Playground(await context.newPage());
  await reader.page.goto(await share(playground));
  await expect(bar(reader.page)).toContainText("It starts at hero.");
  await expect(reader.hops).toHaveCount(1);

  await reader.page.goto(await playground.embedAddress());
  await expect(bar(reader.page)).toContainText("It starts at hero.");
  await turn(reader, "Next moment", "Actor has it.");
  await expect(reader.hops).toHaveCount(3);
  await reader.page.keyboard.press("ArrowRight");
  await expect(selectedCard(reader.page)).toHaveText("Actor");

  await page.keyboard.press("Escape");
  await playground.button("Share").click();
  await page.getByLabel("Open at the walkthrough’s first moment").uncheck();
  await expect(page.getByRole("dialog")).toContainText("It opens at this step");
  await reader.page.goto(page.url());
  await expect(selectedCard(reader.page)).toHaveText("Actor");
});

test("moments follow their code through edits, and one whose code is gone says so", async ({
  playground,
  page,
}) => {
  await recordThree(playground);
  const preface = '-- 英雄\nlocal Spare, spares = class("Spare"), { {}, {} }\n';
  await playground.run(preface + INHERITANCE);
  await playground.button("Back to this moment").click();
  await expect(selectedCard(page)).toHaveText("Actor");
  await turn(playground, "Previous moment", "Actor has it.");
  await expect(playground.hops).toHaveCount(3);
  expect(await playground.marked()).toBe("hero:attack");

  await playground.run(INHERITANCE.replace("hero:attack()", "hero.hp"));
  await turn(playground, "Back to this moment", "This moment’s code has been changed");
  await playground.step("Go to the start");
  await playground.stepUntil("Next lookup", "hero.hp");
  await playground.button("Edit the walkthrough").click();
  await playground.button("Replace moment 2 with the present one").click();
  await expect(page.getByRole("dialog").getByRole("listitem").nth(1)).toContainText("hero.hp");
  await turn(playground, "Go to moment 2", "Actor has it.");
  await expect(bar(page)).not.toContainText("changed");
  expect(await playground.marked()).toBe("hero.hp");
});

test("moments from different runs each replay their own taps", async ({ playground }) => {
  const tapAndRecord = async (taps: number) => {
    await playground.button("Run").click();
    await playground.expectScene();
    for (let tap = 1; tap <= taps; tap++) {
      await playground.click(480, 150);
      await expect(playground.console).toContainText(`coins\t${tap}`);
    }
    await playground.pause();
    await record(playground, `After ${taps}`);
  };
  await tapAndRecord(2);
  await tapAndRecord(1);
  await turn(playground, "Previous moment", "After 2");
  await expect(playground.console).toContainText("coins\t2");
  await turn(playground, "Next moment", "After 1");
  await expect(playground.console).toHaveText(/coins\t1$/);
});

test("a caption stays text, in the page and in an exported picture", async ({
  playground,
  page,
}) => {
  const caption = '</text><img src=x onerror="alert(1)"> & 中文';
  await playground.run(INHERITANCE);
  await playground.step("Next lookup");
  await record(playground, caption);
  await expect(bar(page).locator("img")).toHaveCount(0);
  const { texts, elements } = await readSvg(page, await playground.download("SVG"));
  expect(texts).toContain(caption);
  expect(elements).not.toContain("img");
});

test("version 1 opens whole, from a link and from a folder", async ({ playground, page, site }) => {
  await page.goto(`${site}#${fixture("link-v1-walkthrough.txt")}`);
  await expect(bar(page)).toContainText("Hero lacks attack too.");
  await expect(playground.hops).toHaveCount(2);
  await turn(playground, "Next moment", "Actor 是父类。");
  await expect(selectedCard(page)).toHaveText("Actor");

  const saved = `\uFEFF${fixture("walkthrough-v1.json").replaceAll("\n", "\r\n")}`;
  await page.goto(linkTo(site, { "main.lua": INHERITANCE, "moonlens.walkthrough.json": saved }));
  await turn(playground, "Start the walkthrough", "Hero lacks attack too.");
  await expect(playground.hops).toHaveCount(2);
});

for (const [contents, complaint] of [
  ['{"version":2,"scenes":[]}', "needs a newer Moonlens"],
  ['{"version":1,"moments":[{"caption":{}}]}', "is damaged"],
]) {
  test(`a walkthrough that ${complaint} says so, and its program still runs`, async ({
    playground,
    page,
    site,
  }) => {
    await page.goto(
      linkTo(site, { "main.lua": INHERITANCE, "moonlens.walkthrough.json": contents }),
    );
    await expect(bar(page)).toContainText(complaint);
    await expect(playground.console).toHaveText("hit");
    await playground.step("Next lookup");
    await expect(playground.button("Add to walkthrough")).toBeHidden();
  });
}
