import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, type Playground, test } from "../support/playground.ts";

const CLASSES = `local Actor = class("Actor")
Actor.hp = 10
local Hero = class("Hero", Actor)
local hero = Hero.new()
hero.hp = 7
hero.hp = 6
local Panel = class("Panel", function() return cc.Node:create() end)
function Panel:open() end
local panel = Panel.new()
panel:retain()
print("done")
`;

const pane = (page: Page) => page.getByRole("region", { name: "Objects" });
const card = (page: Page, name: string | RegExp) => pane(page).getByRole("group", { name });

async function show(playground: Playground, source: string) {
  await playground.run(source);
  await expect(playground.console).toContainText("done");
  await playground.tab("Objects").click();
}

test("a Lua class chains and a native class copies", async ({ playground, page }) => {
  await show(playground, CLASSES);
  const field = (owner: string | RegExp, name: string) =>
    card(page, owner).getByRole("button", { name });
  await expect(field("Hero #1, instance", "hp = 6, shadows the one in Actor")).toBeAttached();
  await expect(field("Hero #1, instance", "ctor = function, inherited from Actor")).toBeAttached();
  await expect(field("Actor, class", "hp = 10, its own, shadowed")).toBeAttached();
  await expect(field(/Panel #\d+, peer/, "open = function, copied from Panel")).toBeAttached();
  await expect(card(page, "cc.Node, native class")).toBeAttached();

  await field("Actor, class", "hp = 10").click();
  await expect.poll(() => playground.marked()).toContain("Actor.hp");
});

test("a step marks its change and moves no card", async ({ playground, page }) => {
  await show(playground, CLASSES);
  const hp = (name: string) => card(page, "Hero #1, instance").getByRole("button", { name });
  const places = () =>
    pane(page)
      .getByRole("group")
      .evaluateAll((cards) => cards.map((card) => card.getAttribute("transform")));

  await hp("hp = 6").click();
  await expect.poll(() => playground.marked()).toContain("hero.hp");
  await playground.button("Step back").click();
  await expect(hp("hp = 7")).toBeAttached();
  const before = await places();
  await playground.button("Step").click();
  await expect(hp("hp = 6, shadows the one in Actor, changed")).toBeAttached();
  expect(await places()).toEqual(before);
});

test("a hundred thousand instances fold, and unfold on request", async ({ playground, page }) => {
  await show(
    playground,
    `local Dot = class("Dot")
dots = {}
for i = 1, 100000 do dots[i] = Dot.new() end
print("done")`,
  );
  await playground.button("99,998 more instances").click();
  await expect(card(page, /^Dot #\d+, instance/)).toHaveCount(24);
  await playground.button("Fold").click();
  await expect(card(page, /^Dot #\d+, instance/)).toHaveCount(2);
});

test("the diagram saves as SVG and PNG, with names kept as text", async ({ playground, page }) => {
  await show(playground, 'local hero = class("<b>英雄").new() print("done")');
  await expect(card(page, "<b>英雄, class")).toBeAttached();

  const svg = readFileSync(await playground.download("SVG"), "utf8");
  expect(svg).toContain("&lt;b&gt;英雄 #1</text>");
  expect(svg).toMatch(/<text[^>]* fill="rgb/);
  expect(svg).not.toContain("class=");

  const png = readFileSync(await playground.download("PNG"));
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBe(2 * Number(svg.match(/<svg[^>]* width="([\d.]+)"/)[1]));
});

test("a wide diagram shrinks to fit the pane, until it would be too small to read", async ({
  playground,
  page,
}) => {
  const chain = (length: number) =>
    `local Last for i = 1, ${length} do Last = class("C" .. i, Last) end last = Last.new() print("done")`;
  const overflow = () =>
    page.locator(".objects-body").evaluate((body) => body.scrollWidth - body.clientWidth);
  await show(playground, chain(2));
  await expect(card(page, "C2, class")).toBeAttached();
  await expect.poll(overflow).toBe(0);
  await playground.button("Zoom in").click();
  await expect.poll(overflow).toBeGreaterThan(0);
  await playground.button("Fit to the pane").click();
  await expect.poll(overflow).toBe(0);

  await playground.run(chain(8));
  await expect(card(page, "C8, class")).toBeAttached();
  await expect.poll(overflow).toBeGreaterThan(0);
  expect((await card(page, "C8, class").boundingBox()).width).toBeGreaterThan(115);
});

test("on a small laptop, the opening example fits in text of 10 pixels or more", async ({
  playground,
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 660 });
  await playground.tab("Objects").click();
  await expect(card(page, "Actor, class")).toBeAttached();
  const measure = () =>
    page.locator(".objects-body").evaluate((body) => {
      const sizes = [...body.querySelectorAll("text")].map(
        (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
      );
      return { isLegible: Math.min(...sizes) >= 10, overflow: body.scrollWidth - body.clientWidth };
    });
  await expect.poll(measure).toEqual({ isLegible: true, overflow: 0 });
});
