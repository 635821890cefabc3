import { readFileSync } from "node:fs";
import { inChromium } from "../lib/chromium.js";
import { interleaved, milliseconds, ratioOf, row, times } from "../lib/timing.js";

export const title = "Painting, for one frame";

const FRAMES = 20;
const ROUNDS = 9;
const SPRITES = 2000;
const COIN = new URL("../../crates/engine/src/assets/images/coin.png", import.meta.url);

const MOVING_SPRITES = `local scene, sprites, xs, ys = display.newScene(), {}, {}, {}
for i = 1, ${SPRITES} do
    sprites[i], xs[i], ys[i] = display.newSprite("coin.png"):addTo(scene), i * 37 % 960, i * 53 % 640
end
scene:addNodeEventListener(cc.NODE_ENTER_FRAME_EVENT, function()
    for i = 1, #sprites do
        xs[i] = (xs[i] + 1.5) % 960
        sprites[i]:setPosition(xs[i], ys[i])
    end
end)
scene:scheduleUpdate()
return scene`;

/** @param {number} items */
const scrollView = (items) => `local scene, content = display.newScene(), display.newNode()
for i = 1, ${items} do
    local item = display.newNode():pos(280, 620 - 50 * i):addTo(content)
    display.newSprite("coin.png", 30, 25):scale(0.7):addTo(item)
    display.newTTFLabel({ text = "Item " .. i, x = 200, y = 25 }):addTo(item)
end
cc.ui.UIScrollView.new({ viewRect = cc.rect(280, 20, 400, 600) }):addScrollNode(content):addTo(scene)
return scene`;

/**
 * Three full layers of 32-point tiles, which is the most that three layers can draw.
 * @param {number} side in cells
 */
const scrollingMap = (side) => `local scene, layers, row = display.newScene(), {}, {}
for i = 1, ${side} do row[i] = i * 7 % 40 + 1 end
for i = 1, 3 do
    layers[i] = '<layer name="layer" width="${side}" height="${side}"><data encoding="csv">'
        .. (table.concat(row, ",") .. ","):rep(${side}) .. "</data></layer>"
end
local map = cc.TMXTiledMap:createWithXML([[
<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="32" tileheight="32">
<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="background.png"/></tileset>
]] .. table.concat(layers) .. "</map>", "")
map:addTo(scene):runAction(cc.MoveBy:create(60, cc.p(-5000, -4000)))
return scene`;

const BODIES = 500;

/** How long the pile is given to form, so that every body is measured while it has contacts. */
const SETTLING_FRAMES = 240;

const PILE = `local scene = display.newPhysicsScene()
scene:getPhysicsWorld():setGravity(cc.p(0, -500))
display.newNode():pos(480, 640):addTo(scene):setPhysicsBody(cc.PhysicsBody:createEdgeBox(cc.size(900, 1240)))
for i = 0, ${BODIES - 1} do
    local body = i % 2 == 0 and cc.PhysicsBody:createCircle(12) or cc.PhysicsBody:createBox(cc.size(24, 24))
    local coin = display.newSprite("coin.png", 60 + i % 30 * 28 + i % 7, 50 + math.floor(i / 30) * 32)
    coin:scale(0.375):addTo(scene):setPhysicsBody(body)
end
return scene`;

