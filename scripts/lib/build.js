import { join } from "node:path";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./prerequisites.js";
import { announce, run } from "./shell.js";

const GENERATED = "web/generated";

/**
 * Builds the site and the command into dist/.
 * @param {"release" | "quick"} profile
 */
export function build(profile) {
  ensurePackages();
  ensureWasmTarget();

  announce("Compiling Rust to wasm");
  run("cargo", "build", "--lib", "--target", WASM_TARGET, "--profile", profile);

  announce("Writing its JavaScript bindings");
  const compiled = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile);
  run("cargo", "run", "--package", "xtask", "--", join(compiled, "moonlens.wasm"), GENERATED);

  if (profile === "release") {
    announce("Optimising the wasm");
    const module = join(GENERATED, "moonlens_bg.wasm");
    run("wasm-opt", "-O2", "--strip-debug", module, "-o", module);
  }

  announce("Bundling the page and the command");
  run("vite", "build");
  run("vite", "build", "--ssr");
}
