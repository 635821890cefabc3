import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";

const BENCH = join(import.meta.dirname, "..");

/**
 * The Lua programs in one folder of bench/workloads, or in any other. Each prints one number.
 * @param {string} group
 */
export function workloads(group) {
  const folder = resolve(BENCH, "workloads", group);
  const library = readFileSync(join(BENCH, "class.lua"), "utf8");
  return readdirSync(folder).map((file) => ({
    name: basename(file, ".lua"),
    source: library + readFileSync(join(folder, file), "utf8"),
  }));
}

/** A scene of `count` sprites that Lua moves in every frame. */
export function movingSprites(count = 200) {
  return `local scene, sprites = display.newScene(), {}
for i = 1, ${count} do sprites[i] = display.newSprite("ball.png", i % 960, i % 640):addTo(scene) end
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function()
    for _, sprite in ipairs(sprites) do sprite:setPositionX((sprite:getPositionX() + 1) % 960) end
end)
scene:scheduleUpdate()
return scene`;
}

/**
 * A scene that keeps `count` instances alive, and calls a method on 2,000 of them in every frame.
 * @param {number} count
 */
export function liveTables(count) {
  return `local Unit = class("Unit")
function Unit:ctor(x) self.x, self.y = x, 0 end
function Unit:move(dt) self.x = self.x + dt end
local scene, units, turn = display.newScene(), {}, 0
for i = 1, ${count} do units[i] = Unit.new(i) end
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function(dt)
    for _ = 1, 2000 do
        turn = turn % #units + 1
        units[turn]:move(dt)
    end
end)
scene:scheduleUpdate()
return scene`;
}

/** The program that the page opens with. */
export function openingExample() {
  return readFileSync(join(BENCH, "../www/examples/hello/main.lua"), "utf8");
}
