import { decodeLink, encodeLink } from "../../generated/moonlens.js";
import { strings } from "../strings.ts";
import { notify, notifyOfError } from "./notices.ts";
import { run } from "./playback.ts";
import { openProject, project, undoably } from "./workspace.ts";

/** Chromium's limit, which is the lowest. */
const MAX_URL_LENGTH = 2 * 1024 * 1024;

/** Opens the link in the address bar, and any that is pasted there later. */
export function followLinks(): void {
  withLink(openProject);
  addEventListener("hashchange", () =>
    withLink((linked) => {
      undoably(strings.link.opened, () => openProject(linked));
      run();
    }),
  );
}

export async function share(): Promise<void> {
  const url = new URL(location.href);
  try {
    const fragment = encodeLink(project.value);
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

function withLink(open: typeof openProject): void {
  if (!location.hash) return;
  try {
    open(decodeLink(location.hash));
  } catch (error) {
    notifyOfError(error);
  }
}
