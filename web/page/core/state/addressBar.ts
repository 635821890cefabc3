// The link in the address bar. People copy it from there, so it stays only while it holds what is
// open: the first edit takes it away, and so does opening anything else. A lesson of the course and
// an example have an address instead, such as `#lesson/references`, which names them and holds no code.

import { effect } from "@preact/signals";
import { decodeLink, type Project } from "../../../generated/moonlens.js";
import type { Linked } from "../base/earlyLinks.ts";
import { peekLink } from "../base/links.ts";
import { strings } from "../base/strings.ts";
import { linksTier } from "../base/wasm.ts";
import { openAsLinked } from "./link.ts";
import { notifyOfError } from "./notices.ts";
import { run } from "./playback/scheduling.ts";
import {
  bookmark,
  type Origin,
  openedProject,
  openProject,
  origin,
  project,
  undoably,
} from "./workspace.ts";

export type Address = { kind: "lesson" | "example"; id: string };

/** The fragment of each project that came from a link or was shared. An edit makes a new project. */
const fragments = new WeakMap<Project, string>();

/** Opens the link in the address bar, and any that is pasted there later. */
export async function followLinks(): Promise<void> {
  await withLink(openLinked);
  // What the page opened with stays at first, since it may be a bad link for the user to look at.
  let isFirst = true;
  effect(() => {
    const fragment = fragmentOfOpen();
    // The history may be about to add an entry, and the one that is left must keep its fragment.
    if (!isFirst || addressIn(fragment)) queueMicrotask(() => setFragment(fragmentOfOpen()));
    isFirst = false;
  });
  addEventListener("hashchange", () =>
    withLink((linked, fragment) => {
      undoably(strings.project.openedLink, () => openLinked(linked, fragment));
      run();
    }),
  );
}

/** Puts a link to `shared` in the address bar, unless it has been edited since. */
export function showLink(url: URL, shared: Project): void {
  fragments.set(shared, url.hash);
  setFragment(fragmentOfOpen());
}

/** As with a link, whatever a chat program has added to the end is ignored. */
export function addressIn(fragment: string): Address | undefined {
  const [, kind, id] = /^#(lesson|example)\/([\w-]+)/.exec(fragment) ?? [];
  return id ? { kind: kind as Address["kind"], id } : undefined;
}

export function addressOf(from: Origin): Address | undefined {
  const isListed = from.kind === "example" || (from.kind === "lesson" && !from.exercise);
  return isListed && from.id ? { kind: from.kind, id: from.id } : undefined;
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
  // An edited example is the user's own project, but an answer is still part of its lesson.
  const address = (from.kind === "lesson" || shown === openedProject.value) && addressOf(from);
  const named = address ? `#${address.kind}/${address.id}` : "";
  return fragments.get(shown) ?? fragments.get(exercise || shown) ?? named;
}

function openLinked(linked: Linked, fragment: string): void {
  fragments.set(linked.project, fragment);
  openProject(linked.project, { kind: "link" });
  openAsLinked(linked);
}

async function withLink(open: typeof openLinked): Promise<void> {
  const fragment = location.hash;
  if (!fragment || addressIn(fragment)) return;
  const isReadByRust = linksTier.hasCome.value;
  const [linked, goBack] = [await peekLink(fragment), bookmark()];
  if (linked) open(linked, fragment);
  if (linked && isReadByRust) return;
  // Rust has the last word, and says why a link is bad. The page does not wait for that.
  linksTier.ready
    .then(() => decodeLink(fragment))
    .catch((error) => {
      if (linked?.project === openedProject.value) goBack();
      notifyOfError(error);
    });
}
