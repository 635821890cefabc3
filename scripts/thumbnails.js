// Photographs each example of the gallery in the built site, as its www/examples/*/thumbnail.webp.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "./lib/prerequisites.js";

const EXAMPLES = "www/examples";
const SIZE = { width: 480, height: 320 };
const STAGE_WIDTH = 960;

/** Long enough for an example to settle, and for each tap to show. */
const PAUSE_MS = 2500;

/**
 * Runs in the page, which has the encoder.
 * @param {{ png: number[], width: number, height: number }} picture
 */
async function toWebp({ png, width, height }) {
  /** @type {ImageBitmapOptions} */
  const options = { resizeWidth: width, resizeHeight: height, resizeQuality: "high" };
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]), options);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  const webp = await canvas.convertToBlob({ type: "image/webp", quality: 0.8 });
  return [...new Uint8Array(await webp.arrayBuffer())];
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {{ title: { en: string }, thumbnailTaps?: [number, number][] }} about
 */
async function photograph(page, { title, thumbnailTaps = [] }) {
  await page.getByRole("button", { name: "Examples" }).click();
  await page.getByRole("dialog").getByRole("button", { name: title.en }).click();
  await page.waitForTimeout(PAUSE_MS);

  const stage = page.getByRole("img", { name: "Stage" });
  const box = await stage.boundingBox();
  if (!box) throw new Error("The stage is not shown");
  const scale = box.width / STAGE_WIDTH;
  for (const [x, y] of thumbnailTaps) {
    await stage.click({ position: { x: x * scale, y: box.height - y * scale } });
    await page.waitForTimeout(PAUSE_MS);
  }
  // The stage's edges fall between pixels, and would bring a pale line of the page with them.
  const clip = { x: box.x + 3, y: box.y + 2, width: box.width - 6, height: box.height - 4 };
  const png = [...(await page.screenshot({ clip }))];
  return Buffer.from(await page.evaluate(toWebp, { png, ...SIZE }));
}

const server = spawn("node", ["dist/command/moonlens.js", "serve", "--port", "0"]);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const [greeting] = await once(server.stdout, "data");
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en" });
  await page.goto(String(greeting).match(/http\S+/)?.[0] ?? "");

  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : readdirSync(EXAMPLES)) {
    const about = JSON.parse(readFileSync(join(EXAMPLES, name, "about.json"), "utf8"));
    writeFileSync(join(EXAMPLES, name, "thumbnail.webp"), await photograph(page, about));
  }
} finally {
  await browser.close();
  server.kill();
}
