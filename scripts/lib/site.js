// The built site, served as `moonlens serve` serves it, and a browser to visit it with.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/lib/prerequisites.js";
import { COMMAND } from "./paths.js";

/**
 * @template Result
 * @param {(context: import("@playwright/test").BrowserContext, url: string) => Promise<Result>} use
 * @param {import("@playwright/test").BrowserContextOptions} options
 */
export async function onSite(use, options = { serviceWorkers: "block" }) {
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0"]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const url = String(await once(server.stdout, "data")).match(/http\S+/)?.[0] ?? "";
    return await use(await browser.newContext(options), url);
  } finally {
    await browser.close();
    server.kill();
  }
}
