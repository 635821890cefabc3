import { build } from "./lib/build.js";
import { lint } from "./lib/lint.js";
import { ensureBrowser, ensureLuaJit } from "./lib/prerequisites.js";
import { announce, run } from "./lib/shell.js";

build("release");
lint();
ensureBrowser();
ensureLuaJit();

announce("Running the Rust and Lua tests");
run("cargo", "test");

announce("Running the tests of the page and the command");
run("playwright", "test");
