// The page for a blog's iframe. It opens the link in its own address, and stores nothing.

import "../../core/ui/tokens.css";
import "../../core/ui/base.css";
import { decodeLink, linkPosition } from "../../../generated/moonlens.js";
import { embedOptions } from "../../core/base/embedding.ts";
import { startAt } from "../../core/state/playback.ts";
import { openProject } from "../../core/state/workspace.ts";
import { launch } from "../site/launch.tsx";
import { Embed } from "./Embed.tsx";
import { text } from "./strings.ts";

document.documentElement.dataset.theme = embedOptions.get("theme") ?? "";
addEventListener("hashchange", () => location.reload());
launch(() => {
  if (!location.hash) throw new Error(text.noProgram);
  openProject(decodeLink(location.hash), { kind: "link" });
  startAt(linkPosition(location.hash));
  return <Embed />;
});
