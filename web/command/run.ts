import { writeFileSync } from "node:fs";
import { type ConsoleEntry, Headless } from "../generated/moonlens.js";
import { DEFAULT_FRAMES } from "./help.ts";
import { printError, printLines } from "./output.ts";
import { readProject, SETTING_FLAGS } from "./project.ts";
import { parsePathAndFlags, Refusal, refusing, wholeNumber } from "./refusal.ts";

const FLAGS = {
  frames: { type: "string", default: String(DEFAULT_FRAMES) },
  tap: { type: "string", multiple: true },
  drag: { type: "string", multiple: true },
  key: { type: "string", multiple: true },
  ...SETTING_FLAGS,
  json: { type: "boolean", default: false },
} as const;

const PROFILE_FLAGS = {
  profile: { type: "boolean", default: false },
  "profile-from": { type: "string" },
  cpuprofile: { type: "string" },
} as const;

const MAX_FRAMES = 1_000_000_000;

const BUNDLE_NOTE = `
note: this was raised inside the project's own framework; --framework moonlens runs ours instead`;

export const run = (args: string[]) => play(args, false);
export const trace = (args: string[]) => play(args, true);

function play(args: string[], trace: boolean): number {
  const { path, flags } = parsePathAndFlags(args, { ...FLAGS, ...PROFILE_FLAGS });
  const { tap: taps = [], drag: drags = [], key: keys = [], json } = flags;
  const frames = wholeNumber("--frames", flags.frames, MAX_FRAMES);
  const { "profile-from": from, cpuprofile } = flags;
  const isProfiled = flags.profile || from !== undefined || cpuprofile !== undefined;
  if (isProfiled && trace) throw new Refusal("Only run can profile, not trace.");
  const firstProfiled = wholeNumber("--profile-from", from ?? "0", frames);
  const project = readProject(path, flags);
  const options = { frames, taps, drags, keys, trace, json };
  const headless = refusing(() => new Headless(project, options));

  for (let output = headless.next(); output; output = headless.next()) {
    printLines(output.lookups);
    for (const entry of output.console) {
      if (entry.kind !== "print") printError(describe(entry));
      else if (!trace) printLines([entry.text]);
    }
  }
  const table = isProfiled && headless.measure(firstProfiled);
  if (json && !trace) printLines([headless.report()]);
  else if (table) printLines([table]);
  if (cpuprofile !== undefined)
    refusing(() => writeFileSync(cpuprofile, headless.cpuprofile() ?? ""), "--cpuprofile");
  return headless.hasFailed() ? 1 : 0;
}

function describe({ kind, text, place, traceback, isInBundle }: ConsoleEntry): string {
  if (kind !== "error") return `${kind}: ${place ? `${place.file}:${place.line}: ` : ""}${text}`;
  const levels = traceback.map((level) => `\n\t${level.text}`).join("");
  return `error: ${text}${levels && `\nstack traceback:${levels}`}${isInBundle ? BUNDLE_NOTE : ""}`;
}
