import { type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "@playwright/test";

const COMMAND = join(import.meta.dirname, "../../dist/command/moonlens.js");

export function moonlens(...args: string[]) {
  return spawnSync("node", [COMMAND, ...args], { encoding: "utf8", maxBuffer: 1 << 28 });
}

export function startServer(...args: string[]) {
  return listening("node", [COMMAND, ...args]);
}

/** Starts a program that serves the site, and waits for its address. */
export async function listening(program: string, args: string[], options: SpawnOptions = {}) {
  const server = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/http\S+/)?.[0];
    if (url) return { url, close: () => server.kill() };
  }
  throw new Error(`${program} ended without giving an address`);
}

/** Writes `files` into a folder of the running test's own, and gives its path. */
export function folder(files: Record<string, string | Uint8Array>, name = "game") {
  const root = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export function script(source: string | Uint8Array, name = "main.lua") {
  return join(folder({ [name]: source }), name);
}

/** The link that opens a folder of `files` on the page at `base`. */
export function linkTo(base: string, files: Parameters<typeof folder>[0], ...flags: string[]) {
  return moonlens("link", folder(files, "linked"), "--base", base, ...flags).stdout.trim();
}
