// npm runs this before it packs Moonlens, as it does to install it from git or from a folder.
// It also runs it after fetching a checkout's own packages, which should need no Rust.

import { realpathSync } from "node:fs";
import { build, isBuilt } from "./lib/build.js";
import { root } from "./lib/shell.js";

const PACKING_COMMANDS = ["pack", "publish", "link"];

const { npm_command = "", npm_config_global, npm_config_local_prefix = root } = process.env;
const isForElsewhere =
  npm_config_global === "true" || realpathSync(npm_config_local_prefix) !== root;

if ((PACKING_COMMANDS.includes(npm_command) || isForElsewhere) && !isBuilt()) build("release");
