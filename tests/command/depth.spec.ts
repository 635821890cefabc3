// These run on the wasm itself, whose stack is far smaller than a native test's.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { moonlens, script } from "../support/command.ts";

const source = readFileSync(join(import.meta.dirname, "../runaway/depth.lua"), "utf8");

function run(program: string, dialect: string) {
  const { status, stdout } = moonlens("run", script(program), "--json", "--dialect", dialect);
  return { status, report: JSON.parse(stdout) };
}

for (const text of source.split("-- case: ").slice(1)) {
  test(`too deep or too large: ${text.split("\n")[0]}`, () => {
    const [, message] = text.match(/^-- (?:error|ours): (.+)$/m);
    const { status, report } = run(`-- ${text}`, "plain");
    expect(status).toBe(1);
    expect(report.errors.map((error) => error.message)).toEqual([expect.stringContaining(message)]);
  });
}

test("a scene deeper than any stack is reported whole", () => {
  const program = `local node = cc.Node:create()
    for _ = 2, 30000 do
      local parent = cc.Node:create()
      parent:addChild(node)
      node = parent
    end
    return node`;
  let depth = 0;
  for (let node = run(program, "quick3").report.scene; node; node = node.children[0]) depth += 1;
  expect(depth).toBe(30_001);
});

test("json.encode nests as deep as lua-cjson does, and no deeper", () => {
  const program = `local value = { 1 }
    for _ = 2, 1000 do value = { next = value } end
    print(#json.encode(value), json.encode({ value }))`;
  expect(run(program, "quick3").report.console).toEqual([`${999 * '{"next":}'.length + 3}\tnil`]);
});
