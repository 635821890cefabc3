// The shipped wasm, in Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATED, WASM } from "./paths.js";

/** @typedef {typeof import("../../web/generated/moonlens.js")} Bindings */

let instances = 0;

/** A new instance, with memory of its own. */
export async function moonlens() {
  /** @type {Bindings} */
  const bindings = await import(`../../web/generated/moonlens.js?${instances++}`);
  const { memory } = bindings.initSync({ module: readFileSync(WASM) });
  bindings.fetchPartsWith((name) => readFileSync(join(GENERATED, "parts", `${name}.wasm`)));
  return {
    memory: () => memory.buffer.byteLength,

    /**
     * Runs plain Lua, and gives what it printed.
     * @param {string} source
     */
    lua(source) {
      let printed = "";
      bindings.runLua("main.lua", Buffer.from(source), [], {
        write(_descriptor, bytes) {
          printed += Buffer.from(bytes);
        },
        readFile: () => undefined,
        readStdin: () => undefined,
        clock: () => 0,
        time: () => 0,
      });
      return printed;
    },

    /**
     * Runs a quick3 snippet and then some frames.
     * @param {string} source
     * @param {number} frames
     */
    play(source, frames) {
      const files = [{ path: "main.lua", bytes: Buffer.from(source) }];
      const run = new bindings.Headless(
        { files, main: "main.lua", dialect: "quick3", searchPaths: [], resolution: undefined },
        { frames, taps: [], drags: [], trace: false, json: true },
      );
      while (run.next());
      if (run.hasFailed()) throw new Error(run.report());
      run.free();
    },
  };
}
