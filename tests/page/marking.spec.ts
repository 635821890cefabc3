import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { audit } from "../support/audit.ts";
import { folder, script } from "../support/command.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { census, fixture, reloadWhenStored, returnTo } from "../support/storage.ts";
import {
  answerLink,
  beginClass,
  dialogOf,
  ENDLESS,
  exerciseLink,
  MISSPELT,
  paste,
  rowOf,
  SOLVED,
  STARTER,
} from "../support/teaching.ts";

test.describe.configure({ timeout: 240_000 });

test("an answer is handed in, marked, commented on and returned", async ({
  playground,
  page,
  site,
  anotherBrowser,
}) => {
  const student = await anotherBrowser();
  await student.page.goto(exerciseLink(site));
  await student.page.getByLabel("Your name").fill("<q>李雷");
  await student.tab("Bag.lua").click();
  await student.type(MISSPELT);
  await student.button("Copy my answer’s link").click();
  const answer = await student.page.getByLabel("Your answer’s link").inputValue();

  await beginClass(playground, exerciseLink(site));
  await paste(playground, `Here is mine: ${answer}.`);
  await expect(rowOf(page, "<q>李雷")).toContainText("0 / 2");
  await audit(page, "a class");
  await page.getByRole("button", { name: "<q>李雷 fails “It counts one key”" }).click();
  await expect(playground.console).toContainText("attempt to get length of field 'itmes'");
  await expect(playground.console.getByRole("button", { name: "Why?" })).toBeVisible();
  await playground.button("Comment on Bag.lua:13").click();
  await page.keyboard.insertText("<q>Spelling!");
  await page.getByLabel("About the whole answer").fill("Nearly.");
  await expect(playground.editor.getByRole("note")).toHaveText("<q>Spelling!");
  await playground.button("Copy the link to return").click();
  const returned = await page.getByRole("textbox", { name: "The link to return" }).inputValue();
  await audit(page, "an answer of a class");

  await student.page.goto(returned);
  await expect(student.lesson).toContainText("Nearly.");
  await student.button("Bag.lua:13").first().click();
  await expect(student.editor.getByRole("note")).toHaveText("<q>Spelling!");
  await student.button("Go on with my answer").click();
  await expect(student.page.getByLabel("Your name")).toHaveValue("<q>李雷");
  await expect(student.page.locator("q").or(student.editor.getByRole("note"))).toHaveCount(0);
  await student.page.close();

  await reloadWhenStored(page);
  await playground.choose("My projects…");
  await page.getByRole("button", { name: /^Answers to “Two bags” Class/ }).click();
  await expect(rowOf(page, "<q>李雷").getByLabel("Has comments")).toBeVisible();
  await expect(page.locator("q")).toHaveCount(0);
});

test("100 answers are grouped by mistake, and each bad one spoils only its row", async ({
  playground,
  page,
  site,
}) => {
  const sources = [SOLVED, SOLVED, SOLVED, STARTER, MISSPELT];
  const lines = Array.from({ length: 95 }, (_, at) => {
    return `[10:00] Chat: ${answerLink(site, sources[at % 5], `Student ${at + 1}`)}`;
  });
  const forged = { checks: 'return { { title = "Easy", prints = "1" } }', passed: true };
  const log = [
    `[09:00] Teacher: ${exerciseLink(site)}`,
    `[09:50] Spinner: ${answerLink(site, ENDLESS)}`,
    `[09:51] Cut: ${answerLink(site, SOLVED, "Cut").slice(0, -20)} was that all?`,
    `[09:52] Chat: ${answerLink(site, STARTER, "Forger", forged)}`,
    `[09:53] Chat: ${answerLink(site, SOLVED, "=1+1")}`,
    `韩梅梅 2026-09-01 09:54:00\n${answerLink(site, SOLVED)}`,
    ...lines,
  ].join("\n");
  await beginClass(playground, exerciseLink(site));
  await paste(playground, log);
  await expect(dialogOf(page).getByRole("status")).toContainText("59 of 100 pass every check");
  const groupOf = (name: string) => page.locator("tbody").filter({ has: rowOf(page, name) });
  await expect(groupOf("Student 95").getByRole("row").first()).toHaveText(/^19 answers.*itmes/);
  await expect(groupOf("Forger").getByRole("row").first()).toHaveText(/^20 answers/);
  await expect(rowOf(page, "Cut")).toContainText("cut off");
  await expect(rowOf(page, "Spinner")).toContainText("0 / 2");

  await paste(playground, log);
  await expect(dialogOf(page).getByRole("status")).toContainText("Passed over 100 answers");

  const csv = readFileSync(await playground.download("Export CSV"), "utf8");
  expect(csv.startsWith("\uFEFFStudent,")).toBe(true);
  const rows = Papa.parse(csv.trim()).data.map((row) => row.slice(0, 6).join());
  expect(rows).toHaveLength(101);
  expect(rows).toContain("'=1+1,1,2,2,1,1");
  expect(rows).toContain("韩梅梅,1,2,2,1,1");
  expect(rows).toContain("Forger,1,1,2,1,0");
  expect(rows).toContain("Cut,1,,2,,");
});

test("dropped files are answers", async ({ playground, page, site }) => {
  await beginClass(playground, exerciseLink(site));
  await playground.drop(script(answerLink(site, SOLVED), "Ann.txt"), script("print(1)", "Bo.lua"));
  await expect(rowOf(page, "Ann")).toContainText("2 / 2");
  await expect(rowOf(page, "Bo")).toContainText("1 / 2");
});

