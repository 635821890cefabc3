// For `npm run test:firefox`: editing, running, the stage, stepping and sharing, in a stock Firefox.

import { defineConfig } from "@playwright/test";
import chromium, { SCREEN } from "./playwright.config.ts";
import { findFirefox } from "./scripts/lib/prerequisites.js";

export default defineConfig({
  ...chromium,
  projects: [{ name: "firefox" }],
  testDir: "tests/page",
  testMatch: /\b(editing|stage|stepping|sharing)\.spec\.ts$/,
  grepInvert: /@chromium/,
  use: {
    browserName: "firefox",
    // This channel is driven over WebDriver BiDi. The usual one needs Playwright's patched build.
    channel: "moz-firefox",
    viewport: SCREEN,
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findFirefox(),
      env: {
        ...process.env,
        MOZ_HEADLESS_WIDTH: `${SCREEN.width}`,
        MOZ_HEADLESS_HEIGHT: `${SCREEN.height}`,
      },
    },
  },
});
