// The page for a blog's iframe. It opens the link in its own address, and stores nothing.

import "../../core/ui/tokens.css";
import "../../core/ui/base.css";
import { previewLink } from "../../core/base/earlyLinks.ts";
import { embedOptions } from "../../core/base/embedding.ts";
import { showPanes } from "../../core/state/focus.ts";
import { parseFocus } from "../../core/state/link.ts";
import { openProject } from "../../core/state/workspace.ts";
import { launch } from "../site/launch.tsx";
import { Embed } from "./Embed.tsx";
import { tabs } from "./panes.ts";
import { text } from "./strings.ts";

document.documentElement.dataset.theme = embedOptions.get("theme") ?? "";
addEventListener("hashchange", () => location.reload());
launch(async () => {
  if (!location.hash) throw new Error(text.noProgram);
  const preview = await previewLink(location.hash);
  if (typeof preview === "string") throw new Error(text.faults[preview]);
  const { project, focus, position, poster } = preview;
  openProject(project, { kind: "link" });
  // Without a step to look at, it begins with any tab that the author has added.
  const added = tabs.value.find(({ name }) => name !== "lookup");
  showPanes(parseFocus(focus) ?? (position ? { front: "lens" } : { pane: added?.name }));
  return <Embed poster={poster && URL.createObjectURL(new Blob([poster]))} />;
});
