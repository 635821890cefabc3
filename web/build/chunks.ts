import { basename } from "node:path";
import type { Rolldown } from "vite";

export const PAGES = ["www/index.html", "www/embed.html"];

/**
 * The big code and text that is the same in every language has chunks of its own, so that the site
 * holds it once. The first group that matches a module takes it.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "libraries", test: /node_modules|generated[\\/]moonlens\.js/, tags: ["$initial"] },
  { name: "dagre", test: /node_modules[\\/]@dagrejs/ },
  { name: "manual", test: /docs[\\/][\w.-]+\.md\?raw/ },
  // Once there are any groups, Rolldown would leave this code in some twenty small chunks.
  {
    debugName: "launch",
    name: (module, graph) => (isOnEveryPage(module, graph) ? "launch" : null),
    tags: ["$initial"],
  },
];

function isOnEveryPage(module: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([module]);
  for (const imported of importers) {
    for (const importer of graph.getModuleInfo(imported)?.importers ?? []) importers.add(importer);
  }
  const names = [...importers].map((path) => basename(path));
  return PAGES.every((page) => names.includes(basename(page)));
}
