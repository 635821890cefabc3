import { readFileSync } from "node:fs";
import { isNear, open, sample } from "../support/painting.ts";
import { expect, test } from "../support/playground.ts";

/** The colours that cocos2d-x 3.17.2 gives at points of `tests/fixtures/effects.lua`. */
const DUE: Record<string, [x: number, y: number, colour: number[]][]> = {
  "a render texture": [
    [50, 575, [255, 0, 0]],
    [110, 575, [0, 255, 0]],
    [50, 545, [0, 0, 255]],
    [110, 545, [255, 255, 255]],
  ],
  "its texture on a sprite that is not flipped": [
    [210, 575, [0, 0, 255]],
    [270, 575, [255, 255, 255]],
  ],
  "one render texture in another": [
    [370, 575, [0, 255, 0]],
    [430, 575, [255, 0, 0]],
  ],
  "a faint tinted sprite in a render texture": [
    [530, 575, [120, 40, 60]],
    [590, 575, [20, 90, 60]],
    [530, 545, [20, 40, 60]],
    [590, 545, [120, 90, 60]],
  ],
  "a picture under a mask": [
    [690, 575, [255, 0, 0]],
    [750, 575, [40, 80, 120]],
    [690, 600, [255, 255, 255]],
  ],
  "rubbing out, some frames later": [
    [50, 415, [40, 80, 120]],
    [80, 440, [255, 255, 0]],
  ],
  "replacing with nothing": [
    [210, 415, [40, 80, 120]],
    [240, 440, [255, 255, 0]],
  ],
  "children that draw themselves": [
    [370, 415, [255, 0, 0]],
    [430, 415, [0, 255, 0]],
    [400, 440, [0, 255, 255]],
  ],
  "an image of a render texture": [
    [530, 415, [255, 0, 0]],
    [590, 415, [0, 255, 0]],
  ],
  "the grey shader": [
    [50, 255, [54, 54, 54]],
    [110, 255, [182, 182, 182]],
    [50, 225, [18, 18, 18]],
    [110, 225, [255, 255, 255]],
  ],
  "the grey shader under a tint": [
    [210, 255, [54, 54, 54]],
    [270, 255, [0, 0, 0]],
    [210, 225, [0, 0, 0]],
    [270, 225, [54, 54, 54]],
  ],
  "a polygon of a sheet": [
    [375, 250, [255, 0, 0]],
    [430, 252, [0, 255, 0]],
    [368, 220, [0, 0, 255]],
    [455, 215, [40, 80, 120]],
  ],
  "a traced polygon, which leaves out the second patch": [
    [810, 400, [255, 0, 0]],
    [902, 373, [40, 80, 120]],
  ],
  "a switch that is off": [[680, 240, [107, 115, 137]]],
  "a streak": [
    [62, 95, [20, 166, 61]],
    [62, 65, [145, 41, 61]],
    [398, 95, [12, 201, 37]],
    [398, 65, [188, 25, 37]],
    [622, 95, [217, 224, 21]],
    [622, 65, [7, 14, 21]],
    [398, 120, [40, 80, 120]],
  ],
};

test("render textures, streaks, polygons and the grey shader look as in the original", async ({
  playground,
}) => {
  await open(playground, readFileSync("tests/fixtures/effects.lua", "utf8"));
  const probes = Object.entries(DUE).flatMap(([name, probes]) =>
    probes.map(([x, y, due]) => ({ name, point: [x, y], due })),
  );
  const faults = async () => {
    const colours = await sample(
      playground,
      probes.map(({ point }) => point),
    );
    const results = probes.map((probe, at) => ({ ...probe, seen: colours[at] }));
    return results.filter(({ seen, due }) => !isNear(seen, due));
  };
  await expect.poll(faults).toEqual([]);

  // The streak fades slowly along its length, so a seam would show as a jump.
  const along = await sample(
    playground,
    Array.from({ length: 600 }, (_, at) => [100 + at / 2, 95]),
  );
  expect(
    along
      .slice(1)
      .filter(
        (seen, at) => !along[at].every((channel, index) => Math.abs(channel - seen[index]) <= 8),
      ),
  ).toEqual([]);
});

test("a vector node is filled and outlined", async ({ playground }) => {
  await open(
    playground,
    `local scene, disc, box = display.newScene(), cc.NVGDrawNode:create(), cc.NVGDrawNode:create()
disc:drawSolidCircle(cc.p(0, 0), 50, cc.c4f(1, 0, 0, 1))
box:setLineWidth(20)
box:drawRect(cc.p(0, 0), cc.p(100, 100), cc.c4f(0, 1, 0, 1))
disc:pos(200, 200):scale(3):addTo(scene)
box:pos(500, 200):addTo(scene)
print("hung")
return scene`,
  );
  // The original does not scale a radius with its node.
  const points = [
    [240, 200],
    [270, 200],
    [600, 250],
    [550, 250],
  ];
  await expect
    .poll(() => sample(playground, points))
    .toEqual([
      [255, 0, 0],
      [0, 0, 0],
      [0, 255, 0],
      [0, 0, 0],
    ]);
});
