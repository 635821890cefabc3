import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { makeReference, REFERENCE_PATH } from "../../scripts/api/reference.js";

test("docs/api.md is what the dialects provide; `npm run docs` renews it", () => {
  expect(readFileSync(REFERENCE_PATH, "utf8").split("\n")).toEqual(makeReference().split("\n"));
});
