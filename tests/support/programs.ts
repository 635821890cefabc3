import { crc32, deflateSync } from "node:zlib";

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const WHITE = [255, 255, 255];

/** A program that shows `scene`, filled with `layer`, and then does `rest`. */
export function filledScene(colour: number[], rest = "") {
  return `local scene = display.newScene()
local layer = display.newColorLayer(cc.c4b(${colour}, 255)):addTo(scene)
display.replaceScene(scene)
${rest}`;
}

export const INHERITANCE = `local Actor = class("Actor")
Actor.hp = 10
function Actor:attack() return "hit" end
local Hero = class("Hero", Actor)
local hero = Hero.new()
print(hero:attack())
`;

/** A quick-cocos2d-x 3.3 game in portrait, with a framework of its own that must never run. */
export const GAME = {
  "src/main.lua": 'require("app.MyApp").new():run()',
  "src/config.lua": `CONFIG_SCREEN_WIDTH, CONFIG_SCREEN_HEIGHT = 640, 960
CONFIG_SCREEN_ORIENTATION, CONFIG_SCREEN_AUTOSCALE = "portrait", "FIXED_WIDTH"`,
  "src/app/MyApp.lua": `require("config")
require("framework.init")
local MyApp = class("MyApp")
function MyApp:run()
    local scene = display.newScene()
    display.newSprite("art/block.png", display.cx, display.cy):addTo(scene)
    display.replaceScene(scene)
    print("stage " .. display.width .. " by " .. display.height)
end
return MyApp`,
  "src/other.lua": 'print("the other entry")',
  "res/art/block.png": png(200, 100, GREEN),
  "proj.ios/main.m": "int main() {}",
  ".git/config": "",
};

/** A PNG of one colour. */
export function png(width: number, height: number, colour: number[]) {
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const row = Buffer.from([0, ...Array(width).fill(colour).flat()]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(row)))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
