import { encodeLink } from "../../generated/moonlens.js";
import { mode, query, runningProject } from "../state/playback.ts";
import { project } from "../state/workspace.ts";
import { text } from "./strings.ts";

export type Link = { url: URL; opensAtStep: boolean };

/** Chromium's limit, which is the lowest. */
const MAX_URL_LENGTH = 2 * 1024 * 1024;

/**
 * The open project's link to `page`. One made during a pause opens at that step, unless the text
 * has changed since. Throws if the project is too large.
 */
export async function makeLink(page: string): Promise<Link> {
  const shared = project.value;
  const isAtStep = mode.value === "paused" && runningProject.value === shared;
  const position = isAtStep ? await query("position") : undefined;
  const fragment = `#${encodeLink(shared, position)}`;
  const url = new URL(page, location.href);
  url.hash = "";
  if (url.href.length + fragment.length >= MAX_URL_LENGTH) {
    throw new Error(text.tooLong(MAX_URL_LENGTH));
  }
  url.hash = fragment;
  return { url, opensAtStep: position !== undefined };
}
