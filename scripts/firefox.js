// Runs the browser tests of the main job in the system's Firefox. Its arguments go to Playwright.

import { build, isBuilt } from "./lib/build.js";
import { ensureChineseFonts, ensureFirefox, ensureFirefoxPlaywright } from "./lib/prerequisites.js";
import { announce, run } from "./lib/shell.js";

if (!isBuilt()) build("release");
ensureFirefox();
ensureChineseFonts();
const { cli, tsconfig } = ensureFirefoxPlaywright();

announce("Running the tests of the main job in Firefox");
const options = ["--config", "firefox.config.ts", "--tsconfig", tsconfig];
run("node", cli, "test", ...options, ...process.argv.slice(2));
