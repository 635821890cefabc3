import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { listening } from "../support/command.ts";

const CHECKOUT = resolve(import.meta.dirname, "../..");
const LESSON = join(CHECKOUT, "www/lessons/1.1-references");

test("the package, installed in an empty folder, serves the site and runs every command", async () => {
  const home = mkdtempSync(join(tmpdir(), "moonlens 安装 "));
  try {
    // Nothing of `npm test` is inherited, and Node's own folder is the whole PATH.
    const options = {
      cwd: home,
      env: { PATH: dirname(process.execPath) },
      encoding: "utf8",
    } as const;
    const npm = (...args: string[]) =>
      execFileSync("npm", [...args, "--offline", "--silent", "--cache", join(home, ".cache")], {
        ...options,
        env: { PATH: process.env.PATH },
      });
    const tarball = npm("pack", CHECKOUT, "--ignore-scripts").trim();
    npm("install", "--prefix", home, `./${tarball}`);
    const installed = readdirSync(join(home, "node_modules"));
    expect(installed.filter((name) => !name.startsWith("."))).toEqual(["moonlens"]);

    const command = join(home, "node_modules/.bin/moonlens");
    const moonlens = (...args: string[]) => {
      const { status, stdout, stderr } = spawnSync(command, args, options);
      expect({ status, stderr }, args[0]).toEqual({ status: 0, stderr: "" });
      return stdout;
    };
    writeFileSync(join(home, "main.lua"), "print(setmetatable({}, { __index = { hp = 7 } }).hp)");
    expect(moonlens("lua", "main.lua")).toBe("7\n");
    expect(moonlens("run", moonlens("link", "main.lua").trim())).toBe("7\n");
    expect(moonlens("trace", "main.lua", "--json")).toContain('"key":"hp"');
    expect(moonlens("check", join(LESSON, "solution"), "--lesson", LESSON)).toContain("2 of 2");

    const { url, close } = await listening(command, ["--port", "0"], options);
    try {
      const page = await (await fetch(url)).text();
      const named = [...page.matchAll(/(?:src|href)="(\.\/.+?)"/g)].map(([, path]) => path);
      expect(named).toContainEqual(expect.stringMatching(/\.js$/));
      const wasm = readdirSync(join(CHECKOUT, "dist/assets")).filter((it) => it.endsWith(".wasm"));
      expect(wasm).not.toEqual([]);
      for (const path of [...named, ...wasm.map((it) => `assets/${it}`), "embed.html", "sw.js"]) {
        expect((await fetch(new URL(path, url), { method: "HEAD" })).status, path).toBe(200);
      }
    } finally {
      close();
    }
  } finally {
    rmSync(home, { recursive: true });
  }
});
