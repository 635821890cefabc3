import { encodeLink, type Project } from "../../../generated/moonlens.js";
import type { Linked } from "../base/earlyLinks.ts";
import { strings } from "../base/strings.ts";
import { answering, withSheet } from "./answering.ts";
import { currentFocus, type Focus, focusFrom, isAtSlide, openAt, slideIndex } from "./focus.ts";
import { query } from "./playback/requests.ts";
import { mode, runningProject } from "./playback/run.ts";
import { program, project } from "./workspace.ts";

/** How a link opens. Only an embed shows the `poster`. */
export type Opening = { position?: string; focus?: Focus; poster?: Uint8Array };

export type Start = "here" | "walkthrough";

export type Link = { url: URL; opening: Opening };

/** Chromium's limit, which is the lowest. */
const MAX_URL_LENGTH = 2 * 1024 * 1024;

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * The open project's link to `page`. It opens with what the user is looking at, or with the first
 * moment of the `walkthrough`, if there is one.
 */
export async function makeLink(page: string, from: Start = "here"): Promise<Link> {
  const shared = project.value;
  const usesWalkthrough = from === "walkthrough" && shared.walkthrough !== undefined;
  const first = usesWalkthrough ? (await import("./walkthrough.ts")).openingOf(0) : undefined;
  const opening = first ?? (await openingHere());
  return { url: withSheet(addressOf(page, shared, opening), answering.value), opening };
}

/** During a pause it has the step, unless the text has changed since. */
async function openingHere(): Promise<Opening> {
  const isAtStep = mode.value === "paused" && runningProject.value === program.value;
  const [position, focus] = await Promise.all([
    isAtStep ? query("position") : undefined,
    currentFocus(),
  ]);
  return {
    position,
    focus: { ...focus, slide: isAtStep && isAtSlide.value ? slideIndex.value : undefined },
  };
}

/** Throws if the project is too large for a link. */
export function addressOf(page: string, shared: Project, opening: Opening = {}): URL {
  const { position, focus = {}, poster } = opening;
  const hasFocus = Object.values(focus).some((value) => value !== undefined);
  const fragment = `#${encodeLink(shared, position, hasFocus ? JSON.stringify(focus) : undefined, poster)}`;
  const url = new URL(page, location.href);
  url.hash = "";
  if (url.href.length + fragment.length >= MAX_URL_LENGTH) {
    throw new Error(strings.link.tooLong(MAX_URL_LENGTH));
  }
  url.hash = fragment;
  return url;
}

/** Has the open project's next run begin as its link says, if it has one. */
export function openAsLinked(linked: Linked | undefined): void {
  openAt(linked?.position, parseFocus(linked?.focus));
}

export function parseFocus(json: string | undefined): Focus | undefined {
  try {
    return json === undefined ? undefined : focusFrom(JSON.parse(json));
  } catch {
    // The program runs the same without it.
    return undefined;
  }
}

export function worksOnlyHere({ hostname }: URL): boolean {
  return LOOPBACK.test(hostname);
}
