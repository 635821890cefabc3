import { isNear, open, sample } from "../support/painting.ts";
import { expect, test } from "../support/playground.ts";
import { BLUE, GREEN, RED, WHITE } from "../support/programs.ts";

const BACKDROP = [40, 80, 120];
const CELL = 160;
const COLUMNS = 6;

/** Lua that makes `node`, and the colours due at points measured from where it is put. */
type Exhibit = { name: string; lua: string; probes: [x: number, y: number, colour: number[]][] };

/** The flag's quarters, from the top left in reading order, once it is three times its size. */
function quarters(...colours: number[][]): Exhibit["probes"] {
  return colours.map((colour, at) => [at % 2 ? 30 : -30, at < 2 ? 15 : -15, colour]);
}

const EXHIBITS: Exhibit[] = [
  ...["png", "jpg", "turned.jpg", "pvr.ccz"].map((kind) => ({
    name: `a ${kind} image`,
    lua: `node = flag("flag.${kind}")`,
    probes: quarters(RED, GREEN, BLUE, WHITE),
  })),
  {
    name: "a flip",
    lua: "node = flag():flipX(true)",
    probes: quarters(GREEN, RED, WHITE, BLUE),
  },
  {
    name: "a clockwise turn",
    lua: "node = flag():rotation(90)",
    probes: [
      [15, 30, RED],
      [-15, -30, WHITE],
    ],
  },
  {
    name: "a rotated and trimmed frame",
    lua: 'display.addSpriteFrames("sheet-3.plist", "sheet.png") node = flag("#three")',
    probes: [
      [5, 5, RED],
      [25, 5, GREEN],
      [25, -20, WHITE],
      [0, 30, BACKDROP],
    ],
  },
  {
    name: "a tint",
    lua: "node = flag() node:setColor(cc.c3b(200, 100, 0))",
    probes: quarters([200, 0, 0], [0, 100, 0], [0, 0, 0], [200, 100, 0]),
  },
  {
    name: "a tint at half opacity",
    lua: "node = flag():opacity(128) node:setColor(cc.c3b(200, 100, 0))",
    probes: [[30, -15, [120, 90, 60]]],
  },
  {
    name: "additive blending",
    lua: "node = flag() node:setColor(cc.c3b(100, 255, 255)) node:setBlendFunc(gl.SRC_ALPHA, gl.ONE)",
    probes: quarters([140, 80, 120], [40, 255, 120]),
  },
  {
    name: "multiplying",
    lua: "node = flag() node:setBlendFunc(gl.DST_COLOR, gl.ZERO)",
    probes: quarters([40, 0, 0], [0, 80, 0], [0, 0, 120], BACKDROP),
  },
  {
    name: "a nine-slice",
    lua: 'node = display.newScale9Sprite("flag.png", 0, 0, cc.size(140, 100), cc.rect(24, 12, 8, 4))',
    probes: [
      [-62, 45, RED],
      [0, 45, GREEN],
      [-62, 0, BLUE],
      [0, 0, WHITE],
    ],
  },
  {
    name: "a grey nine-slice",
    lua: 'node = ccui.Scale9Sprite:create("flag.png"):scale(3) node:setState(1)',
    probes: quarters([54, 54, 54], [182, 182, 182]),
  },
  {
    name: "a built-in image",
    lua: 'node = display.newSprite("heart.png")',
    probes: [[0, 0, [255, 84, 112]]],
  },
  {
    name: "the placeholder",
    lua: 'node = display.newSprite("absent.png"):scale(2)',
    probes: [[-35, 0, [69, 38, 85]]],
  },
  {
    name: "a font file, with an outline and a shadow",
    lua: `node = cc.Label:createWithTTF("A", "block.ttf", 30)
      node:setTextColor(cc.c4b(255, 0, 0, 255))
      node:enableOutline(cc.c4b(0, 255, 0, 255), 12)
      node:enableShadow(cc.c4b(0, 0, 255, 255), cc.size(30, 0))
      assert(node:getContentSize().width == 60)`,
    probes: [
      [-24, 16, RED],
      [24, -16, RED],
      [-36, 0, GREEN],
      [60, 0, BLUE],
      [-55, 0, BACKDROP],
    ],
  },
  {
    name: "a bitmap font",
    lua: 'node = cc.Label:createWithBMFont("letters.fnt", "AB月"):scale(4)',
    probes: [
      [-40, 0, RED],
      [0, 0, GREEN],
      [44, 0, BLUE],
    ],
  },
  {
    name: "shapes",
    lua: `node = cc.DrawNode:create()
      node:drawSegment(cc.p(-40, 40), cc.p(40, 40), 20, cc.c4f(1, 0, 0, 1))
      node:drawPolygon({ cc.p(-40, -60), cc.p(40, -60), cc.p(40, 0), cc.p(-40, 0) },
        { fillColor = cc.c4f(0, 1, 0, 1), borderColor = cc.c4f(0, 0, 1, 1), borderWidth = 8 })`,
    probes: [
      [52, 40, RED],
      [59, 59, BACKDROP],
      [0, -30, GREEN],
      [44, -30, BLUE],
    ],
  },
  {
    name: "a gradient",
    lua: "node = cc.LayerGradient:create(cc.c4b(30, 0, 0, 255), cc.c4b(0, 30, 0, 255)):size(60, 60)",
    probes: [
      [30, 50, [25, 5, 0]],
      [30, 10, [5, 25, 0]],
    ],
  },
  {
    name: "a scissor",
    lua: "node = display.newClippingRectangleNode(cc.rect(0, -80, 80, 80)):add(flag())",
    probes: quarters(BACKDROP, BACKDROP, BACKDROP, WHITE),
  },
  {
    name: "a stencil by its geometry",
    lua: 'node = cc.ClippingNode:create(display.newSprite("ball.png")):add(flag():scale(4))',
    probes: [
      [27, -27, WHITE],
      [45, -15, BACKDROP],
    ],
  },
  {
    name: "a stencil by its alpha",
    lua: `node = cc.ClippingNode:create(display.newSprite("ball.png")):add(flag():scale(4))
      node:setAlphaThreshold(0.5)`,
    probes: [
      [12, -12, WHITE],
      [28, -28, BACKDROP],
    ],
  },
  {
    name: "an inverted stencil over additive blending",
    lua: `local glow = flag() glow:setBlendFunc(gl.ONE, gl.ONE)
      node = cc.ClippingNode:create(display.newSprite("ball.png")):add(glow)
      node:setInverted(true)`,
    probes: [
      [-15, 15, BACKDROP],
      [-45, 15, [255, 80, 120]],
    ],
  },
  {
    name: "a repeating texture",
    lua: `node = display.newSprite("letters.png"):scale(2)
      node:getTexture():setTexParameters(gl.NEAREST, gl.NEAREST, gl.REPEAT, gl.REPEAT)
      node:setTextureRect(cc.rect(0, 0, 60, 60))`,
    probes: [
      [10, -40, RED],
      [50, 40, BLUE],
    ],
  },
];

