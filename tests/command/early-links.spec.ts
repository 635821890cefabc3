// Until its wasm has come, the page reads and writes links in TypeScript. Rust is the reference.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as rust from "../../web/generated/moonlens.js";
import { previewLink, unpackedLink } from "../../web/page/core/base/earlyLinks.ts";

rust.initSync({ module: readFileSync("web/generated/moonlens_bg.wasm") });
rust.fetchPartsWith((name) => readFileSync(`web/generated/parts/${name}.wasm`));

const released = readdirSync("tests/fixtures").filter((name) => /^(link|answer)-v/.test(name));

function projectOf(paths: string[], bytes = new Uint8Array()) {
  const files = ["main.lua", ...paths].map((path) => ({ path, bytes }));
  return { files, main: "main.lua", dialect: "cocos3", searchPaths: [] };
}

async function expectReadAlike(link: string) {
  const { project, position, focus } = await previewLink(`#${link}`);
  expect({ project, position, focus }).toEqual({
    project: rust.decodeLink(link),
    position: rust.linkPosition(link),
    focus: rust.linkFocus(link),
  });
}

for (const name of released) {
  test(`${name} is read as Rust reads it, and written so that Rust reads it back`, async () => {
    const link = readFileSync(`tests/fixtures/${name}`, "utf8").trim();
    await expectReadAlike(link);
    await expectReadAlike(`${link})。`);
    const project = rust.decodeLink(link);
    expect(rust.decodeLink(unpackedLink(project))).toEqual(project);
  });
}

test("every setting and every byte survives, in a link of several blocks", async () => {
  const project = {
    ...projectOf(
      ["图/月.png"],
      Uint8Array.from({ length: 100_000 }, (_, at) => at * 7),
    ),
    searchPaths: ["图", "res"],
    resolution: { width: 640, height: 1136 },
    framework: "moonlens",
    walkthrough: "\uFEFF{}",
  };
  const link = unpackedLink(project);
  expect(rust.encodeLink(rust.decodeLink(link))).toBe(rust.encodeLink(project));
  await expectReadAlike(link);
  await expectReadAlike(rust.encodeLink(project));
});

test("a link of version 1 gets the framework that Rust gives it", async () => {
  const folders = ["cocos", "src/Framework/ui", "moonlens", "a/mvc", "mycocos", "cocos2"];
  const modules = ["cjson", "a/Cocos2d", "Cocos2dConstants", "CocoStudio", "lfs", "socket", "xlfs"];
  const paths = [
    ...folders.map((folder) => `${folder}/x.lua`),
    ...modules.map((module) => `${module}.lua`),
    ...["cocos/x.png", "cocos.lua", "socket/x.lua", "LFS.LUA"],
  ];
  for (const path of paths) {
    const link = unpackedLink(projectOf([path]));
    const links = ["project", "moonlens"].map((framework) =>
      rust.encodeLink({ ...rust.decodeLink(link), framework }),
    );
    await expectReadAlike(links.find((each) => each.startsWith("v1.")));
  }
});

test("a link that Rust cannot unpack is not read either", async () => {
  const link = rust.encodeLink(projectOf(["other.lua"]));
  const flipped = link.slice(0, -4) + (link.at(-4) === "B" ? "C" : "B") + link.slice(-3);
  const faults = { cutOff: link.slice(0, -5), damaged: flipped, newer: link.replace("v1", "v3") };
  for (const [fault, bad] of Object.entries(faults)) {
    expect(() => rust.decodeLink(bad)).toThrow();
    expect(await previewLink(bad)).toBe(fault);
  }
});
