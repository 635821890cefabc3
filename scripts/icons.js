// Draws the installed app's icons, in www/public/icons/, from the logo.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "./lib/prerequisites.js";

const LOGO = readFileSync("www/logo.svg", "utf8");

/** A phone cuts a maskable icon to a shape of its own, so that one has a ground and a margin. */
const ICONS = [
  { name: "192", side: 192, margin: "4%", ground: "none" },
  { name: "512", side: 512, margin: "4%", ground: "none" },
  { name: "maskable", side: 512, margin: "21%", ground: "#0d0f16" },
];

const browser = await chromium.launch({ executablePath: findChromium() });
for (const { name, side, margin, ground } of ICONS) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin: ${margin}; background: ${ground}">${LOGO}</body>`);
  await page.screenshot({ path: `www/public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
