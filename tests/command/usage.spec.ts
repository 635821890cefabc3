import { expect, test } from "@playwright/test";
import { folder, moonlens, script, startServer } from "../support/command.ts";

test("--help names every command", () => {
  const { status, stdout } = moonlens("--help");
  expect(status).toBe(0);
  for (const name of ["[serve]", "lua", "run", "trace", "link"])
    expect(stdout).toContain(`moonlens ${name}`);
});

test("a wrong call or a refused input says why, and exits with 2", () => {
  const path = script("print(1)");
  for (const [args, cause] of [
    [["fly"], '"fly" is not a command'],
    [["run"], "Give a PATH"],
    [["lua"], "Give a FILE"],
    [["lua", "nowhere.lua"], "nowhere.lua"],
    [["run", "nowhere.lua"], "nowhere.lua: There is no such file"],
    [["run", path, "--fast"], "--fast"],
    [["run", path, "--frames", "many"], '"many"'],
    [["run", path, "--tap", "1,2"], "1,2"],
    [["run", path, "--key", "Jump@2"], '"Jump"'],
    [["run", path, "--dialect", "quick9"], '"quick9" is not a dialect'],
    [["run", folder({ "readme.txt": "" }, "empty")], "no entry file"],
    [["run", script("PK", "broken.zip")], "broken.zip: It is not a zip"],
    [["run", script("\x1bLuaQ", "built.lua")], '"built.lua" is compiled'],
    [["run", script("Rar!\x1a\x07\x00", "game.rar")], "Unpack it"],
    [["run", path, "--framework", "theirs"], '"theirs" is not a framework'],
    [["run", "https://example.org/#v1.99.abc"], "cut off"],
    [["link", path, "--base", "nowhere"], "--base"],
    [["link", script("-".repeat(5 << 20), "large.lua")], "4 MB"],
    [["serve", "--port", "http"], "--port"],
  ] as const) {
    expect(moonlens(...args), args.join(" ")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  }
});

test("link prints an address that run opens", () => {
  const project = folder({ "main.lua": 'print(require("a"))', "a.lua": 'return "你好"' });
  const link = moonlens("link", project, "--base", "https://example.org/lens/").stdout.trim();
  expect(link).toMatch(/^https:\/\/example\.org\/lens\/#v1\.\d+\.[\w-]+$/);
  expect(moonlens("run", link).stdout).toBe("你好\n");
});

test("--framework chooses ours, which an error in the project's own suggests", () => {
  const project = folder({
    "main.lua": 'require("framework.init") print("started")',
    "framework/init.lua": 'error("edited")',
  });
  expect(moonlens("run", project).stderr).toContain("--framework moonlens");
  expect(moonlens("run", project, "--framework", "moonlens").stdout).toBe("started\n");
});

test("serve is the default, stays on loopback, and gives out only the site", async () => {
  const { url, close } = await startServer("--port", "0");
  try {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(`${url}?from=blog`)).text()).toContain("<title>Moonlens");
    for (const path of ["command/moonlens.js", "..%2fpackage.json", "assets/", "%"]) {
      expect((await fetch(url + path)).status, path).toBe(404);
    }
    expect(moonlens("serve", "--port", new URL(url).port)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("in use"),
    });
  } finally {
    close();
  }
});

test("serve compresses for a client that can unpack, and for no other", async () => {
  const { url, close } = await startServer("serve", "--port", "0");
  try {
    const get = (encodings: string) => fetch(url, { headers: { "accept-encoding": encodings } });
    const [packed, plain] = [await get("gzip, br"), await get("identity")];
    expect(packed.headers.get("content-encoding")).toBe("gzip");
    expect(plain.headers.get("content-encoding")).toBeNull();
    expect(await packed.text()).toBe(await plain.text());
  } finally {
    close();
  }
});
