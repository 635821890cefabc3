import { readdirSync, readFileSync } from "node:fs";
import { readReference } from "../../web/page/features/help/reference.ts";
import { audit } from "../support/audit.ts";
import { expect, type Playground, test } from "../support/playground.ts";

async function openHelp({ page }: Playground) {
  await page.getByRole("button", { name: "Help" }).click();
  const help = page.getByRole("dialog", { name: "Help" });
  await expect(help).toBeVisible();
  return help;
}

test("Help follows the docs' links, goes back, and reopens where it was", async ({
  playground,
  page,
}) => {
  const help = await openHelp(playground);
  const link = help.getByRole("link", { name: "built-in images" });
  await link.click();
  await expect(help.getByRole("heading", { name: "Built-in images" })).toBeFocused();
  await playground.button("Back").click();
  await expect(link).toBeInViewport();

  await page.keyboard.press("Escape");
  await expect(help).toBeHidden();
  await openHelp(playground);
  await expect(link).toBeInViewport();
});

test("Help keeps the place of a link that is followed as soon as it is scrolled to", async ({
  playground,
}) => {
  const help = await openHelp(playground);
  const link = help.getByRole("link", { name: "built-in images" });
  await expect(link).not.toBeInViewport();
  await link.evaluate((it: HTMLElement) => {
    it.scrollIntoView();
    it.click();
  });
  await playground.button("Back").click();
  await expect(link).toBeInViewport();
});

test("Help lists every page, and each link in them leads to a heading", async ({ playground }) => {
  const help = await openHelp(playground);
  const entries = await help.getByRole("navigation").getByRole("button").all();
  const names = readdirSync("docs").filter((name) => /^[\w-]+\.md$/.test(name));
  // The art has an entry too.
  expect(entries).toHaveLength(names.length + 1);

  const [anchors, links] = [new Set(), new Set<string>()];
  for (const entry of entries) {
    await entry.click();
    await expect(entry).toHaveAttribute("aria-current", "page");
    const found = await help.locator("article").evaluateAll((articles) =>
      articles.map((article) => ({
        name: `${article.dataset.page}.md`,
        anchors: [...article.querySelectorAll("[data-anchor]")].map((it) => it.dataset.anchor),
        links: [...article.querySelectorAll("a[href*='#']:not([target])")].map((it) =>
          it.getAttribute("href"),
        ),
      })),
    );
    for (const { name, ...own } of found) {
      for (const anchor of own.anchors) anchors.add(`${name}#${anchor}`);
      for (const link of own.links) links.add(link.startsWith("#") ? name + link : link);
    }
  }
  expect(links.size).toBeGreaterThan(20);
  expect([...links].filter((link) => !anchors.has(link))).toEqual([]);
});

test("the search finds functions, with what they do here, and sections", async ({
  playground,
  page,
}) => {
  const help = await openHelp(playground);
  const search = help.getByRole("searchbox");
  await search.fill("Sprite:setStretchEnabled");
  await expect(help.getByRole("row", { name: /^cc\.Sprite\./ })).toHaveText(
    /Not there\s*Not there\s*Works/,
  );
  await search.fill("cc.LabelTTF.enableShadow");
  await expect(help.getByRole("row").nth(1)).toContainText("The shadow is not blurred.");
  await search.fill("sprite:setRotation(");
  await expect(help).toContainText("base classes");
  await audit(page, "search results");
  await playground.button("cc.Node.setRotation").click();
  await expect(help.getByRole("heading", { name: "cc.Node", exact: true })).toBeInViewport();

  await search.fill("which bodies meet");
  await playground.button("Physics › Which bodies meet").click();
  await expect(help.getByRole("heading", { name: "Which bodies meet" })).toBeInViewport();
  await playground.button("Back").click();
  await expect(search).toHaveValue("which bodies meet");
  await search.fill("<b>zzz(");
  await expect(help).toContainText("Nothing matches.");
});

test("the search knows as many working functions as the reference counts", () => {
  const source = readFileSync("docs/api.md", "utf8");
  const functions = readReference(source);
  for (const dialect of ["quick3", "quick2", "cocos3"]) {
    const count = functions.filter(({ statuses }) => statuses[dialect] === "Works").length;
    expect(source).toContain(`| ${dialect} | ${count} |`);
  }
});

test("Help shows every built-in image, and copies the code for one", async ({
  playground,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const help = await openHelp(playground);
  await playground.button("Built-in art").click();
  const files = readdirSync("crates/engine/src/assets/images");
  const names = files.filter((name) => name.endsWith(".png") && name !== "missing.png");
  expect((await help.locator("li code").allTextContents()).sort()).toEqual(names.sort());
  await help.getByRole("button", { name: "hero.png" }).click();
  await expect(help.getByRole("status")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'display.newSprite("hero.png")',
  );
  await audit(page, "the built-in art");
});

test("a Chinese phone gets the first steps in Chinese, and a menu of the rest", async ({
  anotherBrowser,
  site,
}) => {
  const { page } = await anotherBrowser({ locale: "zh-CN", viewport: { width: 390, height: 800 } });
  await page.goto(site);
  await page.getByRole("button", { name: "菜单" }).click();
  await page.getByRole("button", { name: "帮助" }).click();
  await expect(page.getByRole("heading", { name: "1. 运行程序" })).toBeVisible();
  await page.getByRole("combobox", { name: "目录" }).selectOption("物理");
  await expect(page.getByRole("dialog")).toContainText("这一页目前只有英文版");
});
