import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { audit } from "../support/audit.ts";
import { linkTo } from "../support/command.ts";
import type { Host } from "../support/hosts.ts";
import { expect, Playground, test } from "../support/playground.ts";
import { INHERITANCE } from "../support/programs.ts";

/** Puts `html` in a post on the host's origin, which is not the site's. */
async function post(page: Page, host: Host, html: string) {
  host.overrides.set("post.html", `<!doctype html><body style="width: 720px">${html}`);
  await page.goto(`${host.url}post.html`);
  return new Playground(await (await page.$("iframe")).contentFrame());
}

const framed = (link: string) => `<iframe src="${link}" width="720" height="600"></iframe>`;

test("the panel's HTML runs in a post, after a click, and steps", async ({
  playground,
  page,
  host,
}) => {
  await playground.run(INHERITANCE);
  const embed = await post(page, host, await (await playground.embedField()).inputValue());

  await expect(embed.editor).toContainText('class("Hero", Actor)');
  await expect.poll(() => page.workers()).toEqual([]);
  await embed.button("Run").click();
  await expect(embed.console).toHaveText("hit");
  await expect(embed.stage).toBeVisible();

  await embed.step("Go to the start");
  await embed.stepUntil("Next lookup", "hero:attack");
  await embed.step("Step");
  await expect(embed.hops).toHaveCount(2);
});

test("an embed stores nothing, and Open in Moonlens takes the edits along", async ({
  page,
  site,
  host,
}) => {
  const link = linkTo(`${site}embed.html`, { "main.lua": "print(1)" });
  const embed = await post(page, host, framed(link));
  await embed.button("Run").click();
  await embed.editor.fill('cc.UserDefault:getInstance():setIntegerForKey("n", 5) print("edited")');
  await expect(embed.console).toHaveText("edited");

  const stored = await embed.page.evaluate(async () => [
    ...Object.keys({ ...localStorage, ...sessionStorage }),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
  ]);
  expect(stored).toEqual([]);

  const opened = page.context().waitForEvent("page");
  await embed.page.getByRole("link", { name: "Open in Moonlens" }).click();
  const full = new Playground(await opened);
  await expect(full.console).toHaveText("edited");
  await expect(full.button("Share")).toBeVisible();
});

