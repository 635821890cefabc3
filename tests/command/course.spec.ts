// Answers other than a lesson's own `solution` and `wrong`. Each is a list of replacements, made in
// the starter's main file.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { folder, moonlens, script } from "../support/command.ts";

type Answers = Record<string, [string | RegExp, string][]>;

const COURSE = join(import.meta.dirname, "../../www/lessons");

const TICK = /scheduler\.scheduleGlobal[\s\S]*?0\.4\)/;
const ROW = "button:pos(";
const SEARCH = /for _, parent[\s\S]*?\n {8}end/;
const FIELD = "{ _coins = amount }";
const CLAIM = "return true";
const POSITION = "button:setPosition(200, 200)";
const FILL = /cell\.label:setString[\s\S]*?\n {4}end/;
const FLIP = "row = math.floor(point.y / tile.height)";
const GROUND = 'add("tile.png", 60, GROUND)';
const BODIES = `${GROUND} local h, c = hero:getPhysicsBody(), coin:getPhysicsBody()`;

const LESSONS: Record<string, { honest: Answers; cheats: Answers }> = {
  "1.8-searching-parents": {
    honest: {
      "a loop that stops at a value": [
        [
          SEARCH,
          "local v for i = 1, #parents do if v == nil then v = parents[i][key] end end return v",
        ],
      ],
    },
    cheats: {
      "only two parents": [[SEARCH, "return parents[1][key] or (parents[2] or {})[key]"]],
      "no grandparents": [
        ["return parent[key]", "if rawget(parent, key) ~= nil then return parent[key] end"],
      ],
      "a copied method": [["print(duck.swim", "Duck.fly = Flyer.fly print(duck.swim"]],
    },
  },
  "1.9-private-state": {
    honest: {
      "the parameter itself": [
        [FIELD, "{}"],
        [/self\._coins/g, "amount"],
      ],
      "a local table of all purses": [
        [/^/, 'local held = setmetatable({}, { __mode = "k" })\n'],
        [FIELD, "{} held[purse] = amount"],
        [/self\._coins/g, "held[self]"],
      ],
    },
    cheats: {
      "another name": [[/_coins(?! = 999)/g, "secret"]],
      "the metatable": [
        [FIELD, "setmetatable({}, { n = amount })"],
        [/self\._coins/g, "getmetatable(self).n"],
      ],
      "a global table": [
        [FIELD, "{} held = held or {} held[purse] = amount"],
        [/self\._coins/g, "held[self]"],
      ],
    },
  },
  "1.10-modules-and-require": {
    honest: {},
    cheats: {
      "loading it twice": [["local shopBag", "package.loaded.Bag = nil local shopBag"]],
    },
  },
  "1.11-finding-a-nil": {
    honest: { "an else": [["price - 5", "price - 5 else return price"]] },
    cheats: {
      "a fallback where it is stored": [["onSale(PRICES[name])", "onSale(PRICES[name]) or 4"]],
      "the potion's price": [["price - 5", "price - 5 else return 4"]],
    },
  },
  "2.4-chained-or-copied": {
    honest: {
      "making the coin later": [
        ["local coin = Coin.new():center():addTo(scene)", ""],
        ["print(score", "local coin = Coin.new():center():addTo(scene) print(score"],
      ],
    },
    cheats: {
      "copying by hand": [["print(score", "coin.worth = Coin.worth print(score"]],
      "a second method": [["print(score", "function coin:worth() return 5 end print(score"]],
      "a new coin, off the stage": [["print(score", "coin = Coin.new() coin:retain() print(score"]],
    },
  },
  "4.4-timers-and-actions": {
    honest: {
      "a timer that ends on exit": [
        [
          TICK,
          `local timer = $&
          bomb:addNodeEventListener(cc.NODE_EVENT, function(event)
              if event.name == "exit" then scheduler.unscheduleGlobal(timer) end
          end)`,
        ],
      ],
    },
    cheats: {
      "two delays": [
        [
          TICK,
          'for _, at in ipairs({ 0.4, 0.8 }) do bomb:performWithDelay(function() print("tick") end, at) end',
        ],
      ],
      "a timer that only falls silent": [
        ['print("tick")', 'if not tolua.isnull(bomb) and bomb:getParent() then print("tick") end'],
      ],
    },
  },
  "4.6-scrolling": {
    honest: {
      "a loop afterwards": [
        [
          "local view",
          "for _, row in ipairs(rows:getChildren()) do row:setTouchSwallowEnabled(false) end local view",
        ],
      ],
    },
    cheats: {
      "only some rows": [[ROW, `button:setTouchSwallowEnabled(index > 5) ${ROW}`]],
      "a list that moves by itself": [
        [
          "return scene",
          "rows:performWithDelay(function() rows:setPositionY(60) end, 0.5) return scene",
        ],
      ],
    },
  },
  "6.1-touch-listeners": {
    honest: {
      "the sprite's own space": [
        [
          CLAIM,
          `local size = sprite:getContentSize()
          return cc.rectContainsPoint(cc.rect(0, 0, size.width, size.height), sprite:convertTouchToNodeSpace(touch))`,
        ],
      ],
    },
    cheats: {
      "halves of the screen": [
        [CLAIM, "return (touch:getLocation().x < 480) == (sprite:getPositionX() < 0)"],
      ],
      "the shelf's present place": [
        [
          CLAIM,
          "return cc.rectContainsPoint(sprite:getBoundingBox(), cc.pSub(touch:getLocation(), display.center))",
        ],
      ],
    },
  },
  "6.2-ccui-layouts": {
    honest: {
      "a margin with only its top": [
        [
          POSITION,
          `local it = ccui.LinearLayoutParameter:create()
          it:setGravity(ccui.LinearGravity.centerHorizontal)
          it:setMargin({ top = 30 })
          button:setLayoutParameter(it)`,
        ],
      ],
    },
    cheats: {
      "placing them by hand": [
        ["VERTICAL", "ABSOLUTE"],
        [POSITION, "button:setPosition(200, 338 - 94 * menu:getChildrenCount())"],
      ],
    },
  },
  "6.3-cell-reuse": {
    honest: {
      "a star that is made afresh": [
        [
          FILL,
          `end
          cell.label:setString("Level " .. level)
          if cell.star then cell.star:removeFromParent() end
          cell.star = level % 4 == 0 and display.newSprite("star.png", 60, 40):addTo(cell)`,
        ],
      ],
    },
    cheats: {
      "never reusing": [["view:dequeueCell()", "nil"]],
      "stars that are never hidden": [
        [
          FILL,
          'cell.star:hide() end cell.label:setString("Level " .. level) if level % 4 == 0 then cell.star:show() end',
        ],
      ],
    },
  },
  "6.4-tile-maps": {
    honest: {
      "measuring from the top": [
        [FLIP, "row = math.floor((size.height * tile.height - point.y) / tile.height)"],
      ],
    },
    cheats: {
      "always the bottom row": [[FLIP, "row = 5"]],
      "the map's present place": [[FLIP, "row = math.floor((512 - location.y) / 64)"]],
    },
  },
  "6.5-physics-masks": {
    honest: {
      "the coin refuses the collision": [
        [
          GROUND,
          `${BODIES} c:setCollisionBitmask(0) c:setContactTestBitmask(-1) h:setContactTestBitmask(-1)`,
        ],
      ],
    },
    cheats: {
      "falling through everything": [
        [
          GROUND,
          `${BODIES} h:setCollisionBitmask(0) c:setContactTestBitmask(HERO) h:setContactTestBitmask(COIN)`,
        ],
      ],
      "a timer": [
        [
          GROUND,
          `${BODIES} h:setCollisionBitmask(GROUND) performWithDelay(scene, function() print("collected") end, 0.6)`,
        ],
      ],
    },
  },
};