/** The colours are those that cocos2d-x 3.17.2 paints. */
const BLENDS: Exhibit[] = [
  {
    name: "inverting what is behind",
    lua: "node = flag() node:setBlendFunc(gl.ONE_MINUS_DST_COLOR, gl.ZERO)",
    probes: quarters([215, 0, 0], [0, 175, 0], [0, 0, 135], [215, 175, 135]),
  },
  {
    name: "no blending, which blackens what is transparent",
    lua: 'node = display.newSprite("ball.png"):scale(2) node:setBlendFunc(gl.ONE, gl.ZERO)',
    probes: [[-58, -58, [0, 0, 0]]],
  },
  {
    name: "a fade that leaves the colour bright",
    lua: "node = flag():opacity(128) node:setOpacityModifyRGB(false)",
    probes: quarters([255, 40, 60], [20, 255, 60]),
  },
];

const centre = (index: number) => [
  CELL * ((index % COLUMNS) + 0.5),
  CELL * (Math.floor(index / COLUMNS) + 0.5),
];

const gallery = (exhibits: Exhibit[]) => `local scene = display.newScene()
cc.LayerColor:create(cc.c4b(${BACKDROP}, 255)):addTo(scene)
local function flag(name) return display.newSprite(name or "flag.png"):scale(3) end
local node
${exhibits.map(({ lua }, index) => `${lua}\nnode:pos(${centre(index)}):addTo(scene)`).join("\n")}
print("hung")
return scene`;

for (const deviceScaleFactor of [1, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    for (const [kind, exhibits] of Object.entries({ node: EXHIBITS, blending: BLENDS })) {
      test(`every kind of ${kind} is painted in its place and colour`, async ({ playground }) => {
        await open(playground, gallery(exhibits));
        const probes = exhibits.flatMap(({ name, probes }, index) => {
          const [left, bottom] = centre(index);
          return probes.map(([x, y, due]) => ({ name, point: [left + x, bottom + y], due }));
        });
        const points = probes.map(({ point }) => point);
        const faults = async () => {
          const colours = await sample(playground, points);
          const results = probes.map((probe, at) => ({ ...probe, seen: colours[at] }));
          return results.filter(({ seen, due }) => !isNear(seen, due));
        };
        await expect.poll(faults).toEqual([]);
      });
    }

    test("no seam shows between the slices of a nine-slice", async ({ playground }) => {
      await open(
        playground,
        `local scene = display.newScene()
display.newScale9Sprite("button.png", 480.3, 320.3, cc.size(333, 111)):addTo(scene)
print("hung")
return scene`,
      );
      const across = Array.from({ length: 600 }, (_, at) => [330 + at / 2, 320]);
      const upwards = Array.from({ length: 160 }, (_, at) => [480, 280 + at / 2]);
      const seams = async () => {
        const colours = await sample(playground, [...across, ...upwards]);
        return colours.filter((seen) => !isNear(seen, [61, 107, 224]));
      };
      await expect.poll(seams).toEqual([]);
    });
  });
}
