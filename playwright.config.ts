import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/prerequisites.js";

export const SCREEN = { width: 1440, height: 900 };

export default defineConfig({
  reporter: "list",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A flaky test is a failing test.
  retries: 0,
  // Only a failure waits so long, and a loaded machine needs the room.
  timeout: 150_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "command", testDir: "tests/command" },
    {
      name: "page",
      testDir: "tests/page",
      use: {
        viewport: SCREEN,
        // Only the tests of offline use pay for caching the whole site.
        serviceWorkers: "block",
        launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
      },
    },
  ],
});
