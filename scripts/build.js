import { build } from "./lib/build.js";

build(process.argv.includes("--quick") ? "quick" : "release");
