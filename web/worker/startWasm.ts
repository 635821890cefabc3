import {
  fetchPartsWith,
  initSync,
  type Language,
  omitChinese,
  refuseIn,
} from "../generated/moonlens.js";
import { fetchPart } from "./fetchPart.ts";

/** What the page sends with each job, so that a worker needs no compiling of its own. */
export type WasmStart = { module: WebAssembly.Module; language: Language };

export function startWasm({ module, language }: WasmStart): void {
  initSync({ module });
  fetchPartsWith(fetchPart);
  refuseIn(language);
  if (language === "en") omitChinese();
}
