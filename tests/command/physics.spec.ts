import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { moonlens } from "../support/command.ts";

const PILE = join(
  import.meta.dirname,
  "../engine/physics/a-pile-lands-alike-on-every-platform.lua",
);

test("a pile lands in the wasm exactly as it does natively", () => {
  const source = readFileSync(PILE, "utf8");
  const comment = (kind: string) => source.match(new RegExp(`-- ${kind}: (.+)`))?.[1] ?? "";
  const { stdout } = moonlens("run", PILE, ...comment("run").split(" "));
  expect(stdout).toBe(`${comment("prints")}\n`);
});
