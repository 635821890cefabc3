// Photographs each example of the gallery in the built site, once in each language.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onSite } from "./lib/site.js";

const EXAMPLES = "www/examples";
const SIZE = { width: 480, height: 320 };
const STAGE_WIDTH = 960;

const LANGUAGES = { en: "en", zh: "zh-CN" };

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
 * @param {[number, number][]} taps
 */
async function frameStage(page, taps) {
  const stage = page.locator(".stage-screen canvas").first();
  const box = await stage.boundingBox();
  if (!box) throw new Error("The stage is not shown");
  const scale = box.width / STAGE_WIDTH;
  for (const [x, y] of taps) {
    await page.mouse.click(box.x + x * scale, box.y + box.height - y * scale);
    await page.waitForTimeout(PAUSE_MS);
  }
  // The stage's edges fall between pixels, and would bring a pale line of the page with them.
  return { x: box.x + 3, y: box.y + 2, width: box.width - 6, height: box.height - 4 };
}

/**
 * Plain Lua has no stage, so its picture is of what it prints.
 * @param {import("@playwright/test").Page} page
 */
async function frameConsole(page) {
  const clip = { x: 0, y: 0, ...SIZE };
  await page.getByRole("log").evaluate((log, { width, height }) => {
    log.style.cssText = `position: fixed; inset: 0; z-index: 99; width: ${width}px;
      height: ${height}px; padding: 16px 4px; overflow: hidden; background: #161c3d;
      font-size: 19px`;
    log.scrollTop = 0;
  }, SIZE);
  return clip;
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {{ dialect: string, thumbnailTaps?: [number, number][] }} about
 */
async function photograph(page, { dialect, thumbnailTaps = [] }) {
  await page.getByRole("note").waitFor();
  await page.locator("[role=log][aria-busy=false]").waitFor();
  await page.waitForTimeout(PAUSE_MS);
  const clip = await (dialect === "plain" ? frameConsole(page) : frameStage(page, thumbnailTaps));
  const png = [...(await page.screenshot({ clip }))];
  return Buffer.from(await page.evaluate(toWebp, { png, ...SIZE }));
}

await onSite(async (browser, site) => {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : readdirSync(EXAMPLES)) {
    const about = JSON.parse(readFileSync(join(EXAMPLES, name, "about.json"), "utf8"));
    for (const [language, locale] of Object.entries(LANGUAGES)) {
      const page = await browser.newPage({
        viewport: { width: 1440, height: 900 },
        colorScheme: "dark",
        serviceWorkers: "block",
        locale,
      });
      await page.goto(`${site}#example/${name}`);
      const picture = await photograph(page, about);
      writeFileSync(join(EXAMPLES, name, `thumbnail.${language}.webp`), picture);
      await page.close();
    }
  }
});