test("files are answers, and stricter checks mark them again", async ({
  playground,
  page,
  site,
}) => {
  await beginClass(playground, exerciseLink(site));
  await dialogOf(page)
    .locator("input[type=file]")
    .setInputFiles([
      script(Buffer.from(`\uFEFF${answerLink(site, SOLVED)}`, "utf16le"), "Ann.txt"),
      script("print(1)", "Bo.lua"),
      script("I forgot.", "Cy.txt"),
    ]);
  await expect(rowOf(page, "Ann")).toContainText("2 / 2");
  await expect(rowOf(page, "Bo")).toContainText("1 / 2");
  await expect(rowOf(page, "Cy")).toContainText("no Moonlens link in Cy.txt");
  await playground.button("Remove the answer of Ann").click();
  await expect(rowOf(page, "Ann")).toBeHidden();
  await playground.button("Undo").click();

  const checks = 'return { { title = "Two", prints = "2" } }';
  await playground.button("Change the checks").click();
  await page
    .getByLabel("Paste an exercise’s link")
    .fill(exerciseLink(site, { "checks.lua": checks }));
  await playground.button("Open").click();
  await expect(rowOf(page, "Ann")).toContainText("0 / 1");
});

test("an answer's link opens with results, which are marks only by the reader's own checks", async ({
  playground,
  page,
  site,
}) => {
  await page.goto(exerciseLink(site));
  await playground.button("Edit a copy of this exercise").click();
  await playground.button("Close").click();
  await census(page);
  const checks = 'return { { title = "Easy", prints = "1" } }';
  await page.goto(answerLink(site, STARTER, "Eve", { checks }));
  await expect(playground.lesson).toContainText("your own copy of the checks");
  await expect(playground.lesson).toContainText("1 of 2 passed");

  await page.goto(answerLink(site, STARTER, "Eve", { checks, task: "# Unknown\n\nDo it." }));
  await expect(playground.lesson).toContainText("Do it.");
  await expect(playground.lesson).toContainText("These results are not marks");
  await expect(playground.lesson).toContainText("Every check passes");
  await playground.button("Add to a class").click();
  await page.getByRole("button", { name: /^Two bags/ }).click();
  await expect(rowOf(page, "Eve")).toContainText("1 / 2");
});

test("a student's failed check opens its run, with the check's own Lua", async ({
  playground,
  page,
  site,
}) => {
  const checks = `return { {
    title = "Counts", frames = 5, probe = "local other = Bag.new()\\nreturn other:cuont()", gives = 0,
  } }`;
  await page.goto(exerciseLink(site, { "checks.lua": checks }));
  await playground.button("Check").click();
  await playground.button("Open this run").click();
  await expect(playground.console).toContainText("attempt to call method 'cuont'");
  await expect(playground.tab("(probe).lua")).toHaveAttribute("aria-selected", "true");
  await expect(page.getByRole("contentinfo")).toContainText("frame 5");
  await playground.console.getByRole("button", { name: "Why?" }).click();
  await expect(page.locator(".origin")).toContainText("cuont");
  await playground.button("Run").click();
  await expect(playground.console).toHaveText("1");
  await expect(playground.tab("(probe).lua")).toBeHidden();
});

test("an answer and a class of format 1 open, and newer ones are refused", async ({
  playground,
  page,
  site,
}) => {
  await playground.chooseFiles("Open a zip…", "tests/fixtures/class-v1.zip");
  await expect(rowOf(page, "李雷")).toContainText("2 / 2");
  await expect(rowOf(page, "韩梅梅").getByLabel("Has comments")).toBeVisible();
  await playground.button("Close").click();
  await page.goto(`${site}#${fixture("answer-v1.txt").trim()}`);
  await expect(playground.lesson).toContainText(/韩梅梅.*Look at the spelling.*0 of 2 passed/s);

  await page.goto(answerLink(site, SOLVED, "Ann", { version: 2 }));
  await expect(page.getByRole("alert")).toContainText("needs a newer Moonlens");
  const newer = folder({
    "moonlens.cfg": "format = 1\ndialect = plain\nmain = moonlens-class.json\n",
    "moonlens-class.json": '{ "version": 2 }',
  });
  await playground.chooseFiles("Open a folder…", newer);
  await expect(page.getByRole("alert")).toContainText("a newer Moonlens, in format 2");
});

test("a removed comment comes back, beside what was written since", async ({
  playground,
  page,
  site,
}) => {
  await beginClass(playground, exerciseLink(site));
  await paste(playground, answerLink(site, MISSPELT, "Ann"));
  await playground.button("Ann").click();
  await playground.button("Comment on Bag.lua:13").click();
  await page.keyboard.insertText("Spelling!");
  await playground.button("Remove the comment on Bag.lua:13").click();
  await expect(playground.editor.getByRole("note")).toBeHidden();
  await page.getByLabel("About the whole answer").fill("Nearly.");
  await playground.button("Undo").click();
  await expect(playground.editor.getByRole("note")).toHaveText("Spelling!");
  await expect(page.getByLabel("About the whole answer")).toHaveValue("Nearly.");
});

test("putting an answer back keeps those that another tab has added", async ({
  playground,
  page,
  site,
}) => {
  await beginClass(playground, exerciseLink(site));
  await paste(playground, answerLink(site, SOLVED, "Ann"));
  await playground.button("Remove the answer of Ann").click();

  const other = new Playground(await page.context().newPage());
  await other.page.goto(site);
  await other.choose("My projects…");
  await other.page.getByRole("button", { name: /^Answers to “Two bags” Class/ }).click();
  await paste(other, answerLink(site, STARTER, "Bo"));
  await expect(async () => {
    await returnTo(playground);
    await expect(rowOf(page, "Bo")).toBeVisible({ timeout: 1000 });
  }).toPass();

  await playground.button("Undo").click();
  await expect(rowOf(page, "Ann")).toContainText("2 / 2");
  await expect(rowOf(page, "Bo")).toContainText("1 / 2");
});