test("a link made at a step opens there, and the post picks the language and theme", async ({
  playground,
  page,
  host,
}) => {
  await playground.run(INHERITANCE);
  await playground.step("Go to the start");
  await playground.stepUntil("Next lookup", "hero:attack");
  const html = await (await playground.embedField()).inputValue();

  const embed = await post(page, host, html.replace("#", "?lang=zh&theme=dark#"));
  await embed.button("运行").click();
  await expect.poll(() => embed.marked()).toBe("hero:attack");
  await expect(embed.page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("an embed whose link is cut off says so", async ({ page, site, host }) => {
  const link = linkTo(`${site}embed.html`, { "main.lua": INHERITANCE });
  const embed = await post(page, host, framed(link.slice(0, -9)));
  await expect(embed.page.getByRole("alert")).toContainText("cut off");
});

test("axe finds nothing serious in an embed, before it starts or at a step", async ({
  page,
  site,
}) => {
  const embed = new Playground(page);
  await page.goto(linkTo(`${site}embed.html`, { "main.lua": INHERITANCE, "other.lua": "" }));
  await expect(embed.button("Run")).toBeVisible();
  await audit(page, "before it starts");
  await embed.button("Next lookup").click();
  await expect(embed.hops).toHaveCount(1);
  await audit(page, "stepping");
});

test("an embed answers Why?, and its steps lead to their moments", async ({ page, site, host }) => {
  const link = linkTo(`${site}embed.html`, { "main.lua": "local size\nprint(size + 1)" });
  const embed = await post(page, host, framed(link));
  await embed.button("Run").click();
  await embed.console.getByRole("button", { name: "Why?" }).click();
  const source = embed.page.getByRole("button", { name: "is given no value" });
  await expect(source).toBeInViewport();
  await source.click();
  await expect(source).toHaveAttribute("aria-current", "step");
  await expect(source).toBeInViewport();
});

const fixture = (name: string) =>
  readFileSync(join(import.meta.dirname, "../fixtures", name), "utf8");

test("an embed that nobody has pressed fetches no wasm, yet shows its code, picture and caption", async ({
  page,
  site,
  host,
}) => {
  const wasms: string[] = [];
  page.on("request", (request) => request.url().includes(".wasm") && wasms.push(request.url()));
  const embed = await post(
    page,
    host,
    framed(`${site}embed.html#${fixture("link-v1-walkthrough.txt")}`),
  );
  await expect(embed.editor).toContainText('class("Hero", Actor)');
  await expect(
    embed.page.getByRole("img", { name: "A picture of the program’s stage" }),
  ).toHaveJSProperty("naturalWidth", 48);
  await expect(embed.page.getByText("Hero lacks attack too.")).toBeVisible();
  await embed.editor.hover();
  await page.waitForLoadState("networkidle");
  expect(wasms).toEqual([]);

  await embed.button("Run").click();
  await expect(embed.hops).toHaveCount(2);
  expect(wasms.filter((url) => url.includes("moonlens_bg"))).toHaveLength(1);
});

test("if the wasm does not come, the embed says so, and Run tries again", async ({
  page,
  site,
}) => {
  const embed = new Playground(page);
  await page.goto(linkTo(`${site}embed.html`, { "main.lua": INHERITANCE }));
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await embed.button("Run").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await embed.button("Run").click();
  await expect(embed.console).toHaveText("hit");
  await expect(page.getByRole("alert")).toBeHidden();
});

for (const name of ["link-v1.txt", "link-v1-framework.txt", "link-v2.txt"]) {
  test(`${name} shows and runs in an embed as it does in the page`, async ({
    playground,
    page,
    site,
  }) => {
    await page.goto(`${site}#${fixture(name)}`);
    await expect(playground.editor).not.toContainText("Luna");
    await playground.mainEnded();
    const [code, output] = [
      await playground.editor.textContent(),
      await playground.console.textContent(),
    ];

    await page.goto(`${site}embed.html#${fixture(name)}`);
    await expect(playground.editor).toHaveText(code);
    await playground.button("Run").click();
    await expect(playground.console).toHaveText(output);
  });
}

test("the author chooses the panes, and sees in the preview what the post will show", async ({
  playground,
  page,
  host,
}) => {
  await playground.expectScene();
  const field = await playground.embedField();
  const preview = page.frameLocator("dialog iframe");
  await expect(
    preview.getByRole("img", { name: "A picture of the program’s stage" }),
  ).toBeVisible();
  await expect(preview.getByRole("textbox", { name: "Code" })).toBeVisible();
  await audit(page, "making an embed");

  await page.getByRole("checkbox", { name: "Objects" }).check();
  for (const name of ["Code", "Console", "Lookup"])
    await page.getByRole("checkbox", { name, exact: true }).uncheck();
  await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await expect(preview.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(preview.getByRole("textbox", { name: "Code" })).toHaveCount(0);

  const embed = await post(page, host, await field.inputValue());
  await embed.button("Run").click();
  await expect(embed.page.getByRole("region", { name: "Objects" })).toContainText("Hero");
  await expect(embed.stage).toBeVisible();
  for (const pane of [embed.editor, embed.console, embed.lookup]) await expect(pane).toHaveCount(0);
});

test("on a phone, the stage and the lens's tabs take turns, and nothing overflows", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 340, height: 600 });
  const embed = new Playground(page);
  const expectFit = async () => {
    for (const control of await page.locator("header, footer").locator("button:visible, a").all())
      await expect(control).toBeInViewport({ ratio: 1 });
  };
  const link = linkTo(`${site}embed.html`, { "main.lua": INHERITANCE });
  await page.goto(link.replace("#", "?panes=code,stage,lookup,objects#"));
  await expect(embed.button("Run")).toBeInViewport({ ratio: 1 });
  await expectFit();
  await embed.button("Run").click();
  await expect(embed.stage).toBeVisible();
  await embed.tab("Objects").click();
  await expect(page.getByRole("region", { name: "Objects" })).toContainText("Hero");
  await expect(embed.stage).toBeHidden();
  await embed.button("Next lookup").click();
  await expect(embed.hops.first()).toBeInViewport();
  await expectFit();
});
