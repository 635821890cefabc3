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
  await playground.button("Share").click();
  const embed = await post(page, host, await page.getByLabel("Embed in a blog").inputValue());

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
  await playground.button("Share").click();
  const html = await page.getByLabel("Embed in a blog").inputValue();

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
