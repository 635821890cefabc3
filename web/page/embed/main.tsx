// The page for a blog's iframe. It opens the link in its own address, and stores nothing.

import "../ui/tokens.css";
import "../ui/base.css";
import { decodeLink, linkPosition } from "../../generated/moonlens.js";
import { launch } from "../site/launch.tsx";
import { embedOptions } from "../state/embedding.ts";
import { startAt } from "../state/playback.ts";
import { openProject } from "../state/workspace.ts";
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
