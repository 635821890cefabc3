import init from "../../generated/moonlens.js";
import url from "../../generated/moonlens_bg.wasm?url";

/** Compiled once, for the page's own instance (links and file names) and for every worker. */
export let wasmModule: WebAssembly.Module;

export async function loadWasm(): Promise<void> {
  wasmModule = await WebAssembly.compileStreaming(fetch(url));
  await init({ module_or_path: wasmModule });
}