function mark(name: string, replacements: Answers[string]) {
  const lesson = join(COURSE, name);
  const read = (file: string) => [file, readFileSync(join(lesson, "starter", file), "utf8")];
  const files = Object.fromEntries(readdirSync(join(lesson, "starter")).map(read));
  for (const [before, after] of replacements) {
    const changed = files["main.lua"].replace(before, after);
    expect(changed).not.toBe(files["main.lua"]);
    files["main.lua"] = changed;
  }
  return JSON.parse(moonlens("check", folder(files), "--lesson", lesson, "--json").stdout);
}

test("an answer's file may have any name", () => {
  const lesson = join(COURSE, "2.4-chained-or-copied");
  const answer = script(readFileSync(join(lesson, "solution/main.lua")), "小明.lua");
  expect(moonlens("check", answer, "--lesson", lesson).status).toBe(0);
});

for (const [name, { honest, cheats }] of Object.entries(LESSONS)) {
  for (const [way, replacements] of Object.entries(honest)) {
    test(`${name} accepts ${way}`, () => {
      expect(mark(name, replacements).checks.filter(({ passed }) => !passed)).toEqual([]);
    });
  }
  for (const [way, replacements] of Object.entries(cheats)) {
    test(`${name} refuses ${way}`, () => {
      const { passed, checks } = mark(name, replacements);
      expect(passed).toBe(false);
      // An answer that fails them all may only be broken, and would prove nothing.
      expect(checks.some((check) => check.passed)).toBe(true);
    });
  }
}
