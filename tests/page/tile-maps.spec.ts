import { expect, test } from "../support/playground.ts";

const MAP = `local scene = display.newScene()
cc.TMXTiledMap:createWithXML([[
<map orientation="orthogonal" width="2" height="2" tilewidth="100" tileheight="100">
<tileset firstgid="1" tilewidth="100" tileheight="100"><image source="background.png"/>
<tile id="2"><properties><property name="wet" value="yes"/></properties></tile></tileset>
<layer name="ground" width="2" height="2">
<data><tile gid="1"/><tile gid="3"/><tile gid="0"/><tile gid="4"/></data></layer></map>
]], ""):pos(200, 200):addTo(scene)
return scene`;

test("the Nodes pane reads the tile under the pointer", async ({ playground, page }) => {
  await playground.run(MAP);
  await playground.expectScene();
  await playground.tab("Nodes").click();
  await page.getByRole("button", { name: /^cc\.TMXTiledMap/ }).click();
  const details = page.getByRole("region", { name: "Details" });
  await expect(details).toContainText("Point at the map");

  await playground.click(350, 350);
  await expect(page.getByRole("region", { name: "Last touch" })).toBeVisible();
  await playground.button("Details").click();
  await expect(details).toContainText('Tile (1, 0)ground GID 3, wet = "yes"');
  await expect(page.locator(".outline-tile")).toBeVisible();
});
