import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fetchPartsWith, initSync } from "../generated/moonlens.js";
import wasmPath from "../generated/moonlens_bg.wasm?url";
import { urlOfPart } from "../parts.ts";

/** The command is built into a folder of the site, so that the two share one wasm. */
export const commandFolder = import.meta.dirname;
export const siteFolder = join(commandFolder, "..");

export function loadWasm(): void {
  initSync({ module: readFileSync(join(siteFolder, wasmPath)) });
  fetchPartsWith((name) => readFileSync(join(siteFolder, urlOfPart(name))));
}
