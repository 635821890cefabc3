import { encodeLink, type Project } from "../../../generated/moonlens.js";
import { strings } from "../base/strings.ts";
import { mode, query, runningProject } from "./playback.ts";
import { project } from "./workspace.ts";

export type Link = { url: URL; opensAtStep: boolean };

/** Chromium's limit, which is the lowest. */
const MAX_URL_LENGTH = 2 * 1024 * 1024;

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * The open project's link to `page`. One made during a pause opens at that step, unless the text
 * has changed since.
 */
export async function makeLink(page: string): Promise<Link> {
  const shared = project.value;
  const isAtStep = mode.value === "paused" && runningProject.value === shared;
  const position = isAtStep ? await query("position") : undefined;
  return { url: addressOf(page, shared, position), opensAtStep: position !== undefined };
}

/** Throws if the project is too large for a link. */
export function addressOf(page: string, shared: Project, position?: string): URL {
  const fragment = `#${encodeLink(shared, position)}`;
  const url = new URL(page, location.href);
  url.hash = "";
  if (url.href.length + fragment.length >= MAX_URL_LENGTH) {
    throw new Error(strings.link.tooLong(MAX_URL_LENGTH));
  }
  url.hash = fragment;
  return url;
}

export function worksOnlyHere({ hostname }: URL): boolean {
  return LOOPBACK.test(hostname);
}
