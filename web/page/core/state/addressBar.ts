// The link in the address bar. People copy it from there, so it stays only while it holds what is
// open: the first edit takes it away, and so does opening anything else.

import { effect } from "@preact/signals";
import { decodeLink, linkPosition, type Project } from "../../../generated/moonlens.js";
import { strings } from "../base/strings.ts";
import { notifyOfError } from "./notices.ts";
import { run, startAt } from "./playback.ts";
import { openedProject, openProject, origin, project, undoably } from "./workspace.ts";

/** The fragment of each project that came from a link or was shared. An edit makes a new project. */
const fragments = new WeakMap<Project, string>();

/** Opens the link in the address bar, and any that is pasted there later. */
export function followLinks(): void {
  withLink(openLinked);
  // What the page opened with stays at first, since it may be a bad link for the user to look at.
  let isFirst = true;
  effect(() => {
    const fragment = fragmentOfOpen();
    if (!isFirst) setFragment(fragment);
    isFirst = false;
  });
  addEventListener("hashchange", () =>
    withLink((linked) => {
      undoably(strings.project.openedLink, () => openLinked(linked));
      run();
    }),
  );
}

/** Puts a link to `shared` in the address bar, unless it has been edited since. */
export function showLink(url: URL, shared: Project): void {
  fragments.set(shared, url.hash);
  setFragment(fragmentOfOpen());
}

export function dropLink(): void {
  setFragment("");
}

function setFragment(fragment: string): void {
  if (fragment === location.hash) return;
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
}

function fragmentOfOpen(): string {
  const [from, shown] = [origin.value, project.value];
  // An exercise's link leads to the lesson as it opened.
  const exercise = from.kind === "lesson" && shown === openedProject.value && from.exercise;
  return fragments.get(shown) ?? fragments.get(exercise || shown) ?? "";
}

function openLinked(linked: Project): void {
  fragments.set(linked, location.hash);
  openProject(linked, { kind: "link" });
  startAt(linkPosition(location.hash));
}

function withLink(open: (linked: Project) => void): void {
  if (!location.hash) return;
  try {
    open(decodeLink(location.hash));
  } catch (error) {
    notifyOfError(error);
  }
}
