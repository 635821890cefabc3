import type { Dialect } from "../../../generated/moonlens.js";

export const isEmbedded = document.documentElement.id === "embed";

/** What a blog chose for its embed, in the address's query. The full page takes no options. */
export const embedOptions = new URLSearchParams(isEmbedded ? location.search : "");

/** The panes that an embed's author can choose among. The last four are tabs of the lens. */
const EMBED_PANES = ["code", "stage", "console", "lookup", "objects", "nodes", "calls"] as const;
export type EmbedPane = (typeof EMBED_PANES)[number];

/** Those of an embed whose address names none. */
export const USUAL_PANES: EmbedPane[] = ["code", "stage", "console", "lookup"];

/** Plain Lua has no engine. */
export function embedPanesOf(dialect: Dialect): EmbedPane[] {
  return EMBED_PANES.filter(
    (pane) => dialect !== "plain" || (pane !== "stage" && pane !== "nodes"),
  );
}
