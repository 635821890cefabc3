// The addresses of lessons and examples, and the browser's Back and Forward.

import { linkTo } from "../support/command.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { expectProjects, write } from "../support/storage.ts";

async function openExample(playground: Playground, title: string) {
  await playground.button("Examples").click();
  await playground.button(title).click();
  await expect(playground.page).toHaveTitle(`${title} · Moonlens`);
}

test("an address opens its lesson or its example in a new tab", async ({ playground, site }) => {
  await write(playground, "mine");
  const other = new Playground(await playground.page.context().newPage());
  await other.page.goto(`${site}#lesson/private-state。`);
  await expect(other.lesson).toContainText("Private state");
  await expect(other.page).toHaveURL(`${site}#lesson/private-state`);

  await other.page.goto(`${site}#example/proxies`);
  await expect(other.console).toContainText("hp went from 10 to 7");
  await expect(other.lesson).toBeHidden();
  await other.page.goBack();
  await expect(other.lesson).toContainText("Private state");
});

test("Back and Forward go through all that was open, with its edits", async ({
  playground,
  page,
  site,
}) => {
  await write(playground, "mine");
  await playground.takeLesson("Private state");
  await write(playground, "answer");
  await expect(page).toHaveURL(`${site}#lesson/private-state`);
  await openExample(playground, "Proxies");
  await expect(page).toHaveURL(`${site}#example/proxies`);
  await openExample(playground, "Prototypes");
  await write(playground, "changed");
  await expect(page).toHaveURL(site);

  const stops = [
    ["mine", ""],
    ["answer", "#lesson/private-state"],
    ["hp went from 10 to 7", "#example/proxies"],
    ["changed", ""],
  ];
  for (const [move, way] of [
    ["goBack", stops.slice(0, -1).reverse()],
    ["goForward", stops.slice(1)],
  ] as const) {
    for (const [output, fragment] of way) {
      await page[move]();
      await expect(playground.console).toContainText(output);
      await expect(page).toHaveURL(site + fragment);
    }
  }
  await expectProjects(playground, ["Prototypes", "Untitled"]);
});

test("Back returns to an untouched starter, and to a link", async ({ playground, page, site }) => {
  await page.getByRole("combobox", { name: "Dialect" }).selectOption("plain");
  await expect(playground.console).toContainText("coins");
  await playground.takeLesson("Private state");
  await page.goBack();
  await expect(playground.lesson).toBeHidden();
  await expect(playground.editor).toContainText("Actor.__index = Actor");

  const link = linkTo(site, { "main.lua": 'print("theirs")' });
  await page.goto(link);
  await expect(playground.console).toHaveText("theirs");
  await openExample(playground, "Proxies");
  await page.goBack();
  await expect(playground.console).toHaveText("theirs");
  await expect(page).toHaveURL(link);
  await page.goForward();
  await expect(playground.console).toContainText("hp went from");
});

test("Back returns to a lesson that was left", async ({ playground, page, site }) => {
  await playground.takeLesson("Private state");
  await playground.button("Leave the lesson").click();
  await expect(page).toHaveURL(site);
  await page.goBack();
  await expect(playground.lesson).toContainText("Private state");
});

test("an address that names nothing says so, and changes nothing", async ({
  playground,
  page,
  site,
}) => {
  await write(playground, "mine");
  await page.goto(`${site}#lesson/knitting`);
  await expect(page.getByText("There is no lesson called “knitting”.")).toBeVisible();
  await expect(playground.console).toHaveText("mine");
});
