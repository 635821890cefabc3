// The other Lua machines that run in wasm.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LuaFactory } from "wasmoon";
import { ensureWasmTarget, WASM_TARGET } from "../../scripts/lib/prerequisites.js";
import { root, run } from "../../scripts/lib/shell.js";

/** The C interpreter of Lua 5.4, with memory of its own. */
export async function wasmoon() {
  const factory = new LuaFactory();
  const { module } = await factory.getLuaModule();
  return {
    memory: () => module.HEAPU8.byteLength,

    /** A new Lua state, as a function that runs source once and gives what it printed. */
    async prepare() {
      const engine = await factory.createEngine();
      let printed = "";
      engine.global.set("print", (/** @type {unknown} */ value) => {
        printed += value;
      });
      return (/** @type {string} */ source) => {
        engine.doStringSync(source);
        engine.global.close();
        return printed;
      };
    },
  };
}

/**
 * Builds piccolo for wasm. The function gives what the source printed, or nothing if it failed.
 * @returns {Promise<(source: string) => string | undefined>}
 */
export async function piccolo() {
  ensureWasmTarget();
  run("cargo", "build", "-q", "--package", "piccolo-peer", "--target", WASM_TARGET, "--release");
  const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
  const [compiled, folder] = [join(target, WASM_TARGET, "release"), join(target, "piccolo")];
  run(
    "cargo",
    "run",
    "-q",
    "--package",
    "xtask",
    "--",
    "bind",
    join(compiled, "piccolo_peer.wasm"),
    folder,
  );
  const bindings = await import(pathToFileURL(join(folder, "piccolo_peer.js")).href);
  bindings.initSync({ module: readFileSync(join(folder, "piccolo_peer_bg.wasm")) });
  return bindings.run;
}