export async function run() {
  await inChromium(async (rig) => {
    row("", "Moonlens", "JavaScript", "ratio");
    // A canvas only records commands. Filling the pixels comes later, on a GPU where there is one.
    for (const fillsPixels of [true, false]) {
      const { ours, plain } = await sprites(rig, fillsPixels);
      const name = `${SPRITES} moving sprites, ${fillsPixels ? "pixels filled" : "commands only"}`;
      row(name, milliseconds(ours), milliseconds(plain), times(ratioOf(ours, plain)));
    }

    row("", "the pile", `${SPRITES} sprites`, "ratio");
    const { pile, loose } = await interleaved({
      pile: () => wholeFrames(rig, PILE, SETTLING_FRAMES),
      loose: () => wholeFrames(rig, MOVING_SPRITES),
    });
    const name = `a pile of ${BODIES} bodies, commands only`;
    row(name, milliseconds(pile), milliseconds(loose), times(ratioOf(pile, loose)));

    row("", "the map", `${SPRITES} sprites`, "ratio");
    for (const side of [200, 633]) {
      const { map, moving } = await interleaved({
        map: () => wholeFrames(rig, scrollingMap(side)),
        moving: () => wholeFrames(rig, MOVING_SPRITES),
      });
      const name = `a scrolling ${side}×${side} map of three layers, commands only`;
      row(name, milliseconds(map), milliseconds(moving), times(ratioOf(map, moving)));
    }

    row("", "10,000 items", "100 items", "ratio");
    for (const fillsPixels of [true, false]) {
      const contenders = {
        long: () => dragged(rig, 10_000, fillsPixels),
        short: () => dragged(rig, 100, fillsPixels),
      };
      const { long, short } = await interleaved(contenders);
      const name = `a dragged scroll view, ${fillsPixels ? "pixels filled" : "commands only"}`;
      row(name, milliseconds(long), milliseconds(short), times(ratioOf(long, short)));
    }
  });
}

/** @typedef {import("@playwright/test").JSHandle<import("../lib/chromium.js").Rig>} Rig */

/**
 * Whole frames, Lua and all, beside a loop that draws the same on the same canvas.
 * @param {Rig} rig
 * @param {boolean} fillsPixels
 */
async function sprites(rig, fillsPixels) {
  await rig.evaluate(async ({ load, play }, source) => {
    await load(source);
    play(2);
  }, MOVING_SPRITES);
  const options = { frames: FRAMES, count: SPRITES, fillsPixels, png: [...readFileSync(COIN)] };

  const ours = () =>
    rig.evaluate(({ handle, play, timeFrames }, { frames, fillsPixels }) => {
      return timeFrames(frames, fillsPixels, () => {
        play(1);
        handle.paint(960, 640);
      });
    }, options);

  const plain = () =>
    rig.evaluate(async ({ context, timeFrames }, { frames, count, fillsPixels, png }) => {
      const coin = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const places = Array.from({ length: count }, (_, i) => ({
        x: ((i + 1) * 37) % 960,
        y: ((i + 1) * 53) % 640,
      }));
      context.resetTransform();
      return timeFrames(frames, fillsPixels, () => {
        context.fillRect(0, 0, 960, 640);
        for (const place of places) {
          place.x = (place.x + 1.5) % 960;
          context.drawImage(coin, place.x - 32, 608 - place.y, 64, 64);
        }
      });
    }, options);

  return interleaved({ ours, plain }, ROUNDS);
}

/**
 * Whole frames of a program, up to the last canvas command.
 * @param {Rig} rig
 * @param {string} source
 * @param {number} skipped how many frames are played first
 */
function wholeFrames(rig, source, skipped = 2) {
  return rig.evaluate(
    async ({ handle, load, play, timeFrames }, { source, frames, skipped }) => {
      await load(source);
      play(skipped);
      return timeFrames(frames, false, () => {
        play(1);
        handle.paint(960, 640);
      });
    },
    { source, frames: FRAMES, skipped },
  );
}

/**
 * The painting alone, in each frame of a drag.
 * @param {Rig} rig
 * @param {number} items
 * @param {boolean} fillsPixels
 */
function dragged(rig, items, fillsPixels) {
  return rig.evaluate(
    async ({ handle, load, play, timeFrames }, { source, frames, fillsPixels }) => {
      await load(source);
      play(2);
      let total = 0;
      for (let frame = 0; frame < frames; frame++) {
        const phase = frame === 0 ? "down" : "move";
        handle.input({ kind: "touch", phase, id: 0, x: 480, y: 100 + 20 * frame });
        play(1);
        total += timeFrames(5, fillsPixels, () => handle.paint(960, 640));
      }
      return total / frames;
    },
    { source: scrollView(items), frames: FRAMES, fillsPixels },
  );
}
