import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/prerequisites.js";

export default defineConfig({
  reporter: "list",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A flaky test is a failing test.
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: "command", testDir: "tests/command" },
    {
      name: "page",
      testDir: "tests/page",
      use: {
        viewport: { width: 1440, height: 900 },
        // Only the tests of offline use pay for caching the whole site.
        serviceWorkers: "block",
        launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
      },
    },
  ],
});
