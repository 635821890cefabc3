import { encodeLink } from "../generated/moonlens.js";
import { DEFAULT_PORT } from "./help.ts";
import { printLines } from "./output.ts";
import { readProject, SETTING_FLAGS } from "./project.ts";
import { parsePathAndFlags, refusing } from "./refusal.ts";

const FLAGS = {
  base: { type: "string", default: `http://127.0.0.1:${DEFAULT_PORT}/` },
  ...SETTING_FLAGS,
} as const;

export function link(args: string[]): number {
  const { path, flags } = parsePathAndFlags(args, FLAGS);
  const url = refusing(() => new URL(flags.base), `--base ${flags.base}`);
  const project = readProject(path, flags);
  url.hash = refusing(() => encodeLink(project));
  printLines([url.href]);
  return 0;
}
