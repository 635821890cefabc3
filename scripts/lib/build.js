import {
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./prerequisites.js";
import { announce, root, run } from "./shell.js";

const GENERATED = "web/generated";
const MODULE = join(GENERATED, "moonlens_bg.wasm");
const PARTS = join(GENERATED, "parts");

/** Exists while dist/ is a release build, and is as old as that build's start. */
const RELEASE_STAMP = join(root, GENERATED, "release.stamp");
const SOURCE_FOLDERS = [".cargo", "crates", "framework", "src", "web", "www", "xtask"];
const SOURCE_FILES = [
  "build.rs",
  "Cargo.toml",
  "Cargo.lock",
  "package.json",
  "package-lock.json",
  "vite.config.ts",
];

/**
 * Builds the site and the command into dist/.
 * @param {"release" | "quick"} profile
 */
export function build(profile) {
  const started = new Date();
  rmSync(RELEASE_STAMP, { force: true });
  ensurePackages();
  ensureWasmTarget();

  announce("Compiling Rust to wasm");
  run("cargo", "build", "--lib", "--target", WASM_TARGET, "--profile", profile);

  announce("Writing its JavaScript bindings");
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile);
  const compiled = join(folder, "moonlens.wasm");
  xtask("bind", compiled, GENERATED);

  rmSync(join(root, PARTS), { recursive: true, force: true });
  mkdirSync(join(root, PARTS));
  if (profile === "release") {
    announce("Finding what the first screen runs");
    const [instrumented, rehearsed] = [join(folder, "instrumented.wasm"), join(folder, "ran.txt")];
    xtask("instrument", MODULE, instrumented);
    run("node", "scripts/rehearse.js", instrumented, rehearsed);

    announce("Splitting and packing the wasm");
    xtask("split", compiled, MODULE, rehearsed, PARTS);
    pack(MODULE);
    for (const part of readdirSync(join(root, PARTS))) pack(join(PARTS, part));
  }

  announce("Bundling the page and the command");
  run("vite", "build");
  run("vite", "build", "--ssr");

  if (profile === "release") {
    writeFileSync(RELEASE_STAMP, "");
    utimesSync(RELEASE_STAMP, started, started);
  }
}

/** @param {string[]} words */
function xtask(...words) {
  run("cargo", "run", "--package", "xtask", "--", ...words);
}

/**
 * Functions with like names have like code, so side by side they gzip 6% smaller. The names then
 * go, unless `KEEP_NAMES` asks for them. wasm-opt's optimising passes make the download larger.
 * @param {string} module
 */
function pack(module) {
  const names = process.env.KEEP_NAMES ? "--debuginfo" : "--strip-debug";
  run("wasm-opt", module, "--reorder-functions-by-name", names, "--output", module);
}

/** Whether dist/ holds a release build of the source as it is now. */
export function isBuilt() {
  if (!existsSync(RELEASE_STAMP) || !existsSync(join(root, "dist"))) return false;
  const built = statSync(RELEASE_STAMP).mtimeMs;
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((path) =>
      join(folder, path),
    ),
  );
  return [...SOURCE_FILES, ...inFolders]
    .filter((path) => !path.startsWith(join(GENERATED)))
    .every((path) => statSync(join(root, path)).mtimeMs <= built);
}
