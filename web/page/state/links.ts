import { decodeLink, encodeLink, linkPosition, type Project } from "../../generated/moonlens.js";
import { strings } from "../strings.ts";
import { notify, notifyOfError } from "./notices.ts";
import { mode, query, run, runningProject, startAt } from "./playback.ts";
import { openProject, project, undoably } from "./workspace.ts";

/** Chromium's limit, which is the lowest. */
export const MAX_URL_LENGTH = 2 * 1024 * 1024;

/** Opens the link in the address bar, and any that is pasted there later. */
export function followLinks(): void {
  withLink(openLinked);
  addEventListener("hashchange", () =>
    withLink((linked) => {
      undoably(strings.link.opened, () => openLinked(linked));
      run();
    }),
  );
}

export async function share(): Promise<void> {
  const url = new URL(location.href);
  try {
    const fragment = encodeLink(project.value, await currentPosition());
    if (url.href.length - url.hash.length + fragment.length >= MAX_URL_LENGTH) {
      throw new Error(strings.link.tooLong(MAX_URL_LENGTH));
    }
    url.hash = fragment;
  } catch (error) {
    return notifyOfError(error);
  }
  history.replaceState(null, "", url);
  try {
    await navigator.clipboard.writeText(url.href);
    notify({ tone: "done", text: strings.link.copied(url.href.length) });
  } catch {
    notify({ tone: "done", text: strings.link.inAddressBar });
  }
}

function openLinked(linked: Project): void {
  openProject(linked);
  startAt(linkPosition(location.hash));
}

/** A link made during a pause opens at that step, unless the text has changed since. */
async function currentPosition(): Promise<string | undefined> {
  const isAtStep = mode.value === "paused" && runningProject.value === project.value;
  return isAtStep ? query("position") : undefined;
}

function withLink(open: typeof openProject): void {
  if (!location.hash) return;
  try {
    open(decodeLink(location.hash));
  } catch (error) {
    notifyOfError(error);
  }
}
