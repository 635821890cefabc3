import init, { refuseIn } from "../../../generated/moonlens.js";
import url from "../../../generated/moonlens_bg.wasm?url";
import { language } from "./language.ts";

/** Compiled once, for the page's own instance (links and file names) and for every worker. */
export let wasmModule: WebAssembly.Module;

export async function loadWasm(): Promise<void> {
  const { body, status } = await fetch(url);
  // Streaming insists on this type, which many static hosts do not know.
  const headers = { "content-type": "application/wasm" };
  wasmModule = await WebAssembly.compileStreaming(new Response(body, { status, headers }));
  await init({ module_or_path: wasmModule });
  refuseIn(language);
}
