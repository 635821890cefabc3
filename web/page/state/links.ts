import { decodeLink, linkPosition, type Project } from "../../generated/moonlens.js";
import { strings } from "../strings.ts";
import { notifyOfError } from "./notices.ts";
import { run, startAt } from "./playback.ts";
import { openProject, undoably } from "./workspace.ts";

/** Opens the link in the address bar, and any that is pasted there later. */
export function followLinks(): void {
  withLink(openLinked);
  addEventListener("hashchange", () =>
    withLink((linked) => {
      undoably(strings.project.openedLink, () => openLinked(linked));
      run();
    }),
  );
}

function openLinked(linked: Project): void {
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
