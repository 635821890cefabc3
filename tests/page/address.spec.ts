import { linkTo } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";
import { openExerciseDialog, write } from "../support/storage.ts";

/** Opens a new exercise by its link, and gives that. */
async function takeExercise(playground: Playground) {
  await openExerciseDialog(playground);
  await playground.button("Copy the link").click();
  const link = await playground.page.getByLabel("The exercise’s link").inputValue();
  await playground.button("Close").click();
  await playground.page.goto(link);
  await expect(playground.lesson).toContainText("Say hello");
  return link;
}

async function share(playground: Playground) {
  await playground.button("Share").click();
  await expect(playground.page.getByRole("dialog", { name: "Share this program" })).toBeVisible();
  await expect(playground.page).toHaveURL(/#v\d/);
  await playground.page.keyboard.press("Escape");
}

const CHANGES = {
  "an edit": (playground: Playground) => write(playground, "later"),
  "another lesson": (playground: Playground) => playground.takeLesson("Operators"),
};

for (const [name, change] of Object.entries(CHANGES)) {
  test(`an answer's link leaves the address bar with ${name}`, async ({ playground, page }) => {
    await takeExercise(playground);
    await write(playground, "answer");
    await share(playground);
    await change(playground);
    await expect(page).not.toHaveURL(/#v/);
  });
}

test("Start over puts the exercise's link in place of the answer's", async ({
  playground,
  page,
}) => {
  const link = await takeExercise(playground);
  await write(playground, "answer");
  await share(playground);
  await expect(page).not.toHaveURL(link);
  await playground.button("Start over").click();
  await expect(page).toHaveURL(link);
});

test("an exercise's link stays until the first edit, and a reload still finds it", async ({
  playground,
  page,
}) => {
  const link = await takeExercise(playground);
  await playground.caughtUp();
  await expect(page).toHaveURL(link);
  await write(playground, "answer");
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await expect(playground.lesson).toContainText("Say hello");
  await expect(playground.console).toHaveText("answer");
});

test("undoing a link puts the one before it back in the address bar", async ({
  playground,
  page,
  site,
}) => {
  const [first, second] = [1, 2].map((number) => linkTo(site, { "main.lua": `print(${number})` }));
  await page.goto(first);
  await expect(playground.console).toHaveText("1");
  await page.goto(second);
  await expect(playground.console).toHaveText("2");
  await playground.button("Undo").click();
  await expect(playground.console).toHaveText("1");
  await expect(page).toHaveURL(first);
  await page.reload();
  await expect(playground.console).toHaveText("1");
});
