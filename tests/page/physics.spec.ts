import { expect, test } from "../support/playground.ts";

const GHOST = `local scene = display.newPhysicsScene()
local function put(y, body)
    body:setContactTestBitmask(1)
    display.newSprite("ball.png", 480, y):addTo(scene):setPhysicsBody(body)
    return body
end
put(300, cc.PhysicsBody:createBox(cc.size(400, 40))):setDynamic(false)
put(360, cc.PhysicsBody:createCircle(30)):setVelocity(cc.p(0, -60))
local listener = cc.EventListenerPhysicsContact:create()
listener:registerScriptHandler(function()
    print("met")
end, cc.Handler.EVENT_PHYSICS_CONTACT_BEGIN)
scene:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)
return scene`;

test("the lens shows a body, and finds the handler that let it fall through", async ({
  playground,
  page,
}) => {
  await playground.run(GHOST);
  await expect(playground.console).toContainText("met");
  await expect(page.locator('.timeline-marks [data-kind="contact"]')).toHaveCount(1);

  await playground.tab("Nodes").click();
  const tree = page.getByRole("list", { name: "Node tree" });
  const sprites = tree.getByRole("button", { name: /^cc\.Sprite/ });
  await sprites.first().click();
  const body = page.locator(".node-physics");
  await expect(body).toContainText("contact test 0x1");
  await expect(page.locator(".outline-body")).toHaveAttribute("d", /^M/);

  await body.getByLabel("Why no contact with").selectOption({ index: 1 });
  await expect(body.getByRole("status")).toContainText(/did not return true.*main\.lua:10/);
});
