import { LUA_FOLDERS } from "./lib/lint.js";
import { ensurePackages } from "./lib/prerequisites.js";
import { run } from "./lib/shell.js";

ensurePackages();
run("cargo", "fmt", "--all");
run("stylua", ...LUA_FOLDERS);
run("biome", "check", "--write");
