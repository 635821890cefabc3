import { build } from "./lib/build.js";
import { announce, attempt } from "./lib/shell.js";

build("release");
announce("Serving the playground");
const served = attempt("node", "dist/command/moonlens.js", "serve", ...process.argv.slice(2));
process.exitCode = served ? 0 : 1;
