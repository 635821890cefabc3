import { join } from "node:path";
import { root } from "../../scripts/lib/shell.js";

export const GENERATED = join(root, "web/generated");
export const WASM = join(GENERATED, "moonlens_bg.wasm");
