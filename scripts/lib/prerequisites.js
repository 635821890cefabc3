// Installs what is missing. Whatever is not an npm or a system package goes in the user's cache.

import { existsSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, attempt, giveUp, locate, output, putOnPath, root, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

const CONDA_RUST = "1.96.0";
const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FIREFOX_NAMES = ["firefox-esr", "firefox"];
/** The project's own Playwright begins with a BiDi command that Firefox 157 does not yet know. */
const FIREFOX_PLAYWRIGHT = "1.64.1";

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "moonlens");

export function ensurePackages() {
  /** @param {string} file */
  const changed = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
    announce("Installing the npm packages");
    // Under `prepare`, this inherits the settings of the npm command that the user gave.
    run("npm", "ci", "--include=dev", "--global=false", "--dry-run=false");
  }
}

export function ensureWasmTarget() {
  if (hasWasmTarget()) return;
  const toolchain = `rust-${CONDA_RUST}`;
  if (useCached(toolchain, "cargo")) return;
  if (locate("rustup")) {
    announce(`Adding Rust's ${WASM_TARGET} target`);
    if (attempt("rustup", "target", "add", WASM_TARGET) && hasWasmTarget()) return;
  }
  if (
    installFromConda(toolchain, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`])
  ) {
    return;
  }
  giveUp(
    locate("cargo")
      ? `Rust lacks its wasm target: add it with "rustup target add ${WASM_TARGET}".`
      : "Rust is missing: install it from https://rustup.rs, then try again.",
  );
}

/**
 * Tells whether linters that npm does not have can be had. CI cannot do without them.
 * @param {string} subject
 * @param {[string, ...string[]]} linters
 */
export function ensureLinters(subject, ...linters) {
  const environment = `${subject.toLowerCase()}-linters`;
  if (linters.every(locate) || useCached(environment, linters[0])) return true;
  if (installFromConda(environment, linters)) return true;
  const advice = `To lint the ${subject} files, put micromamba, or ${linters.join(" and ")}, on PATH.`;
  if (process.env.CI) giveUp(advice);
  console.log(advice);
  return false;
}

export function ensureBrowser() {
  if (!findChromium()) {
    announce("Installing Chromium");
    if (!installFromApt("chromium") && !attempt("playwright", "install", "chromium")) {
      giveUp("Chromium is missing: install it, and put it on PATH or its path in CHROMIUM.");
    }
  }
  ensureChineseFonts();
}

export function ensureFirefox() {
  if (findFirefox()) return;
  announce("Installing Firefox");
  if (!installFromApt("firefox-esr")) {
    giveUp("Firefox is missing: install it, and put it on PATH or its path in FIREFOX.");
  }
}

/** Gives its command, and a tsconfig by which the tests import it in place of the project's own. */
export function ensureFirefoxPlaywright() {
  const prefix = join(cache, `playwright-${FIREFOX_PLAYWRIGHT}`);
  const home = join(prefix, "node_modules/@playwright/test");
  if (!existsSync(home)) {
    announce(`Installing Playwright ${FIREFOX_PLAYWRIGHT} into ${prefix}`);
    run("npm", "install", "--prefix", prefix, `@playwright/test@${FIREFOX_PLAYWRIGHT}`);
  }
  const tsconfig = join(prefix, "tsconfig.json");
  const paths = { "@playwright/test": [join(home, "index.mjs")] };
  writeFileSync(tsconfig, JSON.stringify({ compilerOptions: { paths } }));
  return { cli: join(home, "cli.js"), tsconfig };
}

export function ensureChineseFonts() {
  if (process.platform === "linux" && !output("fc-list", ":lang=zh")) {
    announce("Installing Chinese fonts");
    if (!installFromApt("fonts-noto-cjk")) {
      giveUp("The tests draw Chinese text: install a font that has it, such as Noto Sans CJK.");
    }
  }
}

/** The language tests compare the cocos dialects with it. */
export function ensureLuaJit() {
  if (locate("luajit")) return;
  announce("Installing LuaJIT");
  if (!installFromApt("luajit")) {
    giveUp("LuaJIT is missing: install LuaJIT 2.1, and put its luajit command on PATH.");
  }
}

/** The system's Chromium. Without one, Playwright uses its own. */
export function findChromium() {
  return process.env.CHROMIUM || CHROMIUM_NAMES.map(locate).find(Boolean);
}

export function findFirefox() {
  return process.env.FIREFOX || FIREFOX_NAMES.map(locate).find(Boolean);
}

function hasWasmTarget() {
  return existsSync(output("rustc", "--print", "target-libdir", "--target", WASM_TARGET));
}

/**
 * @param {string} environment
 * @param {string} program
 */
function useCached(environment, program) {
  const bin = join(cache, environment, "bin");
  const present = existsSync(join(bin, program));
  if (present) putOnPath(bin);
  return present;
}

/**
 * @param {string} environment
 * @param {string[]} packages
 */
function installFromConda(environment, packages) {
  if (!locate("micromamba")) return false;
  const prefix = join(cache, environment);
  announce(`Installing ${packages.join(" and ")} from conda-forge into ${prefix}`);
  run("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages);
  putOnPath(join(prefix, "bin"));
  return true;
}

/** @param {string} name */
function installFromApt(name) {
  if (!locate("apt-get") || process.getuid?.() !== 0) return false;
  attempt("apt-get", "update", "-qq");
  return attempt("apt-get", "install", "-qqy", "--no-install-recommends", name);
}
