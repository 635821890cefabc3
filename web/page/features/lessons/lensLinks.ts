// A lesson's links into the lens: `lens:LINE` or `lens:LINE/KEY`, by the starter's line numbers.

import type { Project } from "../../../generated/moonlens.js";
import { frontPane, showLookupTab } from "../../core/state/layout.ts";
import { notify } from "../../core/state/notices.ts";
import { command } from "../../core/state/playback/controls.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import { bytesOf, project } from "../../core/state/workspace.ts";
import { work } from "./checker.ts";
import { text } from "./strings.ts";

export async function visit(link: string, starter: Project): Promise<void> {
  const [, number, key] = /^lens:(\d+)(?:\/(.+))?$/.exec(decodeURI(link)) ?? [];
  const line = lineNow(Number(number), starter);
  const moment = line && (await work("findMoment", project.value, line, key));
  if (!moment) return notify({ tone: "problem", text: text.momentGone });
  // The moment is one of a run that nobody has touched.
  run();
  command(key ? { moment } : { statement: moment });
  showLookupTab();
  frontPane.value = "lens";
}

/** Where the learner's edits have left a line of the starter. */
function lineNow(line: number, starter: Project): number | undefined {
  const wanted = linesOf(starter)[line - 1];
  const candidates = linesOf(project.value).flatMap((own, at) => (own === wanted ? [at + 1] : []));
  return candidates.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0];
}

function linesOf(owner: Project): string[] {
  const source = new TextDecoder().decode(bytesOf(owner, owner.main));
  return source.split("\n").map((line) => line.trim());
}
