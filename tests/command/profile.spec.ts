import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { moonlens, script } from "../support/command.ts";

const SOURCE = `local function inner() for i = 1, 300000 do end end
local function outer() inner() inner() end
outer()
print("done")
local scene = display.newScene()
scene:schedule(function() inner() end, 0.5)
return scene`;

const profileOf = (...flags: string[]) =>
  JSON.parse(moonlens("run", script(SOURCE), "--json", ...flags).stdout).profile;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

test("--profile prints the table after the console, alike every time", () => {
  const { stdout, status } = moonlens("run", script(SOURCE), "--profile", "--frames", "0");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^done\nFuel used in frames 0 to 0: \d+\n +self +total +calls {2}function\n +6000\d\d +\d+\.\d% +6000\d\d +\d+\.\d% +2 {2}inner {2}main\.lua:1\n/,
  );
  expect(moonlens("run", script(SOURCE), "--profile", "--frames", "0").stdout).toBe(stdout);
});

test("--json has every function, and --profile-from leaves out the earlier frames", () => {
  expect(profileOf()).toBeUndefined();
  const [whole, main] = [profileOf("--profile"), profileOf("--profile", "--frames", "0")];
  const later = profileOf("--profile-from", "1");
  expect(later).toMatchObject({ firstFrame: 1, lastFrame: 60, fuel: whole.fuel - main.fuel });
  expect(sum(whole.functions.map((it) => it.self))).toBe(whole.fuel);
  const [inner, outer] = ["inner", "outer"].map((name) =>
    main.functions.find((it) => it.name === name),
  );
  expect(outer).toMatchObject({ file: "main.lua", line: 2, calls: 1 });
  expect(outer.total).toBe(outer.self + inner.total);
  expect(later.functions.map((it) => it.name)).not.toContain("outer");
});

test("--cpuprofile writes a tree whose samples last as long as the functions' fuel", () => {
  const path = test.info().outputPath("run.cpuprofile");
  const { fuel, functions } = profileOf("--cpuprofile", path);
  const { nodes, samples, timeDeltas, startTime, endTime } = JSON.parse(readFileSync(path, "utf8"));
  expect([endTime - startTime, sum(timeDeltas), timeDeltas.length]).toEqual([
    fuel,
    fuel,
    samples.length,
  ]);
  const children = nodes.flatMap((node) => node.children).toSorted((a, b) => a - b);
  expect(children).toEqual(nodes.slice(1).map((node) => node.id));

  const inner = nodes.filter((node) => node.callFrame.functionName === "inner");
  expect(inner.map((node) => node.callFrame)).toMatchObject(
    Array(2).fill({ url: "main.lua", lineNumber: 0 }),
  );
  const lengthOf = (id: number, index: number) =>
    inner.some((node) => node.id === id) ? (timeDeltas[index + 1] ?? 0) : 0;
  expect(sum(samples.map(lengthOf))).toBe(functions.find((it) => it.name === "inner").self);
});

test("a run that fails is still profiled, and keeps its exit status", () => {
  const { stdout, status } = moonlens("run", script("error('no')"), "--profile");
  expect([status, stdout]).toEqual([1, expect.stringContaining("(main chunk)  main.lua:1")]);
});

for (const [command, flags, words] of [
  ["trace", ["--profile"], "Only run can profile"],
  ["run", ["--profile-from", "61"], "--profile-from takes a whole number from 0 to 60"],
  ["run", ["--cpuprofile", "no/such/folder/a.cpuprofile"], "--cpuprofile: ENOENT"],
] as const) {
  test(`${command} ${flags.join(" ")} is refused`, () => {
    const { stderr, status } = moonlens(command, script(SOURCE), ...flags);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  });
}

test("every copy of a native method counts as one function", () => {
  const source = `local node = cc.Node:create()
for i = 1, 3 do tolua.getcfunction(node, "setTag")(node, i) end`;
  const { stdout } = moonlens("run", script(source), "--json", "--profile", "--frames", "0");
  const rows = JSON.parse(stdout).profile.functions.filter((it) => it.name === "cc.Node:setTag");
  expect(rows.map((it) => it.calls)).toEqual([3]);
});
