// The lint that keeps the page's imports running one way must be able to fail.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { folder } from "../support/command.ts";

const BIOME = resolve("node_modules/@biomejs/biome/bin/biome");

function lint(files: Record<string, string>) {
  const cwd = folder({ ...files, "biome.json": readFileSync("biome.json", "utf8") });
  const flags = ["--vcs-enabled=false", "--reporter=github"];
  const { stdout } = spawnSync("node", [BIOME, "lint", ...flags, "web"], { cwd, encoding: "utf8" });
  return [...stdout.matchAll(/^::error title=lint\/\w+\/(\w+)/gm)].map(([, rule]) => rule);
}

const WRONG_IMPORTS = {
  "page/core/base": 'export { a } from "../state/a.ts";',
  "page/core/state": 'export { a } from "../../features/stage/a.ts";',
  "page/core/storage": 'export { a } from "../ui/a.ts";',
  "page/core/ui": 'export { a } from "../../shell/a.ts";',
  "page/features/static": 'import { a } from "../stage/a.ts"; a();',
  "page/features/lazy": 'import("../stage/a.ts");',
  "page/features/type": 'import type { A } from "../stage/a.ts"; export type B = A;',
  "page/features/style": 'import "../stage/a.css";',
  "page/features/roundabout": 'import "../../features/stage/a.ts";',
  "page/features/upwards": 'import "../../shell/a.ts";',
  worker: 'import "../page/core/base/a.ts";',
};

for (const [place, source] of Object.entries(WRONG_IMPORTS)) {
  test(`the lint refuses a wrong import in web/${place}`, () => {
    expect(lint({ [`web/${place}/wrong.ts`]: source })).toEqual(["noRestrictedImports"]);
  });
}

test("the lint refuses a cycle inside a feature", () => {
  const rules = lint({
    "web/page/features/stage/a.ts": 'import { b } from "./b.ts"; export const a = () => b;',
    "web/page/features/stage/b.ts": 'export const b = () => import("./a.ts");',
  });
  expect(rules).toContain("noImportCycles");
});
