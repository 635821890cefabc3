import { audit } from "../support/audit.ts";
import { moonlens, script } from "../support/command.ts";
import { expect, type Playground, test } from "../support/playground.ts";

/** Frame 10 is slow, and adds five coins. The scene comes on in frame 1, and is updated from then on. */
const GAME = `local scene, frame = display.newScene(), 1
local function plan() for i = 1, 50000 do end end
local function spawn()
    plan()
    for i = 1, 5 do display.newSprite("coin.png", i * 100, 100):addTo(scene) end
end
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function()
    frame = frame + 1
    if frame == 10 then spawn() end
end)
scene:scheduleUpdate()
return scene`;

const paneOf = ({ page }: Playground) => page.getByRole("region", { name: "Profile" });

async function openOnGame(playground: Playground) {
  await playground.run(GAME);
  await playground.playedTo(20);
  await playground.pause();
  await playground.tab("Profile").click();
  await expect(paneOf(playground).getByRole("status")).toHaveText(/^Frames 0–\d+: [\d,]+ fuel/);
}

test("the costliest frame has a table and a flame graph that lead to the code", async ({
  playground,
  page,
}) => {
  await openOnGame(playground);
  const pane = paneOf(playground);
  await playground.button("Costliest").click();
  await expect(pane.getByRole("status")).toHaveText(/^Frame 10: /);
  await expect(page.getByRole("contentinfo")).toContainText("frame 10");
  await expect(pane.getByRole("figure").nth(2)).toHaveText("Drawings5");
  const top = pane.getByRole("row").nth(1);
  await expect(top).toHaveText(/^planmain\.lua:250,0\d\d /);
  await audit(page, "the table");
  await top.getByRole("link").click();
  await playground.expectSelection(/local function plan\(\)/);

  await playground.button("Total").click();
  await expect(top).toContainText("(engine)");
  await playground.button("Flame graph").click();
  const bar = (name: RegExp) => pane.getByRole("link", { name });
  const [outer, inner] = [await bar(/^spawn/).boundingBox(), await bar(/^plan/).boundingBox()];
  expect(inner.y).toBeGreaterThan(outer.y);
  expect(inner.width).toBeLessThan(outer.width);
  await audit(page, "the flame graph");
  await bar(/^spawn/).click();
  await playground.expectSelection("local function spawn()");
});

test("a range is typed or dragged, and has the fuel that the command counts", async ({
  playground,
  page,
}) => {
  await openOnGame(playground);
  const pane = paneOf(playground);
  await pane.getByRole("spinbutton", { name: "First frame" }).fill("11");
  await pane.getByRole("spinbutton", { name: "Last frame" }).fill("15");
  await page.keyboard.press("Enter");
  const flags = ["--frames", "15", "--profile-from", "11", "--json"];
  const { fuel } = JSON.parse(moonlens("run", script(GAME), ...flags).stdout).profile;
  await expect(pane.getByRole("status")).toHaveText(
    `Frames 11–15: ${fuel.toLocaleString("en")} fuel`,
  );
  await expect(pane).not.toContainText("plan");

  const chart = await pane.locator("figure svg").first().boundingBox();
  await page.mouse.move(chart.x + chart.width - 1, chart.y + 5);
  await page.mouse.down();
  await page.mouse.move(chart.x - 20, chart.y + 5, { steps: 3 });
  await page.mouse.up();
  await expect(pane.getByRole("status")).toHaveText(/^Frames 0–/);
  await expect(pane).toContainText("plan");
});

test("an edit is measured anew", async ({ playground }) => {
  await openOnGame(playground);
  await playground.type(GAME.replace("50000", "900000"));
  await expect(paneOf(playground).getByRole("row").nth(1)).toHaveText(/^planmain\.lua:2900,\d{3} /);
});

test("a stalled frame names its function, and measuring it can be stopped", async ({
  playground,
  page,
}) => {
  await playground.type(`local function isFree(cell) return cell < 0 end
local function findFreeCell()
    while not isFree(1) do end
end
findFreeCell()`);
  await expect(playground.status).toHaveText(/Still working.* It is in findFreeCell main\.lua:2/);
  await playground.pause();
  await playground.tab("Profile").click();
  const pane = paneOf(playground);
  await expect(pane.getByRole("row").nth(1)).toContainText("findFreeCell");
  await pane.getByRole("button", { name: "Stop" }).click();
  await expect(pane.getByRole("status")).toContainText("Stopped.");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await playground.step("Step");
});
