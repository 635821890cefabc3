import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { folder, moonlens, script } from "../support/command.ts";
import { filledScene, GAME, INHERITANCE, RED } from "../support/programs.ts";

const report = (...args: string[]) => JSON.parse(moonlens("run", ...args, "--json").stdout);

test("run prints the console, and exits with 0", () => {
  expect(moonlens("run", script('print("hi", 1)'))).toMatchObject({
    status: 0,
    stdout: "hi\t1\n",
    stderr: "",
  });
});

test("run --json describes the scene", () => {
  const example = join(import.meta.dirname, "../../www/examples/hello");
  const result = report(example, "--tap", "480,150@2", "--tap", "480,150@6");
  expect(result).toMatchObject({
    frames: 60,
    console: ["Hello, I am Luna", "coins\t1", "coins\t2"],
    missing: [],
    errors: [],
    hints: [],
    scene: {
      type: "cc.Scene",
      class: "MainScene",
      text: null,
      visible: true,
      box: [0, 0, 960, 640],
    },
  });
  expect(JSON.stringify(result.scene)).toContain('"text":"Coins: 2"');
});

test("a Lua error gives its place, and exits with 1", () => {
  const path = script('print("before")\nlocal x = nil + 1');
  const message = "main.lua:2: attempt to perform arithmetic on a nil value";
  expect(moonlens("run", path)).toMatchObject({
    status: 1,
    stdout: "before\n",
    stderr: expect.stringContaining(message),
  });
  expect(report(path)).toMatchObject({
    console: ["before"],
    errors: [{ message, file: "main.lua", line: 2 }],
  });
});

test("a syntax error is a Lua error too", () => {
  const path = script("\nif");
  expect(moonlens("run", path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("main.lua:2:"),
  });
  expect(report(path)).toMatchObject({ console: [], errors: [{ file: "main.lua", line: 2 }] });
});

test("a drag lasts ten frames", () => {
  const path = script(
    filledScene(
      RED,
      `layer:setTouchEnabled(true)
layer:addNodeEventListener(cc.NODE_TOUCH_EVENT, function(event)
    if event.name ~= "moved" then print(event.name, event.x, event.y) end
    return true
end)`,
    ),
  );
  const touches = (frames: string) =>
    report(path, "--drag", "10,20,110,220@3", "--frames", frames).console;
  expect(touches("8")).toEqual(["began\t10\t20"]);
  expect(touches("15")).toEqual(["began\t10\t20", "ended\t110\t220"]);
});

test("the seed and the time are fixed", () => {
  const path = script("math.randomseed(os.time()) print(math.random(1e9), {})");
  expect(moonlens("run", path).stdout).toMatch(/^\d+\ttable/);
  expect(moonlens("run", path).stdout).toBe(moonlens("run", path).stdout);
});

test("os.exit ends a run normally", () => {
  expect(moonlens("run", script("print(1) os.exit(3) print(2)"))).toMatchObject({
    status: 0,
    stdout: "1\n",
  });
});

test("a folder's layout is found, and nothing is written into it", () => {
  const game = folder({
    ...GAME,
    "src/config.lua": `${GAME["src/config.lua"]} io.open("save", "w"):close()`,
  });
  const before = readdirSync(game, { recursive: true });
  expect(moonlens("run", game)).toMatchObject({
    status: 0,
    stdout: "stage 640 by 960\n",
    stderr: "",
  });
  expect(readdirSync(game, { recursive: true })).toEqual(before);
});

test("a lone file is a project of that file alone", () => {
  const game = folder({ "main.lua": 'print((pcall(require, "other")))', "other.lua": "" });
  expect(moonlens("run", game).stdout).toBe("true\n");
  expect(moonlens("run", join(game, "main.lua")).stdout).toBe("false\n");
});

test("--dialect overrides the project's", () => {
  expect(moonlens("run", script("print(type(class))"), "--dialect", "plain").stdout).toBe("nil\n");
});

test("trace prints each lookup with its hops", () => {
  const path = script(INHERITANCE);
  const lines = moonlens("trace", path, "--json").stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      kind: "read",
      file: "main.lua",
      line: 6,
      key: "attack",
      hops: [
        expect.objectContaining({ role: "object", name: "Hero #1", found: false }),
        expect.objectContaining({ role: "class", name: "Hero", found: false }),
        expect.objectContaining({ role: "class", name: "Actor", found: true }),
      ],
    }),
  );
  expect(moonlens("trace", path).stdout).toMatch(/main\.lua:6.*attack.*Hero #1.*Hero.*Actor/);
});
