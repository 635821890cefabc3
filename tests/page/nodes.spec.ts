import { expect, test } from "../support/playground.ts";

const PADS = `local Pad = class("Pad", function() return display.newSprite("panel.png") end)
function Pad:ctor(wants)
    self:setTouchEnabled(true)
    self:addNodeEventListener(cc.NODE_TOUCH_EVENT, function() return wants end)
end
local scene = display.newScene()
Pad.new(true):pos(300, 300):addTo(scene)
Pad.new(false):pos(340, 300):addTo(scene)
local Lost = class("Lost", function() return cc.Node:create() end)
Lost.new()
print("built")
return scene`;

test.beforeEach(async ({ playground }) => {
  await playground.run(PADS);
  await playground.expectScene();
});

test("picking on the stage selects a node, and pointing outlines it", async ({
  playground,
  page,
}) => {
  await playground.tab("Nodes").click();
  const pads = page.getByRole("list", { name: "Node tree" }).getByRole("button", { name: /^Pad/ });
  await expect(pads).toHaveCount(2);

  await pads.last().hover();
  await expect(page.locator(".node-outline")).toHaveText(/Pad #\d+touch area/);

  await playground.button("Pick").click();
  await expect(playground.button("Pick a node on the stage")).toBeVisible();
  await playground.click(265, 300);
  await expect(pads.first()).toHaveAttribute("aria-pressed", "true");
  const details = page.getByRole("region", { name: "Details" });
  await expect(details).toContainText(/position300, 300.*References: 1cc\.Scene/);
  await expect(details).toContainText("cc.NODE_TOUCH_EVENT main.lua:4");
});

test("a touch lists the nodes that were tried, and why it stopped", async ({
  playground,
  page,
}) => {
  await playground.tab("Nodes").click();
  await expect(page.getByRole("button", { name: /^Pad/ })).toHaveCount(2);
  await playground.click(320, 300);
  await expect(page.getByRole("region", { name: "Last touch" }).getByRole("listitem")).toHaveText([
    /Pad.*swallowed it.*began did not return true.*swallows all the same/,
    /Pad.*not reached/,
  ]);
});

test("a lane shows a node's life, and its marks lead to their steps", async ({
  playground,
  page,
}) => {
  await playground.tab("Lifecycle").click();
  const lane = page.getByRole("listitem", { name: /^Lost/ });
  await expect(lane.getByRole("button")).toHaveText([
    /Lost/,
    /create/,
    /autorelease/,
    /ctor/,
    /release · pool/,
    /freed/,
  ]);

  await lane.getByRole("button", { name: "create" }).click();
  await expect(playground.status).toHaveText("Paused");
  await expect(playground.console).not.toContainText("built");
  await lane.getByRole("button", { name: "freed" }).click();
  await expect(playground.console).toContainText("built");
});

test("each frame of a lane has a row of its own", async ({ playground, page }) => {
  await playground.tab("Lifecycle").click();
  const lane = page.getByRole("listitem", { name: /^Lost/ });
  const boxOf = (text: string | RegExp) => lane.getByText(text).boundingBox();
  const [main, next, freed] = [
    await boxOf("main file"),
    await boxOf(/^frame/),
    await boxOf("freed"),
  ];
  expect(next.x).toBe(main.x);
  expect(next.y).toBeGreaterThan(main.y);
  expect(freed.x).toBeGreaterThanOrEqual(next.x + next.width);
});
