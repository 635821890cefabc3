// The built site, served as `moonlens serve` serves it, and a browser to visit it with.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "./prerequisites.js";
import { root } from "./shell.js";

export const COMMAND = join(root, "dist/command/moonlens.js");

/**
 * @template Result
 * @param {(browser: import("@playwright/test").Browser, url: string) => Promise<Result>} use
 */
export async function onSite(use) {
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0"]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const url = String(await once(server.stdout, "data")).match(/http\S+/)?.[0] ?? "";
    return await use(browser, url);
  } finally {
    await browser.close();
    server.kill();
  }
}
